import { beats, type Hand, type Rules } from '../rules/rules.ts';
import { type AnyEnding, type Ending, winsNeeded } from './ending.ts';

export const OUTCOMES = ['won', 'drawn', 'capped', 'forfeit', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A seat in a match of two. */
export type Side = 1 | 2;

/** What a round decided: who took it in a match of two, or who dropped out of a group. */
export interface Ruling {
  winner?: number | null;
  out?: number[];
}

/** What matches of two and groups have in common. Seats count from 1. */
export interface Referee {
  readonly rules: Rules;
  readonly ending: AnyEnding;
  readonly roundsPlayed: number;
  /** The seats that play the next round. */
  readonly active: readonly number[];
  readonly outcome: Outcome | null;
  readonly winner: number | null;
  readonly loser: number | null;
  /** Whether these forfeits end the match, whatever the others hold. */
  endsByForfeit(forfeiters: readonly number[]): boolean;
  /** Plays one round. `hands` is in seat order, and `forfeiters` in the order in which they forfeited. */
  rule(hands: readonly (Hand | null)[], forfeiters: readonly number[]): Ruling;
}

/** Who takes a round: a seat, or null for a draw. */
export function judge(rules: Rules, first: Hand, second: Hand): Side | null {
  if (first === second) return null;
  return beats(rules, first, second) ? 1 : 2;
}

/** The referee of a match between two players. It keeps totals only, so a match of any length fits. */
export class Duel implements Referee {
  readonly rules: Rules;
  readonly ending: Ending;
  readonly wins: Record<Side, number> = { 1: 0, 2: 0 };
  readonly active: readonly Side[] = [1, 2];
  readonly loser = null;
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

  endsByForfeit(forfeiters: readonly number[]): boolean {
    return forfeiters.length > 0;
  }

  rule([first, second]: readonly (Hand | null)[], forfeiters: readonly number[]): Ruling {
    if (this.endsByForfeit(forfeiters)) {
      this.roundsPlayed++;
      this.end('forfeit', this.active.find((seat) => !forfeiters.includes(seat)) ?? null);
      return {};
    }
    if (typeof first !== 'number' || typeof second !== 'number')
      throw new RangeError('a round needs both hands');
    return { winner: this.play(first, second) };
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
    return ending.kind === 'streak'
      ? this.streakLength >= ending.count
      : this.wins[side] >= winsNeeded(ending);
  }

  private end(outcome: Outcome, winner: Side | null): void {
    this.outcome = outcome;
    this.winner = winner;
  }
}
