import type { BotSetup, Strategy } from '../bot.ts';
import { type Tactics, tacticsFor } from '../tactics.ts';
import { BestExpert } from './best-expert.ts';
import { Board } from './board.ts';
import { Mirror } from './mirror.ts';
import { Mixer, type MixerOptions } from './mixer.ts';
import { Past, type View } from './past.ts';
import {
  ContextCounts,
  type CountsOptions,
  Echo,
  LeastUsed,
  LongestMatch,
  type Predictor,
} from './predictors.ts';
import type { Selector } from './selector.ts';

/** Which parts a learner is built from. */
export interface Recipe {
  readonly counts: readonly CountsOptions[];
  readonly matches: readonly View[];
  readonly lags: readonly number[];
  readonly watchesLeastUsed: boolean;
  /** Each imagines an opponent with that memory, who knows the matches and that many counts. */
  readonly mirrors: readonly { readonly keep: number; readonly counts: number }[];
  /** One `BestExpert` for each. */
  readonly memories: readonly number[];
  readonly mixers: readonly MixerOptions[];
  /**
   * The selectors vote, each by its recent earnings: how long those are remembered, how sharply
   * they count, and the lead that the first selector is given.
   */
  readonly vote: { readonly keep: number; readonly sharpness: number; readonly headStart: number };
  /** It plays safe while its choices have lately earned under `below`, and never past `above`. */
  readonly caution: { readonly keep: number; readonly below: number; readonly above: number };
}

/** Predictors forecast, selectors propose, and the proposals are put to a vote. */
export class Learner implements Strategy {
  private readonly tactics: Tactics;
  private readonly past: Past;
  private readonly board: Board;
  private readonly predictors: Predictor[];
  readonly selectors: Selector[];
  private readonly proposals: Int32Array;
  private readonly earned: Float64Array;
  private readonly votes: Float64Array;
  private rounds = 0;
  private choice = 0;
  private choiceEarned = 0;

  constructor(
    private readonly recipe: Recipe,
    private readonly setup: BotSetup,
  ) {
    const tactics = tacticsFor(setup);
    const [past, board] = [new Past(tactics.count), new Board(tactics)];
    this.tactics = tactics;
    this.past = past;
    this.board = board;
    const obvious = recipe.matches.map((view) => new LongestMatch(view, board));
    const obviousForecasts = board.size;
    this.predictors = [
      ...obvious,
      ...recipe.counts.map((options) => new ContextCounts(options, past, board)),
      ...recipe.lags.map((lag) => new Echo(lag, board)),
      ...(recipe.watchesLeastUsed ? [new LeastUsed(board)] : []),
      // Last, since they read the others' forecasts.
      ...recipe.mirrors.map(
        ({ keep, counts }) => new Mirror(keep, obviousForecasts + 2 * counts, tactics, board),
      ),
    ];
    board.open();
    this.selectors = [
      ...recipe.mixers.map((options) => new Mixer(options, tactics, board)),
      ...recipe.memories.map((keep) => new BestExpert(keep, tactics, board)),
    ];
    this.proposals = new Int32Array(this.selectors.length);
    this.earned = new Float64Array(this.selectors.length);
    this.votes = new Float64Array(tactics.count);
  }

  choose(): number {
    const { selectors, proposals, earned, votes, tactics, recipe } = this;
    let most = -Infinity;
    for (const earning of earned) most = Math.max(most, earning);
    votes.fill(0);
    for (let index = 0; index < selectors.length; index++) {
      const hand = selectors[index].propose(this.board);
      const lead = earned[index] - most + (index === 0 ? recipe.vote.headStart : 0);
      proposals[index] = hand;
      if (hand >= 0) votes[hand] += Math.exp(recipe.vote.sharpness * lead);
    }
    this.choice = 0;
    for (let hand = 1; hand < votes.length; hand++)
      if (votes[hand] > votes[this.choice]) this.choice = hand;
    // With nothing learnt, its choice would only be predictable, and its luck against a fixed
    // sequence the same every time.
    const { below, above } = recipe.caution;
    const { random } = this.setup;
    const isBold =
      this.choiceEarned >= above || this.choiceEarned > below + random() * (above - below);
    return this.rounds > 1 && isBold ? this.choice : tactics.safeHand(random);
  }

  observe(mine: number, theirs: number): void {
    const { selectors, proposals, earned, tactics, board, past, recipe } = this;
    const scale = 1 / tactics.usualWin;
    this.choiceEarned =
      this.choiceEarned * recipe.caution.keep + tactics.payoff(this.choice, theirs) * scale;
    this.rounds++;
    board.settle(tactics, theirs);
    for (let index = 0; index < selectors.length; index++) {
      const hand = proposals[index];
      earned[index] =
        earned[index] * recipe.vote.keep + (hand < 0 ? 0 : tactics.payoff(hand, theirs) * scale);
      selectors[index].learn(board, theirs);
    }
    past.observe(mine, theirs);
    for (const predictor of this.predictors) predictor.observe(past, board);
  }
}
