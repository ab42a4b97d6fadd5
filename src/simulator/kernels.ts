// The fast path's inner loops. Rounds dealt past a match's end are dropped, which biases nothing.

import { xoshiro128 } from '../common/generator.ts';
import { Duel } from '../referee/duel.ts';
import { type Ending, scoreNeeded } from '../referee/ending.ts';
import type { Rules } from '../rules/rules.ts';
import { Counter, type Summary } from './summary.ts';
import { type Deal, ENDED, playRun, ROUND_BITS, swingOf } from './tables.ts';

type GeneratorState = readonly [number, number, number, number];

const WORDS_A_BATCH = 2048;

/**
 * Refills `words` from xoshiro128**, with the state in locals. A test holds it to the plain one.
 */
export function refill(state: Int32Array, words: Int32Array): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  for (let index = 0; index < words.length; index++) {
    const scaled = Math.imul(b, 5);
    words[index] = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >>> 21);
  }
  state.set([a, b, c, d]);
}

/** Where a match stands between batches: its row of the table, its length, and the matches left. */
interface MatchInPlay {
  row: number;
  length: number;
  left: number;
}

function playBatch(
  draws: Uint16Array,
  runOf: Uint8Array,
  steps: Int32Array,
  cap: number,
  at: MatchInPlay,
  counter: Counter,
  endings: Float64Array,
): void {
  let { row, length, left } = at;
  for (let index = 0; index < draws.length; index++) {
    const entry = steps[row + runOf[draws[index]]];
    length += entry & ((1 << ROUND_BITS) - 1);
    row = entry >> ROUND_BITS;
    if (row >= 0 && length < cap) continue;
    const isCapped = row >= 0 || length > cap;
    endings[isCapped ? 0 : -row]++;
    counter.countLength(isCapped ? cap : length);
    row = 0;
    length = 0;
    if (--left === 0) break;
  }
  at.row = row;
  at.length = length;
  at.left = left;
}

/** One look-up plays several rounds and moves the match on. */
export function playByTable(
  deal: Deal,
  steps: Int32Array,
  ending: Ending,
  games: number,
  seed: GeneratorState,
): Summary {
  const [state, words, counter] = [
    new Int32Array(seed),
    new Int32Array(WORDS_A_BATCH),
    new Counter(),
  ];
  const draws = new Uint16Array(words.buffer);
  const endings = new Float64Array(4);
  const at = { row: 0, length: 0, left: games };
  while (at.left > 0) {
    refill(state, words);
    playBatch(draws, deal.runOf, steps, ending.maxRounds || Infinity, at, counter, endings);
  }
  const count = (code: number): number => endings[-code];
  const wins: [number, number] = [count(ENDED[1]), count(ENDED[2])];
  return { ...counter.finish(), wins, draws: count(ENDED.drawn), unfinished: count(0) };
}

/** For long matches that keep a score: whole runs are added up until the end is in reach. */
export function playByTotals(
  rules: Rules,
  { runOf, runs }: Deal,
  ending: Ending,
  games: number,
  seed: GeneratorState,
): Summary {
  const swings = runs.map((run) => run.map((hands) => swingOf(rules, ending, hands)));
  const gainsOf = (sign: number): Int32Array =>
    new Int32Array(
      swings.map((run) => run.reduce((sum, each) => sum + Math.max(0, sign * each), 0)),
    );
  const [firstGains, secondGains, lengths] = [
    gainsOf(1),
    gainsOf(-1),
    new Int32Array(runs.map((run) => run.length)),
  ];
  const reach = 2 * Math.max(...lengths);
  const largest = Math.max(1, ...swings.flat().map(Math.abs));
  const safeScore = ending.kind === 'rounds' ? Infinity : scoreNeeded(ending) - reach * largest;
  const safeRounds =
    (ending.kind === 'rounds' ? ending.count : ending.maxRounds || Infinity) - reach;
  const [nextWord, counter] = [xoshiro128(seed), new Counter()];
  for (let game = 0; game < games; game++) {
    let [first, second, length] = [0, 0, 0];
    while (length < safeRounds && first < safeScore && second < safeScore) {
      const word = nextWord();
      const low = runOf[word & 0xffff];
      const high = runOf[word >>> 16];
      first += firstGains[low] + firstGains[high];
      second += secondGains[low] + secondGains[high];
      length += lengths[low] + lengths[high];
    }
    const duel = new Duel(rules, ending);
    duel.score[1] = first;
    duel.score[2] = second;
    duel.roundsPlayed = length;
    while (duel.outcome === null) playRun(duel, runs[runOf[nextWord() & 0xffff]]);
    counter.countMatch(duel);
  }
  return counter.finish();
}
