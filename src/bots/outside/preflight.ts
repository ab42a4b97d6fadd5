import { JankenError } from '../../common/errors.ts';
import { seededRandom } from '../../common/random.ts';
import type { AnyEnding } from '../../referee/ending.ts';
import type { Rules } from '../../rules/rules.ts';
import { BotFailure, botSetup } from '../bot.ts';
import type { NamedBot } from '../spec.ts';

/** Asks an outside bot for a first hand. Throws if it cannot start at all, and returns any lesser fault. */
export async function preflight(
  named: NamedBot,
  rules: Rules,
  ending: AnyEnding,
): Promise<BotFailure | undefined> {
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
