import { botSetup } from '../bots/bot.ts';
import { BotFailure } from '../bots/failure.ts';
import type { NamedBot } from '../bots/naming.ts';
import type { AnyEnding } from '../game/ending.ts';
import { JankenError } from '../game/errors.ts';
import { seededRandom } from '../game/random.ts';
import type { Rules } from '../game/rules.ts';

/** Asks an outside bot for a first hand. Throws if it cannot start at all, and returns any lesser fault. */
export async function tryStarting(named: NamedBot, rules: Rules, ending: AnyEnding): Promise<BotFailure | undefined> {
  if (!named.isOutside) return undefined;
  const strategy = named.bot(botSetup(rules, ending, seededRandom('trial', 1)));
  try {
    await strategy.ready?.();
    return undefined;
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    if (error.kind !== 'crash') return error;
    throw new JankenError(
      `${error.describe(`${named.name} cannot start: it`)}\nMend it, or leave it out. "janken bot --check" helps.`,
    );
  } finally {
    await strategy.close?.();
  }
}
