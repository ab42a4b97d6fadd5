import type { Tactics } from '../tactics.ts';
import { type Board, TWISTS } from './board.ts';
import { type Past, VIEWS } from './past.ts';
import type { Predictor } from './predictors.ts';

/**
 * Imagines that the opponent is a second-guessing learner too, and forecasts what such a one would
 * play: whichever twist of the simpler forecasts would have done best against me.
 */
export class Mirror implements Predictor {
  private readonly place: number;
  private readonly scores: Float64Array;
  private readonly hands: Int32Array;

  /** It knows the first `forecasts` on the board. */
  constructor(
    private readonly keep: number,
    forecasts: number,
    private readonly tactics: Tactics,
    board: Board,
  ) {
    this.place = board.book();
    this.scores = new Float64Array(forecasts * TWISTS);
    this.hands = new Int32Array(forecasts * TWISTS).fill(-1);
  }

  observe({ symbols }: Past, board: Board): void {
    const { scores, hands, keep, tactics } = this;
    const { guesses, twistRows, twisted, count } = board;
    const mine = symbols[VIEWS.mine];
    let best = -1;
    let highest = -Infinity;
    for (let place = 0, expert = 0; expert < scores.length; place++) {
      const guess = guesses[place];
      for (
        let twist = 0, at = twistRows[place] + guess;
        twist < TWISTS;
        twist++, expert++, at += count
      ) {
        const played = hands[expert];
        const score = scores[expert] * keep + (played < 0 ? 0 : tactics.payoff(played, mine));
        scores[expert] = score;
        hands[expert] = guess < 0 ? -1 : twisted[at];
        if (score <= highest) continue;
        highest = score;
        best = hands[expert];
      }
    }
    board.postGuess(this.place, best, 0.6);
  }
}
