import { Recall } from '../recall.ts';
import type { Board } from './board.ts';
import { type Past, VIEWS, type View } from './past.ts';

/** With many hands, contexts share rows, which keeps memory bounded. */
const MOST_CELLS = 1 << 16;
const DOUBT = 1.5;

export interface Predictor {
  /** Learns from the round that `past` has just seen, and posts its next forecasts. */
  observe(past: Past, board: Board): void;
}

export interface CountsOptions {
  readonly view: View;
  /** How many rounds make a context. */
  readonly order: number;
  /** How much of a context's counts is kept each time it comes up. */
  readonly keep: number;
  /** Count the steps that players take, rather than the hands they play. */
  readonly bySteps?: boolean;
}

/** Counts what each player did after each context. */
export class ContextCounts implements Predictor {
  private readonly place: number;
  private readonly view: number;
  private readonly keep: number;
  private readonly bySteps: boolean;
  private readonly alphabet: number;
  private readonly contexts: number;
  private readonly rows: number;
  private readonly counts: Float32Array;
  private context = 0;
  private start = 0;

  constructor({ view, order, keep, bySteps = false }: CountsOptions, past: Past, board: Board) {
    this.place = board.bookPair();
    this.view = VIEWS[view];
    this.keep = keep;
    this.bySteps = bySteps;
    this.alphabet = past.alphabetOf(view);
    let contexts = 1;
    for (let depth = 0; depth < order && contexts * this.alphabet < 2 ** 30; depth++)
      contexts *= this.alphabet;
    this.contexts = contexts;
    this.rows = Math.min(contexts, Math.floor(MOST_CELLS / (2 * board.count)) | 1);
    this.counts = new Float32Array(this.rows * 2 * board.count);
  }

  observe({ symbols }: Past, board: Board): void {
    const { counts, keep, bySteps, start } = this;
    const { count } = board;
    if (keep < 1)
      for (let cell = start; cell < start + 2 * count; cell++)
        counts[cell] = fade(counts[cell] * keep);
    counts[start + symbols[bySteps ? VIEWS.theirStep : VIEWS.theirs]]++;
    counts[start + count + symbols[bySteps ? VIEWS.myStep : VIEWS.mine]]++;
    this.context = (this.context * this.alphabet + symbols[this.view]) % this.contexts;
    this.start = (this.context % this.rows) * 2 * count;
    board.postCounts(this.place, counts, this.start, bySteps ? symbols[VIEWS.theirs] : 0, DOUBT);
    board.postCounts(
      this.place + 1,
      counts,
      this.start + count,
      bySteps ? symbols[VIEWS.mine] : 0,
      DOUBT,
    );
  }
}

/** Numbers that only ever shrink would end as denormals, which are slow. */
function fade(value: number): number {
  return value < 1e-20 ? 0 : value;
}

/** Expects what followed the longest earlier stretch like the present one. */
export class LongestMatch implements Predictor {
  private readonly place: number;
  private readonly view: number;
  private readonly recall = new Recall();

  constructor(view: View, board: Board) {
    this.place = board.bookPair();
    this.view = VIEWS[view];
  }

  observe({ symbols }: Past, board: Board): void {
    const { recall } = this;
    recall.observe(symbols[this.view], symbols[VIEWS.mine], symbols[VIEWS.theirs]);
    const confidence = recall.matched / (recall.matched + 6);
    board.postGuess(this.place, recall.matched > 0 ? recall.theirs : -1, confidence);
    board.postGuess(this.place + 1, recall.matched > 0 ? recall.mine : -1, confidence);
  }
}

/** Expects the hand that a player has used least: some keep their counts level. */
export class LeastUsed implements Predictor {
  private readonly place: number;
  private readonly counts: Float64Array;
  private readonly lowest: Float32Array;

  constructor(board: Board) {
    this.place = board.bookPair();
    this.counts = new Float64Array(2 * board.count);
    this.lowest = new Float32Array(board.count);
  }

  observe({ symbols }: Past, board: Board): void {
    const { counts, lowest } = this;
    const { count } = board;
    for (let side = 0; side < 2; side++) {
      counts[side * count + symbols[side === 0 ? VIEWS.theirs : VIEWS.mine]]++;
      let least = Infinity;
      for (let hand = 0; hand < count; hand++) least = Math.min(least, counts[side * count + hand]);
      for (let hand = 0; hand < count; hand++)
        lowest[hand] = Number(counts[side * count + hand] === least);
      board.postCounts(this.place + side, lowest, 0, 0, 0);
    }
  }
}

/** Expects the hand from some rounds ago. Twisted, it catches one who avoids or answers that. */
export class Echo implements Predictor {
  private readonly place: number;
  private readonly hands: Uint8Array;
  private at = 0;

  constructor(lag: number, board: Board) {
    this.place = board.bookPair();
    this.hands = new Uint8Array(2 * lag);
  }

  observe({ symbols }: Past, board: Board): void {
    const { hands } = this;
    hands[this.at] = symbols[VIEWS.theirs];
    hands[this.at + 1] = symbols[VIEWS.mine];
    this.at = (this.at + 2) % hands.length;
    board.postGuess(this.place, hands[this.at], 0.5);
    board.postGuess(this.place + 1, hands[this.at + 1], 0.5);
  }
}

export function counts(
  view: View,
  orders: readonly number[],
  keep: number,
  bySteps = false,
): CountsOptions[] {
  return orders.map((order) => ({ view, order, keep, bySteps }));
}
