// The fast path's tables. The referee fills in every entry.

import { itemAt, type Pair } from '../common/lists.ts';
import { Duel } from '../referee/duel.ts';
import { countsPoints, type Ending } from '../referee/ending.ts';
import { type Hand, pointsFor, type Rules } from '../rules/rules.ts';

const DRAW_VALUES = 65_536;
const MOST_ROUNDS_A_DRAW = 5;
/** A run's place is a byte, and 0 is taken. */
const MOST_RUNS = 255;
const MOST_STEP_ENTRIES = 400_000;

/**
 * A state-table entry: the rounds played in its low bits, and the next state or the ending above.
 */
export const ROUND_BITS = 3;
export const ENDED = { drawn: -1, 1: -2, 2: -3 } as const;

/** What each 16-bit random number means: the hands of both players in several rounds running. */
export interface Deal {
  /** For each number, its place in `runs`. */
  readonly runOf: Uint8Array;
  /** Runs of rounds, one standing for all that end alike. The first is empty: a rejected number. */
  readonly runs: readonly (readonly Pair<Hand>[])[];
}

/** Each hand as many times as its weight, if the weights are in a ratio of small whole numbers. */
export function deckOf(weights: readonly number[]): Hand[] | undefined {
  const total = weights.reduce((sum, weight) => sum + weight);
  for (let size = 1; size <= DRAW_VALUES; size++) {
    const isWhole = (weight: number): boolean => {
      const copies = (weight / total) * size;
      return Math.abs(copies - Math.round(copies)) <= 1e-14 * copies;
    };
    if (weights.every(isWhole))
      return weights.flatMap((weight, hand) =>
        new Array<Hand>(Math.round((weight / total) * size)).fill(hand),
      );
  }
  return undefined;
}

/** What a round adds to the first player's score or, below 0, to the second's. */
export function swingOf(rules: Rules, ending: Ending, [first, second]: Pair<Hand>): number {
  const points = pointsFor(rules, first, second) - pointsFor(rules, second, first);
  return countsPoints(ending) ? points : Math.sign(points);
}

/** Numbers past the last whole multiple of the deals are rejected, so each deal is as likely. */
export function dealFor(
  rules: Rules,
  ending: Ending,
  [first, second]: Pair<readonly Hand[]>,
): Deal | undefined {
  const pairs = first.length * second.length;
  if (pairs > DRAW_VALUES) return undefined;
  const swings = [
    ...new Set(
      first.flatMap((hand) => second.map((other) => swingOf(rules, ending, [hand, other]))),
    ),
  ];
  const fits = (count: number): boolean =>
    pairs ** count <= DRAW_VALUES && swings.length ** count <= MOST_RUNS;
  if (!fits(1)) return undefined;
  let rounds = 1;
  while (rounds < MOST_ROUNDS_A_DRAW && fits(rounds + 1)) rounds++;
  const deals = pairs ** rounds;
  const runOf = new Uint8Array(DRAW_VALUES);
  const runs: Pair<Hand>[][] = [[]];
  const placeByResults = new Map<number, number>();
  for (let deal = 0; deal < deals; deal++) {
    const run: Pair<Hand>[] = [];
    let results = 0;
    for (let rest = deal; run.length < rounds; rest = Math.floor(rest / pairs)) {
      const hands = [
        itemAt(first, rest % first.length),
        itemAt(second, Math.floor((rest % pairs) / first.length)),
      ] as const;
      run.push(hands);
      results = results * swings.length + swings.indexOf(swingOf(rules, ending, hands));
    }
    const place = placeByResults.get(results) ?? runs.push(run) - 1;
    placeByResults.set(results, place);
    for (let value = deal; value < DRAW_VALUES - (DRAW_VALUES % deals); value += deals)
      runOf[value] = place;
  }
  return { runOf, runs };
}

function copyOf(duel: Duel): Duel {
  return Object.assign(new Duel(duel.rules, duel.ending), duel, {
    wins: { ...duel.wins },
    points: { ...duel.points },
  });
}

/** All of a match's past that bears on its future. */
function standingOf({ ending, streakHolder, streakLength, score, roundsPlayed }: Duel): string {
  if (ending.kind === 'streak') return `${streakHolder} ${streakLength}`;
  return ending.kind === 'rounds'
    ? `${roundsPlayed} ${score[1] - score[2]}`
    : `${score[1]} ${score[2]}`;
}

/** Plays those rounds, or as many of them as the match has left. */
export function playRun(duel: Duel, run: readonly Pair<Hand>[]): void {
  for (const [first, second] of run) if (duel.outcome === null) duel.play(first, second);
}

/** For each standing and run, what follows, leaving the cap aside; or nothing, if too many. */
export function stepTable(rules: Rules, ending: Ending, { runs }: Deal): Int32Array | undefined {
  const standings = [new Duel(rules, { ...ending, maxRounds: 0 })];
  const rows = new Map(standings.map((duel) => [standingOf(duel), 0]));
  function rowOf(duel: Duel): number {
    if (duel.outcome !== null) return ENDED[duel.winner ?? 'drawn'];
    const row = rows.get(standingOf(duel)) ?? (standings.push(duel) - 1) * runs.length;
    rows.set(standingOf(duel), row);
    return row;
  }
  const entries: number[] = [];
  for (const standing of standings) {
    if (standings.length * runs.length > MOST_STEP_ENTRIES) return undefined;
    for (const run of runs) {
      const duel = copyOf(standing);
      playRun(duel, run);
      entries.push((rowOf(duel) << ROUND_BITS) | (duel.roundsPlayed - standing.roundsPlayed));
    }
  }
  return new Int32Array(entries);
}
