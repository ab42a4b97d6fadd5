import { beatsOf } from '../bots/bot.ts';
import { type Ending, winsNeeded } from '../referee/ending.ts';
import { equilibriumOf } from '../rules/equilibrium.ts';
import type { Rules } from '../rules/rules.ts';
import { figure, type MatchLaw, percentile, type RoundChances } from './match-distribution.ts';
import { streakLaw } from './streak.ts';
import { fixedLengthLaw, raceLaw } from './totals.ts';

export const PERCENTILES = [10, 25, 50, 75, 90, 99, 99.9] as const;

/** Exact figures for a match without its cap. One that is infinite or out of reach is null, and named in `omitted`. */
export interface Odds {
  meanRounds: number | null;
  variance: number | null;
  median: number | null;
  p99: number | null;
  /** The fewest rounds within which that percentage of matches ends. */
  percentiles: Record<string, number | null>;
  winChance: [number, number] | null;
  drawChance: number | null;
  neverEndsChance: number;
  /** The chance that the round cap stops the match. */
  capChance: number | null;
  /** The chance of a match of at least the `length` asked about. */
  lengthChance?: number | null;
  /** The rules' mix that no strategy beats. */
  equilibrium: Record<string, number>;
  neverWorthPlaying: string[];
  omitted: string[];
}

const ENDLESS: MatchLaw = {
  mean: Number.POSITIVE_INFINITY,
  variance: Number.POSITIVE_INFINITY,
  winChance: [0, 0],
  drawChance: 0,
  outlasts: () => 1,
};

export function neverEnds(law: MatchLaw): boolean {
  return law === ENDLESS;
}

export function matchLaw(chances: RoundChances, ending: Ending): MatchLaw {
  if (ending.kind === 'rounds') return fixedLengthLaw(chances, ending.count);
  if (chances.first + chances.second === 0) return ENDLESS;
  return ending.kind === 'streak' ? streakLaw(chances, ending) : raceLaw(chances, winsNeeded(ending));
}

export function oddsOf(law: MatchLaw, rules: Rules, ending: Ending, length?: number): Odds {
  const percentiles = Object.fromEntries(PERCENTILES.map((share) => [share, figure(percentile(law, share / 100))]));
  const [first = null, second = null] = law.winChance.map(figure);
  const mix = equilibriumOf(beatsOf(rules));
  const odds = {
    meanRounds: figure(law.mean),
    variance: figure(law.variance),
    median: percentiles[50] ?? null,
    p99: percentiles[99] ?? null,
    percentiles,
    winChance: first === null || second === null ? null : ([first, second] as [number, number]),
    drawChance: figure(law.drawChance),
    neverEndsChance: Number(neverEnds(law)),
    capChance: figure(ending.maxRounds > 0 ? law.outlasts(ending.maxRounds) : 0),
    ...(length === undefined ? {} : { lengthChance: figure(law.outlasts(length - 1)) }),
    equilibrium: Object.fromEntries(rules.hands.map((name, hand) => [name, mix[hand] ?? 0])),
    neverWorthPlaying: rules.hands.filter((_, hand) => mix[hand] === 0),
  };
  const omitted = Object.entries(odds).flatMap(([name, value]) => (value === null ? [name] : []));
  if (Object.values(percentiles).includes(null)) omitted.push('percentiles');
  return { ...odds, omitted };
}
