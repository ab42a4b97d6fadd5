import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Pair } from '../analysis/memoryless.ts';
import type { NamedBot } from '../bots/naming.ts';
import { parseCount } from '../game/count.ts';
import type { Ending } from '../game/ending.ts';
import type { Rules } from '../game/rules.ts';
import { MAX_WORKERS } from '../workers/pool.ts';
import type { Context } from './context.ts';
import type { Flags } from './flags.ts';
import { playerFrom } from './players.ts';
import { endingFrom, loadRules } from './settings.ts';

/** The rules, the ending and the two bots of `watch`, `odds` and `simulate`. */
export async function matchupFrom(
  { operands, flags, log }: Context,
  echo = true,
): Promise<{ rules: Rules; ending: Ending; bots: Pair<NamedBot> }> {
  const rules = await loadRules(flags.rules, log);
  const [first = 'random', second = 'random'] = operands;
  return {
    rules,
    ending: endingFrom(flags),
    bots: [await playerFrom(rules, first, flags, echo), await playerFrom(rules, second, flags, echo)],
  };
}

export function workersFrom({ workers }: Flags): { workers: number; workerFile: string } {
  return {
    workers: workers === undefined ? availableParallelism() : parseCount(workers, '--workers', { max: MAX_WORKERS }),
    workerFile: join(__dirname, 'worker.cjs'),
  };
}
