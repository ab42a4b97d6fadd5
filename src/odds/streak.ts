import type { Ending } from '../referee/ending.ts';
import { type MatchDistribution, type RoundChances, withDraws } from './match-distribution.ts';

const MOST_STEPS = 2_000_000;
const MOST_WORK = 60_000_000;

/**
 * With R(z) = (pz)^K / (1 + pz + ... + (pz)^(K-1)) for each player, the chances of outlasting n
 * rounds have the generating function 1 / (1 - z + R1(z) + R2(z)), by the renewal argument for runs
 * (Feller, volume 1, chapter XIII). This gives log R(1) and R'(1) / R(1).
 */
function runTerm(chance: number, length: number): { logRate: number; slope: number } {
  if (chance === 0) return { logRate: -Infinity, slope: 0 };
  if (chance === 1) return { logRate: -Math.log(length), slope: (length + 1) / 2 };
  const decay = -Math.log(chance);
  // The mean of j under weights chance^j. Near 1 the closed form cancels, so its series serves.
  const meanIndex =
    length * decay < 1e-3
      ? (length - 1) / 2 - (decay * (length ** 2 - 1)) / 12
      : 1 / Math.expm1(decay) - length / Math.expm1(length * decay);
  return {
    logRate: -length * decay - Math.log(Math.expm1(-length * decay) / Math.expm1(-decay)),
    slope: length - meanIndex,
  };
}

/**
 * Follows the chance of every standing streak, until each round ends the same share of the rest.
 */
function survivalOf(
  { first, second, draw }: RoundChances,
  { count, ties }: Ending,
): (rounds: number) => number {
  const mostSteps = Math.min(MOST_STEPS, MOST_WORK / count);
  if (mostSteps < count) return (rounds) => (rounds < count ? 1 : NaN);
  // By length of streak, from 1.
  const [ones, twos] = [new Float64Array(count), new Float64Array(count)];
  const stay = ties === 'keep' ? draw : 0;
  const survival = [1];
  let [hazard, earlierHazard, isSteady] = [0, 0, false];

  /** Lengthens one player's streaks; `others` is the chance of all that a win would break. */
  function lengthen(streaks: Float64Array, win: number, others: number): number {
    let total = 0;
    for (let length = count - 1; length >= 1; length--) {
      streaks[length] =
        (streaks[length] ?? 0) * stay + (length > 1 ? (streaks[length - 1] ?? 0) : others) * win;
      total += streaks[length] ?? 0;
    }
    return total;
  }

  let [none, onesTotal, twosTotal] = [1, 0, 0];
  function step(): void {
    const lastHazard = hazard;
    const alive = none + onesTotal + twosTotal;
    hazard =
      count === 1
        ? first + second
        : ((ones[count - 1] ?? 0) * first + (twos[count - 1] ?? 0) * second) / alive;
    [onesTotal, twosTotal] = [
      lengthen(ones, first, none + twosTotal),
      lengthen(twos, second, none + onesTotal),
    ];
    none = (ties === 'keep' ? none : alive) * draw;
    const left = none + onesTotal + twosTotal;
    // Summed afresh, rounding would swamp a tiny hazard.
    const rounds = survival.push(hazard < 0.5 ? (survival.at(-1) ?? 0) * (1 - hazard) : left) - 1;
    if (left < 1e-300) [hazard, isSteady] = [1, true];
    else if (rounds >= 4 * count && (rounds & (rounds - 1)) === 0) {
      // Two in a row, with no draws, swings between odd and even rounds for ever.
      const change = Math.max(Math.abs(hazard - earlierHazard), Math.abs(hazard - lastHazard));
      isSteady = change <= 1e-13 * hazard && hazard > 0;
      earlierHazard = hazard;
    }
  }

  return (rounds) => {
    while (rounds >= survival.length && !isSteady && survival.length < mostSteps) step();
    const beyond = rounds - survival.length + 1;
    if (beyond <= 0) return survival[rounds] ?? 0;
    return isSteady ? (survival.at(-1) ?? 0) * Math.exp(beyond * Math.log1p(-hazard)) : NaN;
  };
}

export function streakDistribution(chances: RoundChances, ending: Ending): MatchDistribution {
  const keepsTies = ending.ties === 'keep';
  const scale = keepsTies ? chances.first + chances.second : 1;
  const [one, two] = [
    runTerm(chances.first / scale, ending.count),
    runTerm(chances.second / scale, ending.count),
  ];
  const [rateOne, rateTwo] = [Math.exp(one.logRate), Math.exp(two.logRate)];
  const mean = 1 / (rateOne + rateTwo);
  const spread = mean * (1 - 2 * (rateOne * one.slope + rateTwo * two.slope)) + 1;
  const variance = Math.abs(spread) < 1e-13 * mean && mean < 1e9 ? 0 : mean * spread;
  const outlasts = survivalOf(chances, ending);
  return {
    ...(keepsTies ? withDraws(mean, variance, chances) : { mean, variance }),
    winChance: [
      1 / (1 + Math.exp(two.logRate - one.logRate)),
      1 / (1 + Math.exp(one.logRate - two.logRate)),
    ],
    drawChance: 0,
    // No round is likelier to end a streak than the better player is to win K times running.
    outlasts: (rounds) =>
      rounds * Math.max(chances.first / scale, chances.second / scale) ** ending.count < 1e-18
        ? 1
        : outlasts(rounds),
  };
}
