import type { Tactics } from '../tactics.ts';
import type { Board } from './board.ts';
import type { Selector } from './selector.ts';

/** How much of the chance goes to the hand that it expects, beyond an even share. */
const TRUST = 0.25;

/** Follows the one expert that has earned most, over a memory of its own. */
export class BestExpert implements Selector {
  readonly chances: Float64Array;
  private readonly scores: Float64Array;
  /** For no hand and then for each, what answering it would have earned. */
  private readonly earnings: Int32Array;
  private best = 0;

  constructor(
    private readonly keep: number,
    private readonly tactics: Tactics,
    board: Board,
  ) {
    this.chances = new Float64Array(board.count);
    this.scores = new Float64Array(board.expected.length);
    this.earnings = new Int32Array(1 + board.count);
  }

  propose({ expected, count }: Board): number {
    const theirs = expected[this.best];
    for (let hand = 0; hand < count; hand++)
      this.chances[hand] = (1 - TRUST) / count + (hand === theirs ? TRUST : 0);
    return theirs < 0 ? -1 : this.tactics.counter(theirs);
  }

  learn({ expected, count }: Board, theirs: number): void {
    const { scores, earnings, keep, tactics } = this;
    for (let hand = 0; hand < count; hand++)
      earnings[1 + hand] = tactics.payoff(tactics.counter(hand), theirs);
    let highest = -Infinity;
    for (let expert = 0; expert < scores.length; expert++) {
      const score = scores[expert] * keep + earnings[1 + expected[expert]];
      scores[expert] = score;
      if (score <= highest) continue;
      highest = score;
      this.best = expert;
    }
  }
}
