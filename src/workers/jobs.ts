import type { Pair } from '../analysis/memoryless.ts';
import { fastPath, generalPath } from '../analysis/simulator/batch.ts';
import type { Summary } from '../analysis/simulator/summary.ts';
import { parseBot } from '../bots/naming.ts';
import type { Ending } from '../game/ending.ts';
import type { Rules } from '../game/rules.ts';

export interface SimulationJob {
  readonly kind: 'simulation';
  readonly rules: Rules;
  readonly ending: Ending;
  readonly specs: Pair<string>;
}

export interface Batch {
  readonly games: number;
  readonly seed: string;
}

export function batchPlayerFor({ rules, ending, specs }: SimulationJob): (batch: Batch) => Summary {
  const bots = [parseBot(rules, specs[0]), parseBot(rules, specs[1])] as const;
  const play = fastPath(rules, ending, bots) ?? generalPath(rules, ending, bots);
  return ({ games, seed }) => play(games, seed);
}
