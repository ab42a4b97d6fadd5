import type { OutsideOptions } from '../../bots/outside/strategy.ts';
import { type NamedBot, parseBot } from '../../bots/spec.ts';
import { JankenError } from '../../common/errors.ts';
import type { Rules } from '../../rules/rules.ts';
import { quote } from '../../text/words.ts';
import type { Flags } from './flags.ts';

const LONGEST_MOVE_MS = 86_400_000;

/** `echo` passes bots' standard error on, which suits one match and would drown many. */
export function outsideFrom(flags: Flags, echo: boolean): OutsideOptions {
  const typed = flags['move-time'] ?? '1';
  const [, amount, unit] = /^(\d*\.?\d+) ?(s|ms)?$/.exec(typed) ?? [];
  const moveMs = Math.round(Number(amount) * (unit === 'ms' ? 1 : 1000));
  if (moveMs >= 1 && moveMs <= LONGEST_MOVE_MS) return { moveMs, echo, folder: __dirname };
  throw new JankenError(`--move-time takes seconds, such as 2, 0.5 or 200ms, up to a day, not ${quote(typed)}.`);
}

export async function playerFrom(rules: Rules, typed: string, flags: Flags, echo = true): Promise<NamedBot> {
  const options = outsideFrom(flags, echo);
  // Running other programs takes modules that a plain game should not wait for.
  return typed.includes(':')
    ? (await import('../../bots/outside/spec.ts')).parsePlayer(rules, typed, options)
    : parseBot(rules, typed);
}
