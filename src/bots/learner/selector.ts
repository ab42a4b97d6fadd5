import type { Board } from './board.ts';

/** Turns the board's forecasts into one hand to play. */
export interface Selector {
  /** The chance that it gives each of their hands, as of its last proposal. */
  readonly chances: Float64Array;
  /** -1 for no opinion. */
  propose(board: Board): number;
  /** Called before the predictors move on, so the board still shows what was forecast. */
  learn(board: Board, theirs: number): void;
}
