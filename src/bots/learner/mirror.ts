import type { Tactics } from '../tactics.ts';
import { type Board, TWISTS } from './board.ts';
import { type Past, VIEWS } from './past.ts';
import type { Predictor } from './predictors.ts';

export interface MirrorOptions {
  /** How much of each twist's score the opponent keeps each round. */
  readonly keep: number;
  /** They know this many of the first `LongestMatch` predictors. */
  readonly matches: number;
  /** Whether they let all twists vote, by the square of their scores, rather than follow the best. */
  readonly votes?: boolean;
}

/**
 * Imagines that the opponent is a second-guessing learner too, and forecasts what such a one would
 * play: the twists of the simpler forecasts that would have done best against me.
 */
export class Mirror implements Predictor {
  private readonly place: number;
  private readonly keep: number;
  private readonly isVote: boolean;
  private readonly scores: Float64Array;
  private readonly hands: Int32Array;
  private readonly votes: Float32Array;

  constructor(
    { keep, matches, votes = false }: MirrorOptions,
    private readonly tactics: Tactics,
    board: Board,
  ) {
    this.place = board.book();
    this.keep = keep;
    this.isVote = votes;
    this.scores = new Float64Array(2 * matches * TWISTS);
    this.hands = new Int32Array(this.scores.length).fill(-1);
    this.votes = new Float32Array(board.count);
  }

  observe({ symbols }: Past, board: Board): void {
    const { scores, hands, keep, tactics } = this;
    const mine = symbols[VIEWS.mine];
    for (let expert = 0; expert < scores.length; expert++) {
      const played = hands[expert];
      scores[expert] = scores[expert] * keep + (played < 0 ? 0 : tactics.payoff(played, mine));
    }
    board.writeExpertHands(hands);
    if (this.isVote) board.postCounts(this.place, this.countVotes(), 0, 0, 1);
    else board.postGuess(this.place, this.bestHand(), 0.6);
  }

  private bestHand(): number {
    const { scores, hands } = this;
    let best = -1;
    let highest = -Infinity;
    for (let expert = 0; expert < scores.length; expert++) {
      if (scores[expert] <= highest || hands[expert] < 0) continue;
      highest = scores[expert];
      best = hands[expert];
    }
    return best;
  }

  private countVotes(): Float32Array {
    const { scores, hands, votes } = this;
    for (let hand = 0; hand < votes.length; hand++) votes[hand] = 0;
    for (let expert = 0; expert < scores.length; expert++) {
      const score = scores[expert];
      if (score > 0 && hands[expert] >= 0) votes[hands[expert]] += score * score;
    }
    return votes;
  }
}
