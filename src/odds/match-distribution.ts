import type { Pair } from '../common/lists.ts';
import { judge } from '../referee/referee.ts';
import { pointsFor, type Rules } from '../rules/rules.ts';

/** How one round between two memoryless players comes out. */
export interface RoundChances {
  readonly first: number;
  readonly second: number;
  readonly draw: number;
}

/** For each number of points that a player can win in a round, its chance. */
export type Gains = ReadonlyMap<number, number>;

/** All that is known of an uncapped match. NaN is a figure that would take too long to compute. */
export interface MatchDistribution {
  readonly mean: number;
  readonly variance: number;
  readonly winChance: readonly [number, number];
  readonly drawChance: number;
  /** The chance that it is still going on after that many rounds. */
  outlasts(rounds: number): number;
}

const RESULTS = ['draw', 'first', 'second'] as const;

export function roundChances(
  rules: Rules,
  firstWeights: readonly number[],
  secondWeights: readonly number[],
): RoundChances & { gains: Pair<Gains> } {
  const sum = (weights: readonly number[]): number =>
    weights.reduce((total, weight) => total + weight);
  const [firstTotal, secondTotal] = [sum(firstWeights), sum(secondWeights)];
  const chances = { first: 0, second: 0, draw: 0 };
  const gains = [new Map<number, number>(), new Map<number, number>()] as const;
  for (const [hand, weight] of firstWeights.entries()) {
    for (const [other, otherWeight] of secondWeights.entries()) {
      const chance = (weight / firstTotal) * (otherWeight / secondTotal);
      const taker = judge(rules, hand, other);
      chances[RESULTS[taker ?? 0]] += chance;
      if (taker === null || chance === 0) continue;
      const own = gains[taker === 1 ? 0 : 1];
      const points = pointsFor(rules, hand, other) + pointsFor(rules, other, hand);
      own.set(points, (own.get(points) ?? 0) + chance);
    }
  }
  const total = chances.first + chances.second + chances.draw;
  return {
    first: chances.first / total,
    second: chances.second / total,
    draw: chances.draw / total,
    gains,
  };
}

/**
 * The mean and variance of all rounds, from those of the decided ones, each awaited through draws.
 */
export function withDraws(
  mean: number,
  variance: number,
  { first, second, draw }: RoundChances,
): { mean: number; variance: number } {
  const decided = first + second;
  return {
    mean: mean / decided,
    variance: Number.isFinite(mean) ? (mean * draw + variance) / decided ** 2 : mean,
  };
}

/** The fewest rounds within which that share of matches ends. */
export function percentile(distribution: MatchDistribution, share: number): number {
  if (!Number.isFinite(distribution.mean)) return distribution.mean;
  // The slack lets a share that is reached exactly count as reached.
  const isShort = (rounds: number): boolean | undefined => {
    const left = distribution.outlasts(rounds);
    return Number.isNaN(left) ? undefined : left > (1 - share) * (1 + 1e-14);
  };
  let [low, high] = [0, 1];
  while (isShort(high)) [low, high] = [high, high * 2];
  for (
    let middle = Math.floor(low / 2 + high / 2);
    middle > low && middle < high;
    middle = Math.floor(low / 2 + high / 2)
  ) {
    if (isShort(middle)) low = middle;
    else high = middle;
  }
  return isShort(high) === undefined ? NaN : high;
}

/** Sheds the last two digits, which are rounding noise: 18.75 rather than 18.750000000000004. */
export function figure(value: number): number | null {
  if (!Number.isFinite(value)) return null;
  return Number.isSafeInteger(value) ? value : Number(value.toPrecision(14));
}
