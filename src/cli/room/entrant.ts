import { userInfo } from 'node:os';
import type { NamedBot } from '../../bots/naming.ts';
import { JankenError } from '../../game/errors.ts';
import { checkName, MAX_NAME_LENGTH } from '../../game/names.ts';
import { secureHex } from '../../game/random.ts';
import { quote } from '../../game/text.ts';
import type { Identity } from '../../online/client.ts';
import type { RoomSettings } from '../../online/settings.ts';
import { tryStarting } from '../../players/trial.ts';
import type { Context } from '../context.ts';
import { playerFrom } from '../players.ts';
import { nameFrom } from '../settings.ts';

/** Who takes our seat. */
export interface Entrant {
  readonly identity: Identity;
  readonly bot: NamedBot | null;
}

function loginName(): string {
  try {
    return checkName(userInfo().username);
  } catch {
    return 'player';
  }
}

export async function entrantFrom(
  { flags, stop }: Context,
  { rules, ending, players }: RoomSettings,
): Promise<Entrant> {
  const bot = flags.bot === undefined ? null : await playerFrom(rules, flags.bot, flags);
  if (bot && !bot.heedless && players > 2) {
    const wayOut = 'In a group, seat one that ignores its opponent, such as random, cycle: or mix:.';
    throw new JankenError(`${quote(bot.name)} studies one opponent, and a group has many. ${wayOut}`);
  }
  if (bot?.isOutside) {
    stop.catchSignals();
    await stop.until(tryStarting(bot, rules, ending));
  }
  // Others see a bot's label, if it has one, and never a command or a path.
  const botName =
    bot &&
    checkName([...(bot.isOutside ? bot.name.replace(/:.*/, ' bot') : bot.name)].slice(0, MAX_NAME_LENGTH).join(''));
  // The token lives in this process alone, so two terminals of one user are two players.
  return { bot, identity: { token: secureHex(16), name: nameFrom(flags) ?? botName ?? loginName(), bot: botName } };
}
