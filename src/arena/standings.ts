// The measures are those of Lanctot et al., "Population-based Evaluation in Repeated Rock-Paper-Scissors" (2023).
import { tValue } from '../analysis/simulation.ts';
import { itemAt } from '../game/lists.ts';
import type { Cell } from './cell.ts';
import { type Plan, pairingsOf } from './plan.ts';

export interface Standing {
  bot: string;
  meanReturn: number;
  /** Half the width of its 95% interval; null with one match a pair. */
  margin: number | null;
  exploitability: number;
  aggregate: number;
  /** Matches that it forfeited. */
  forfeits: number;
}

export interface ForfeitReport {
  bot: string;
  opponent: string;
  matches: number;
  firstMatch: number;
  cause: string;
  log: readonly string[];
}

export interface Results {
  seed: string;
  rules: string;
  matches: number;
  rounds: number;
  /** Best aggregate first. */
  standings: Standing[];
  table: Record<string, Record<string, number>>;
  /** Neighbours in the standings whose aggregates differ by no more than chance would make them. */
  tooClose: [string, string][];
  /** The exploitability that chance alone would give `random` here. */
  noiseExploitability: number;
  forfeited: ForfeitReport[];
}

interface Meeting {
  opponent: string;
  mean: number;
  /** Of that mean. */
  variance: number;
  forfeits: number;
}

/** The mean of the largest of that many standard normal draws and 0, by integration. */
export function expectedMaximum(count: number): number {
  const step = 0.001;
  let [below, mean] = [0.5, 0];
  for (let x = step / 2; x < 8; x += step) {
    const mass = (Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI)) * step;
    mean += (1 - Math.min(1, below + mass / 2) ** count) * step;
    below += mass;
  }
  return mean;
}

function standingOf(
  bot: string,
  meetings: readonly Meeting[],
  matches: number,
): Standing & { aggregateVariance: number } {
  const total = (value: (meeting: Meeting) => number): number =>
    meetings.reduce((sum, meeting) => sum + value(meeting), 0);
  const meanReturn = total(({ mean }) => mean) / meetings.length;
  const variance = total((meeting) => meeting.variance) / meetings.length ** 2;
  // Welch and Satterthwaite: one erratic opponent leaves few degrees of freedom.
  const freedom = Math.floor(
    (total((meeting) => meeting.variance) ** 2 / total((meeting) => meeting.variance ** 2)) * (matches - 1) + 1e-9,
  );
  const worst = meetings.reduce((lowest, meeting) => (meeting.mean < lowest.mean ? meeting : lowest));
  const exploitability = Math.max(0, -worst.mean);
  return {
    bot,
    meanReturn,
    margin: matches < 2 ? null : variance === 0 ? 0 : tValue(freedom) * Math.sqrt(variance),
    exploitability,
    aggregate: meanReturn - exploitability,
    forfeits: total(({ forfeits }) => forfeits),
    aggregateVariance: variance + (exploitability > 0 ? worst.variance * (1 + 2 / meetings.length) : 0),
  };
}

export function resultsOf(plan: Plan, cells: readonly Cell[]): Results {
  const meetings = new Map(plan.entrants.map(({ name }): [string, Meeting[]] => [name, []]));
  const forfeited: ForfeitReport[] = [];
  for (const [index, { first, second }] of pairingsOf(plan).entries()) {
    const { matches, sum, squares, forfeits, mishaps } = itemAt(cells, index);
    const mean = sum / matches;
    const variance = Math.max(0, squares - sum * mean) / (matches - 1) / matches;
    meetings.get(first.name)?.push({ opponent: second.name, mean, variance, forfeits: forfeits[0] });
    if (!plan.field)
      meetings.get(second.name)?.push({ opponent: first.name, mean: 0 - mean, variance, forfeits: forfeits[1] });
    for (const { seat, match, cause, log } of mishaps) {
      const [bot, opponent] = seat === 1 ? [first.name, second.name] : [second.name, first.name];
      forfeited.push({ bot, opponent, matches: itemAt(forfeits, seat - 1), firstMatch: match, cause, log });
    }
  }
  const ranked = [...meetings]
    .map(([bot, met]) => standingOf(bot, met, plan.matches))
    .sort((a, b) => b.aggregate - a.aggregate);
  const tooClose = ranked.slice(1).flatMap((lower, place): [string, string][] => {
    const higher = itemAt(ranked, place);
    const isClear =
      higher.aggregate - lower.aggregate > 1.96 * Math.sqrt(higher.aggregateVariance + lower.aggregateVariance);
    return isClear ? [] : [[higher.bot, lower.bot]];
  });
  const rounds = cells.reduce((sum, cell) => sum + cell.rounds, 0);
  const decidedAMatch = (rounds / cells.length / plan.matches) * (1 - 1 / plan.rules.hands.length);
  return {
    seed: plan.seed,
    rules: plan.rules.name,
    matches: plan.matches,
    rounds,
    standings: ranked.map(({ aggregateVariance: _, ...standing }) => standing),
    table: Object.fromEntries(
      [...meetings].map(([bot, met]) => [bot, Object.fromEntries(met.map(({ opponent, mean }) => [opponent, mean]))]),
    ),
    tooClose,
    noiseExploitability:
      Math.sqrt(decidedAMatch / plan.matches) * expectedMaximum(plan.field?.length ?? plan.entrants.length - 1),
    forfeited,
  };
}
