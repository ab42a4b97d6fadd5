import { countIn } from '../common/lists.ts';
import { beats, type Hand, type Rules } from '../rules/rules.ts';
import { Duel } from './duel.ts';
import { type AnyEnding, DEFAULT_MAX_ROUNDS, type GroupEnding, picksLoser } from './ending.ts';
import type { Outcome, Referee, Ruling } from './referee.ts';

/** With more players than this, nearly every round would show every hand and be replayed. */
export const CROWD = 5;

/** The hands that a round compares: all that were shown or, in a crowd, the least shown. */
export function comparedHands(shown: readonly Hand[]): Hand[] {
  const counts = new Map<Hand, number>();
  for (const hand of shown) countIn(counts, hand);
  const fewest = Math.min(...counts.values());
  return [...counts.keys()].filter((hand) => shown.length <= CROWD || counts.get(hand) === fewest);
}

/** The smallest set of these hands that beats all the others: in order of wins, the first few. */
function topHands(hands: readonly Hand[], prevails: (hand: Hand, other: Hand) => boolean): Hand[] {
  const wins = (hand: Hand): number => hands.filter((other) => prevails(hand, other)).length;
  const ranked = hands.toSorted((a, b) => wins(b) - wins(a));
  for (let size = 1; size < ranked.length; size++) {
    const [top, rest] = [ranked.slice(0, size), ranked.slice(size)];
    if (top.every((hand) => rest.every((other) => prevails(hand, other)))) return top;
  }
  return ranked;
}

/** The hands whose holders stay in. */
export function stayingHands(rules: Rules, ending: GroupEnding, shown: readonly Hand[]): Hand[] {
  const mirrored = picksLoser(ending);
  return topHands(comparedHands(shown), (hand, other) =>
    mirrored ? beats(rules, other, hand) : beats(rules, hand, other),
  );
}

/** The referee of a group. */
export class Group implements Referee {
  active: readonly number[];
  roundsPlayed = 0;
  outcome: Outcome | null = null;
  winner: number | null = null;
  loser: number | null = null;

  constructor(
    readonly rules: Rules,
    readonly ending: GroupEnding,
    seats: number,
  ) {
    this.active = Array.from({ length: seats }, (_, index) => index + 1);
  }

  endsByForfeit(forfeiters: readonly number[]): boolean {
    return (
      forfeiters.length > 0 &&
      (picksLoser(this.ending) || this.active.length - forfeiters.length < 2)
    );
  }

  rule(hands: readonly (Hand | null)[], forfeiters: readonly number[]): Ruling {
    if (this.outcome !== null) throw new RangeError('the match is over');
    const before = this.active;
    const playing = before.filter((seat) => !forfeiters.includes(seat));
    this.roundsPlayed++;
    if (this.endsByForfeit(forfeiters)) {
      this.active = picksLoser(this.ending) ? forfeiters.slice(0, 1) : playing;
      this.end('forfeit');
    } else {
      const shown = playing
        .map((seat) => hands[seat - 1])
        .filter((hand) => typeof hand === 'number');
      if (shown.length < playing.length)
        throw new RangeError('a round needs the hand of everyone who is in');
      const staying: (Hand | undefined)[] = stayingHands(this.rules, this.ending, shown);
      this.active = playing.filter((_, place) => staying.includes(shown[place]));
      if (this.active.length === 1) this.end('won');
      else if (this.roundsPlayed === DEFAULT_MAX_ROUNDS) this.outcome = 'capped';
    }
    return { out: before.filter((seat) => !this.active.includes(seat)) };
  }

  private end(outcome: Outcome): void {
    this.outcome = outcome;
    this[this.ending.pick] = this.active[0] ?? null;
  }
}

export function refereeFor(rules: Rules, ending: AnyEnding, seats: number): Referee {
  return ending.kind === 'elimination' ? new Group(rules, ending, seats) : new Duel(rules, ending);
}
