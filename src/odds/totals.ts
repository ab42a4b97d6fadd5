// The endings that count wins: a race to some number of them, or a fixed number of rounds.

import {
  binomial,
  type Chances,
  expectation,
  normalised,
  weightsAround,
} from '../common/binomial.ts';
import { type MatchDistribution, type RoundChances, withDraws } from './match-distribution.ts';

const LARGEST_COUNT = 10_000_000;
const UNKNOWN_WINNER = [NaN, NaN] as const;

/** The chance that the leader has `needed` wins when the other has k, for k under `needed`. */
function lossesOfWinner(needed: number, win: number, lose: number): Chances {
  const ratio = (k: number): number => ((needed + k) / (k + 1)) * lose;
  return weightsAround(
    Math.min(needed - 1, Math.floor(((needed - 1) * lose) / win)),
    needed - 1,
    ratio,
  );
}

/** A race that is too long to work out. */
export function unknownRace(fewestRounds: number): MatchDistribution {
  return {
    mean: NaN,
    variance: NaN,
    winChance: UNKNOWN_WINNER,
    drawChance: 0,
    outlasts: (rounds) => (rounds < fewestRounds ? 1 : NaN),
  };
}

/** A race's `outlasts`, from the chances of how many decided rounds it takes. */
export function outlastsWithDraws(
  lengths: Chances,
  { first, second, draw }: RoundChances,
  mostWinsNeeded: number,
): MatchDistribution['outlasts'] {
  const decided = first + second;
  const longer = [...lengths.chances, 0];
  for (let index = longer.length - 2; index >= 0; index--)
    longer[index] = (longer[index] ?? 0) + (longer[index + 1] ?? 0);
  const outlastsDecided = (count: number): number =>
    count < lengths.from ? 1 : (longer[count - lengths.from + 1] ?? 0);
  return (rounds) => {
    if (rounds * decided > 4 * mostWinsNeeded + 10_000) return 0;
    return Math.min(1, expectation(binomial(rounds, decided, draw), outlastsDecided));
  };
}

export function raceDistribution(chances: RoundChances, needed: number): MatchDistribution {
  if (needed > LARGEST_COUNT) return unknownRace(needed);
  const decided = chances.first + chances.second;
  const [strong, weak] = [
    Math.max(chances.first, chances.second) / decided,
    Math.min(chances.first, chances.second) / decided,
  ];
  // The weaker player wins by the same score (weak / strong)^margin times as often.
  const upset = (losses: number): number => (weak / strong) ** (needed - losses);
  const { from, chances: weights } = lossesOfWinner(needed, strong, weak);
  const losses = normalised({
    from,
    chances: weights.map((weight, index) => weight * (1 + upset(from + index))),
  });
  const weakWins = weak === strong ? 0.5 : expectation(losses, (k) => upset(k) / (1 + upset(k)));
  const meanLosses = expectation(losses, (k) => k);
  return {
    ...withDraws(
      needed + meanLosses,
      expectation(losses, (k) => (k - meanLosses) ** 2),
      chances,
    ),
    winChance:
      chances.first >= chances.second ? [1 - weakWins, weakWins] : [weakWins, 1 - weakWins],
    drawChance: 0,
    outlasts: outlastsWithDraws({ ...losses, from: needed + from }, chances, needed),
  };
}

/** A match of that many rounds, whose result is not worked out. */
export function unknownResult(length: number): MatchDistribution {
  return {
    mean: length,
    variance: 0,
    winChance: UNKNOWN_WINNER,
    drawChance: NaN,
    outlasts: (rounds) => Number(rounds < length),
  };
}

export function fixedLengthDistribution(
  { first, second, draw }: RoundChances,
  length: number,
): MatchDistribution {
  const distribution = unknownResult(length);
  const decided = first + second;
  if (decided === 0) return { ...distribution, winChance: [0, 0], drawChance: 1 };
  if (length > LARGEST_COUNT) return distribution;
  const [strong, weak] = [Math.max(first, second) / decided, Math.min(first, second) / decided];
  const { from, chances } = binomial(length, decided, draw);

  // After each number of decided rounds: the chance that the weaker player leads, and that they
  // were level at the last even one.
  let [leads, level, weakWins, drawChance] = [0, 1, 0, 0];
  for (let count = 0; count < from + chances.length; count++) {
    const chance = count < from ? 0 : (chances[count - from] ?? 0);
    weakWins += chance * leads;
    if (count % 2 === 0) {
      drawChance += chance * level;
      leads += weak * level;
    } else {
      level = level < 1e-280 ? 0 : (level * 4 * strong * weak * count) / (count + 1);
      leads = Math.max(0, leads - level / 2);
    }
  }
  const strongWins = first === second ? weakWins : Math.max(0, 1 - weakWins - drawChance);
  return {
    ...distribution,
    winChance: first >= second ? [strongWins, weakWins] : [weakWins, strongWins],
    drawChance,
  };
}
