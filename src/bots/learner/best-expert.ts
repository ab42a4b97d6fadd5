import type { Tactics } from '../tactics.ts';
import { type Board, TWISTS } from './board.ts';
import type { Selector } from './selector.ts';

/** Follows the one twist of one forecast that has earned most, over a memory of its own. */
export class BestExpert implements Selector {
  private readonly scores: Float64Array;
  private best = 0;

  constructor(
    private readonly keep: number,
    private readonly tactics: Tactics,
    board: Board,
  ) {
    this.scores = new Float64Array(board.size * TWISTS);
  }

  propose({ guesses, twistRows, twisted, count }: Board): number {
    const place = Math.floor(this.best / TWISTS);
    const guess = guesses[place];
    return guess < 0
      ? -1
      : this.tactics.counter(twisted[twistRows[place] + (this.best % TWISTS) * count + guess]);
  }

  learn({ earnings }: Board): void {
    const { scores, keep } = this;
    let highest = -Infinity;
    for (let expert = 0; expert < scores.length; expert++) {
      const score = scores[expert] * keep + earnings[expert];
      scores[expert] = score;
      if (score <= highest) continue;
      highest = score;
      this.best = expert;
    }
  }
}
