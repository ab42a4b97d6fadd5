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
  /** For each forecast, how much it leans to each hand. */
  leanings = new Float32Array();
  /** For each forecast, the hand that it leans to most, or -1. */
  guesses = new Int32Array();
  /** An expert is one twist of one forecast. For each, the hand of theirs that it expects, or -1. */
  expected = new Int32Array();
  /** For each forecast, where its twists start in `twisted`. */
  readonly twistRows: number[] = [];
  /** The places of the forecasts of their hand, and of mine. */
  sides: Int32Array[] = [];
  /** Rows of: each hand, what beats it, what beats that, and what beats that. */
  readonly twisted: Uint8Array;

  constructor(
    tactics: Tactics,
    /** What is added to a forecast's leaning to its top guess. */
    private readonly boldness: number,
  ) {
    const { count } = tactics;
    this.count = count;
    this.twisted = new Uint8Array((TWISTS + 1) * count);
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
    const places = Int32Array.from(this.twistRows.keys());
    this.sides = [0, this.count].map((row) => places.filter((at) => this.twistRows[at] === row));
    this.expected = new Int32Array(this.size * TWISTS).fill(-1);
  }

  /** What each of the first experts expects, by the forecasts as they stand. */
  writeExpertHands(hands: Int32Array): void {
    const { guesses, twistRows, twisted, count } = this;
    for (let place = 0, first = 0; first < hands.length; place++, first += TWISTS) {
      const guess = guesses[place];
      const at = twistRows[place] + guess;
      hands[first] = guess < 0 ? -1 : twisted[at];
      hands[first + 1] = guess < 0 ? -1 : twisted[at + count];
      hands[first + 2] = guess < 0 ? -1 : twisted[at + 2 * count];
    }
  }

  postGuess(place: number, hand: number, confidence: number): void {
    const { count, leanings } = this;
    const against = confidence * (-1 / count);
    for (let other = 0; other < count; other++) leanings[place * count + other] = against;
    if (hand >= 0) leanings[place * count + hand] = confidence * (1 - 1 / count) + this.boldness;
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
    if (guess >= 0) leanings[place * count + guess] += this.boldness;
    this.guesses[place] = guess;
  }
}
