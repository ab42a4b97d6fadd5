import type { Tactics } from '../tactics.ts';

/** How many times each forecast is second-guessed: not at all, once and twice. */
export const TWISTS = 3;

/**
 * Where the predictors write their forecasts for the selectors to read.
 * A forecast is of either player's next hand: one of mine is what a modelling opponent would
 * expect, and so try to beat.
 */
export class Board {
  readonly count: number;
  /** For each forecast, how much it leans to each hand. A row adds up to 0. */
  leanings = new Float32Array();
  /** For each forecast, the hand that it leans to most, or -1. */
  guesses = new Int32Array();
  /** For each twist of each forecast, what answering it would have earned in the latest round. */
  earnings = new Int32Array();
  /** For each forecast, where its twists start in `twisted`. */
  readonly twistRows: number[] = [];
  /** Rows of: each hand, what beats it, what beats that, and what beats that. */
  readonly twisted: Uint8Array;
  private readonly payoffs: Int32Array;

  constructor(tactics: Tactics) {
    const { count } = tactics;
    this.count = count;
    this.twisted = new Uint8Array((TWISTS + 1) * count);
    this.payoffs = new Int32Array(this.twisted.length);
    for (let at = 0; at < this.twisted.length; at++) {
      this.twisted[at] = at < count ? at : tactics.counter(this.twisted[at - count]);
    }
  }

  get size(): number {
    return this.twistRows.length;
  }

  /** Books two forecasts, of their hand and then of mine, and returns the place of the first. */
  bookPair(): number {
    return this.twistRows.push(0, this.count) - 2;
  }

  /** Books one forecast of their hand. */
  book(): number {
    return this.twistRows.push(0) - 1;
  }

  /** After the last booking. */
  open(): void {
    this.leanings = new Float32Array(this.size * this.count);
    this.guesses = new Int32Array(this.size).fill(-1);
    this.earnings = new Int32Array(this.size * TWISTS);
  }

  settle(tactics: Tactics, theirs: number): void {
    const { guesses, twistRows, twisted, earnings, payoffs, count } = this;
    for (let at = 0; at < twisted.length; at++)
      payoffs[at] = tactics.payoff(tactics.counter(twisted[at]), theirs);
    for (let place = 0; place < guesses.length; place++) {
      const guess = guesses[place];
      for (let twist = 0, at = twistRows[place] + guess; twist < TWISTS; twist++, at += count) {
        earnings[place * TWISTS + twist] = guess < 0 ? 0 : payoffs[at];
      }
    }
  }

  postGuess(place: number, hand: number, confidence: number): void {
    const { count, leanings } = this;
    for (let other = 0; other < count; other++)
      leanings[place * count + other] = confidence * (Number(other === hand) - 1 / count);
    this.guesses[place] = hand;
  }

  /** Posts the row of `counts` at `start`, moved along by `shift` hands. Few counts lean little. */
  postCounts(
    place: number,
    counts: Float32Array,
    start: number,
    shift: number,
    doubt: number,
  ): void {
    const { count, leanings } = this;
    let total = 0;
    let most = 0;
    let guess = -1;
    for (let index = 0; index < count; index++) total += counts[start + index];
    const mean = total / count;
    const scale = 1 / (total + doubt);
    for (let index = 0, hand = shift; index < count; index++, hand++) {
      if (hand === count) hand = 0;
      const seen = counts[start + index];
      leanings[place * count + hand] = (seen - mean) * scale;
      if (seen <= most) continue;
      most = seen;
      guess = hand;
    }
    this.guesses[place] = guess;
  }
}
