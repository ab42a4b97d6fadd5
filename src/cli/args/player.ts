import { userInfo } from 'node:os';
import type { NamedBot } from '../../bots/spec.ts';
import type { Player } from '../../record/record.ts';
import { checkName, MAX_NAME_LENGTH } from '../../text/names.ts';
import type { Flags } from './flags.ts';
import { nameFrom } from './values.ts';

function loginName(): string {
  try {
    return checkName(userInfo().username);
  } catch {
    return 'player';
  }
}

/** Who we are to others. They see a bot's label, if it has one, and never a command or a path. */
export function playerFrom(flags: Flags, bot: NamedBot | null): Player {
  const botName =
    bot &&
    checkName(
      [...(bot.isOutside ? bot.name.replace(/:.*/, ' bot') : bot.name)]
        .slice(0, MAX_NAME_LENGTH)
        .join(''),
    );
  return { name: nameFrom(flags) ?? botName ?? loginName(), bot: botName };
}
