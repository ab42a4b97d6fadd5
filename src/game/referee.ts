import { type Ending, winsNeeded } from './ending.ts';
import { beats, type Hand, type Rules } from './rules.ts';

export const OUTCOMES = ['won', 'drawn', 'capped', 'forfeit', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A seat in a match of two. */
export type Side = 1 | 2;

/** Who takes a round: a seat, or null for a draw. */
export function judge(rules: Rules, first: Hand, second: Hand): Side | null {
  if (first === second) return null;
  return beats(rules, first, second) ? 1 : 2;
}

/** The referee of a match between two players. It keeps totals only, so a match of any length fits. */
export class Duel {
  readonly rules: Rules;
  readonly ending: Ending;
  readonly wins: Record<Side, number> = { 1: 0, 2: 0 };
  roundsPlayed = 0;
  streakHolder: Side | null = null;
  streakLength = 0;
  /** Null while the match goes on. */
  outcome: Outcome | null = null;
  winner: Side | null = null;

  constructor(rules: Rules, ending: Ending) {
    this.rules = rules;
    this.ending = ending;
  }

  /** Plays one round and returns the seat that took it. */
  play(first: Hand, second: Hand): Side | null {
    if (this.outcome !== null) throw new RangeError('the match is over');
    const taker = judge(this.rules, first, second);
    this.roundsPlayed++;
    if (taker !== null) {
      this.wins[taker]++;
      this.streakLength = taker === this.streakHolder ? this.streakLength + 1 : 1;
      this.streakHolder = taker;
    } else if (this.ending.ties === 'reset') {
      this.streakLength = 0;
      this.streakHolder = null;
    }
    this.decide(taker);
    return taker;
  }

  private decide(taker: Side | null): void {
    const { ending, wins } = this;
    if (ending.kind === 'rounds') {
      if (this.roundsPlayed < ending.count) return;
      if (wins[1] === wins[2]) this.end('drawn', null);
      else this.end('won', wins[1] > wins[2] ? 1 : 2);
    } else if (taker !== null && this.hasReachedGoal(taker)) {
      this.end('won', taker);
    } else if (this.roundsPlayed === ending.maxRounds) {
      this.end('capped', null);
    }
  }

  private hasReachedGoal(side: Side): boolean {
    const { ending } = this;
    return ending.kind === 'streak' ? this.streakLength >= ending.count : this.wins[side] >= winsNeeded(ending);
  }

  private end(outcome: Outcome, winner: Side | null): void {
    this.outcome = outcome;
    this.winner = winner;
  }
}
