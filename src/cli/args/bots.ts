import { availableParallelism } from 'node:os';
import type { OutsideOptions } from '../../bots/outside/strategy.ts';
import { type Matchup, type NamedBot, parseBot } from '../../bots/spec.ts';
import { JankenError } from '../../common/errors.ts';
import type { Rules } from '../../rules/rules.ts';
import { MAX_WORKERS } from '../../system/worker-pool.ts';
import { parseCount } from '../../text/numbers.ts';
import { quote } from '../../text/quoting.ts';
import type { Context } from '../context.ts';
import type { Flags } from './flags.ts';
import { endingFrom, loadRules } from './values.ts';

/** The rules, the ending and the two bots of `watch`, `odds` and `simulate`. */
export async function matchupFrom(
  { operands, flags, log }: Context,
  echo = true,
): Promise<Matchup> {
  const rules = await loadRules(flags.rules, log);
  const [first = 'random', second = 'random'] = operands;
  return {
    rules,
    ending: endingFrom(flags),
    bots: [await botFrom(rules, first, flags, echo), await botFrom(rules, second, flags, echo)],
  };
}

export function workersFrom({ workers }: Flags): number {
  if (workers === undefined) return availableParallelism();
  return parseCount(workers, '--workers', { max: MAX_WORKERS });
}

const LONGEST_MOVE_MS = 86_400_000;

/** `echo` passes bots' standard error on, which suits one match and would drown many. */
export function outsideFrom(flags: Flags, echo: boolean): OutsideOptions {
  const typed = flags['move-time'] ?? '1';
  const [, amount, unit] = /^(\d*\.?\d+) ?(s|ms)?$/.exec(typed) ?? [];
  const moveMs = Math.round(Number(amount) * (unit === 'ms' ? 1 : 1000));
  if (moveMs >= 1 && moveMs <= LONGEST_MOVE_MS) return { moveMs, echo, folder: __dirname };
  throw new JankenError(
    `--move-time takes seconds, such as 2, 0.5 or 200ms, up to a day, not ${quote(typed)}.`,
  );
}

export async function botFrom(
  rules: Rules,
  typed: string,
  flags: Flags,
  echo = true,
): Promise<NamedBot> {
  const options = outsideFrom(flags, echo);
  // Running other programs takes modules that a plain game should not wait for.
  return typed.includes(':')
    ? (await import('../../bots/outside/spec.ts')).parseAnyBot(rules, typed, options)
    : parseBot(rules, typed);
}
