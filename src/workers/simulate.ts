import type { MatchLaw } from '../analysis/exact/law.ts';
import { lawIfMemoryless, type Pair } from '../analysis/memoryless.ts';
import { neverEnds } from '../analysis/odds.ts';
import { type Simulation, simulationOf } from '../analysis/simulation.ts';
import { addSummary, emptySummary, type Summary } from '../analysis/simulator/summary.ts';
import type { NamedBot } from '../bots/naming.ts';
import type { Ending } from '../game/ending.ts';
import { JankenError } from '../game/errors.ts';
import type { Rules } from '../game/rules.ts';
import type { Batch, SimulationJob } from './jobs.ts';
import { shareOut } from './pool.ts';

const MEMORYLESS_GAMES = 1_000_000;
const ROUNDS_A_BATCH = { memoryless: 8_000_000, other: 200_000 };
const DEFAULT_ROUNDS = 5_000_000;

export interface SimulationPlan {
  readonly rules: Rules;
  readonly ending: Ending;
  readonly bots: Pair<NamedBot>;
  readonly seed: string;
  readonly games?: number | undefined;
  readonly workers: number;
  readonly workerFile: string | URL;
  readonly signal?: AbortSignal | undefined;
  onProgress?(done: number, total: number): void;
}

/** A bound on a match's likely length. It only sizes the work, and no result is drawn from it. */
function likelyLength(ending: Ending, law: MatchLaw | undefined): number {
  if (ending.kind === 'rounds') return ending.count;
  return Math.min(ending.maxRounds || Number.POSITIVE_INFINITY, law?.mean || 10_000);
}

/** Batches and their seeds depend on the plan alone, so the number of workers changes nothing. */
function* batchesOf(games: number, size: number, seed: string): Generator<Batch> {
  for (let first = 0; first < games; first += size)
    yield { games: Math.min(size, games - first), seed: `simulate ${first} ${seed}` };
}

export async function runSimulation(plan: SimulationPlan): Promise<Simulation> {
  const { rules, ending, bots, seed, workers, signal } = plan;
  const law = lawIfMemoryless(rules, ending, bots);
  if (law && neverEnds(law) && ending.maxRounds === 0) {
    throw new JankenError('These players draw every round, so with no cap a match would never end. Set a round cap.');
  }
  const length = likelyLength(ending, law);
  const games =
    plan.games ??
    (law ? MEMORYLESS_GAMES : Math.max(1, Math.min(10_000, Math.ceil(DEFAULT_ROUNDS / Math.min(length, 1000)))));
  const size = Math.ceil(ROUNDS_A_BATCH[law ? 'memoryless' : 'other'] / length) || 1;
  const total = emptySummary();
  await shareOut<Batch, Summary>({
    file: plan.workerFile,
    job: {
      kind: 'simulation',
      rules,
      ending,
      specs: [`a=${bots[0].spec}`, `b=${bots[1].spec}`],
    } satisfies SimulationJob,
    tasks: batchesOf(games, size, seed),
    workers,
    signal,
    onResult(_, part) {
      addSummary(total, part);
      plan.onProgress?.(total.games, games);
    },
  });
  return simulationOf(seed, total, law);
}
