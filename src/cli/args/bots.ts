import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { NamedBot } from '../../bots/spec.ts';
import type { Pair } from '../../odds/memoryless.ts';
import type { Ending } from '../../referee/ending.ts';
import type { Rules } from '../../rules/rules.ts';
import { MAX_WORKERS } from '../../system/worker-pool.ts';
import { parseCount } from '../../text/count.ts';
import type { Context } from '../context.ts';
import type { Flags } from './flags.ts';
import { playerFrom } from './players.ts';
import { endingFrom, loadRules } from './values.ts';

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
