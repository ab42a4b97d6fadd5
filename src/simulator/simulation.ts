import { figure, type MatchLaw } from '../odds/match-distribution.ts';
import { bucketWidth, type MatchCounts, type Summary } from './summary.ts';

/** Matches whose length is from `from` to `to`. */
export interface LengthCount {
  from: number;
  to: number;
  matches: number;
}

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

/** Student's t for a two-sided 95% interval: exact for 1 and 2 degrees of freedom, then by its series in 1/df, within 0.2%. */
export function tValue(freedom: number): number {
  return (
    [Number.NaN, 12.706, 4.303][freedom] ??
    1.959964 + 2.372271 / freedom + 2.822499 / freedom ** 2 + 2.55585 / freedom ** 3 + 1.589534 / freedom ** 4
  );
}

export function simulationOf(seed: string, summary: Summary, law: MatchLaw | undefined): Simulation {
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
    exact: law ? { meanRounds: figure(law.mean), winChance: law.winChance.map(figure) } : null,
  };
}
