import { userInfo } from 'node:os';
import { type NamedBot, parseBot } from '../../bots/naming.ts';
import { JankenError } from '../../game/errors.ts';
import { checkName, MAX_NAME_LENGTH } from '../../game/names.ts';
import { secureHex } from '../../game/random.ts';
import { quote } from '../../game/text.ts';
import type { Identity } from '../../online/client.ts';
import type { RoomSettings } from '../../online/settings.ts';
import type { Flags } from '../flags.ts';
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

export function entrantFrom(flags: Flags, { rules, players }: RoomSettings): Entrant {
  const bot = flags.bot === undefined ? null : parseBot(rules, flags.bot);
  if (bot && !bot.heedless && players > 2) {
    const wayOut = 'In a group, seat random, a fixed hand, cycle: or mix:.';
    throw new JankenError(`${quote(bot.name)} studies one opponent, and a group has many. ${wayOut}`);
  }
  // Others see a bot's label, if it has one, rather than how it plays.
  const botName = bot && checkName([...bot.name].slice(0, MAX_NAME_LENGTH).join(''));
  // The token lives in this process alone, so two terminals of one user are two players.
  return { bot, identity: { token: secureHex(16), name: nameFrom(flags) ?? botName ?? loginName(), bot: botName } };
}
