import { tValue } from '../common/statistics.ts';
import type { LengthCount } from '../odds/bins.ts';
import { figure, type MatchDistribution } from '../odds/match-distribution.ts';
import { bucketWidth, type MatchCounts, type Summary } from './summary.ts';

export interface Simulation extends MatchCounts {
  seed: string;
  /** Matches that the cap stopped count at the cap, which biases this down. */
  meanRounds: number | null;
  /** A 95% confidence interval for the mean. */
  meanInterval: [number, number] | null;
  histogram: LengthCount[];
  /** Where both players are memoryless: the figures for the match without its cap. */
  exact: { meanRounds: number | null; winChance: (number | null)[] } | null;
}

export function simulationOf(
  seed: string,
  summary: Summary,
  distribution: MatchDistribution | undefined,
): Simulation {
  const { games, rounds, squares, lengths, ...counts } = summary;
  const mean = rounds / games;
  const variance = Number(squares * BigInt(games) - BigInt(rounds) ** 2n) / games / (games - 1);
  const margin = tValue(games - 1) * Math.sqrt(variance / games);
  return {
    seed,
    games,
    rounds,
    meanRounds: games > 0 ? mean : null,
    meanInterval: games > 1 ? [mean - margin, mean + margin] : null,
    ...counts,
    histogram: [...lengths]
      .sort((a, b) => a[0] - b[0])
      .map(([from, matches]) => ({ from, to: from + bucketWidth(from) - 1, matches })),
    exact: distribution
      ? { meanRounds: figure(distribution.mean), winChance: distribution.winChance.map(figure) }
      : null,
  };
}
