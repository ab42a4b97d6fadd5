import { countIn, itemAt } from '../common/lists.ts';
import { chanceOfRun } from '../common/statistics.ts';
import { isClaim } from '../record/plan.ts';
import type { ParsedRecord } from '../record/schema.ts';
import { emptyTally, type Tally, totalOf } from '../referee/tally.ts';
import { allHands, beats, type Rules } from '../rules/rules.ts';
import { type OwnRound, opponentsOf, ownRounds } from './perspective.ts';

/** Counted in rounds, but for `matches`. */
export interface Scoreboard extends Tally {
  matches: number;
  /** When it was last reset. */
  since: string | null;
  opponents: ({ name: string } & Tally)[];
  hands: { hand: string; rounds: number }[];
  longestWinningStreak: number;
  longestLosingStreak: number;
  /** How often a uniform opponent deals a losing streak at least that long, against these hands. */
  losingStreakChance: number;
}

interface CountedMatch {
  readonly seat: number;
  readonly opponent: string;
  readonly hands: readonly string[];
  readonly lossChances: readonly number[];
  readonly rounds: readonly OwnRound[];
}

const lossChanceCache = new WeakMap<Rules, number[]>();

function lossChancesOf(rules: Rules): number[] {
  const hands = allHands(rules);
  const chances =
    lossChanceCache.get(rules) ??
    hands.map((hand) => hands.filter((other) => beats(rules, other, hand)).length / hands.length);
  lossChanceCache.set(rules, chances);
  return chances;
}

/** Derives the scoreboard from a history, fed oldest first. */
export class ScoreKeeper {
  /** By id. Null marks a match against oneself, known by the history holding both seats' copies. */
  private readonly matches = new Map<string, CountedMatch | null>();
  private since: string | null = null;

  reset(at: string): void {
    this.matches.clear();
    this.since = at;
  }

  add(parsed: ParsedRecord): void {
    const { id, seat, players } = parsed.record;
    if (seat === null || players.length !== 2 || players[seat - 1]?.bot !== null) return;
    if (isClaim(parsed.record)) return;
    const earlier = this.matches.get(id);
    if (earlier !== undefined && earlier?.seat !== seat) {
      this.matches.set(id, null);
      return;
    }
    // A match that was cut short and taken up again is there twice, and the longer copy counts.
    if (earlier && earlier.rounds.length >= parsed.record.rounds.length) return;
    const { rules } = parsed;
    const opponent = itemAt(opponentsOf(parsed), 0);
    this.matches.set(id, {
      seat,
      opponent,
      hands: rules.hands,
      lossChances: lossChancesOf(rules),
      rounds: ownRounds(parsed),
    });
  }

  scoreboard(): Scoreboard {
    const total = emptyTally();
    const longest = emptyTally();
    const byOpponent = new Map<string, Tally>();
    const byHand = new Map<string, number>();
    const lossChances: number[] = [];
    let matches = 0;
    let run = { result: '', length: 0 };
    for (const match of this.matches.values()) {
      if (!match) continue;
      matches++;
      const against = byOpponent.get(match.opponent) ?? emptyTally();
      byOpponent.set(match.opponent, against);
      for (const { hand, result } of match.rounds) {
        total[result]++;
        against[result]++;
        countIn(byHand, itemAt(match.hands, hand));
        lossChances.push(itemAt(match.lossChances, hand));
        run = { result, length: run.result === result ? run.length + 1 : 1 };
        longest[result] = Math.max(longest[result], run.length);
      }
    }
    return {
      ...total,
      matches,
      since: this.since,
      opponents: [...byOpponent]
        .map(([name, tally]) => ({ name, ...tally }))
        .sort((a, b) => totalOf(b) - totalOf(a)),
      hands: [...byHand]
        .map(([hand, rounds]) => ({ hand, rounds }))
        .sort((a, b) => b.rounds - a.rounds),
      longestWinningStreak: longest.wins,
      longestLosingStreak: longest.losses,
      losingStreakChance: chanceOfRun(lossChances, longest.losses),
    };
  }
}
