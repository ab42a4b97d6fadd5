// Who stays in after one round among several players.

import { countIn } from '../common/lists.ts';
import { beats, type Hand, type Rules } from '../rules/rules.ts';
import { type GroupEnding, picksLoser, triesOrdinaryRuleFirst } from './ending.ts';

/** With more players than this, nearly every round would show every hand and be replayed. */
export const CROWD = 5;

export interface GroupVerdict {
  /** The hands whose holders stay in. */
  readonly staying: readonly Hand[];
  /** Where the crowd rule left other hands out of account. */
  readonly leastShown?: readonly Hand[];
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

export function judgeGroup(
  rules: Rules,
  ending: GroupEnding,
  shown: readonly Hand[],
): GroupVerdict {
  const prevails = (hand: Hand, other: Hand): boolean =>
    picksLoser(ending) ? beats(rules, other, hand) : beats(rules, hand, other);
  const counts = new Map<Hand, number>();
  for (const hand of shown) countIn(counts, hand);
  const hands = [...counts.keys()];
  const staying = topHands(hands, prevails);
  const isDecided = staying.length < hands.length && triesOrdinaryRuleFirst(ending);
  if (isDecided || shown.length <= CROWD) return { staying };
  const fewest = Math.min(...counts.values());
  const leastShown = hands.filter((hand) => counts.get(hand) === fewest);
  if (leastShown.length === hands.length) return { staying };
  return { staying: topHands(leastShown, prevails), leastShown };
}

/** Those of some seats who stay in, and those who drop. `hands` is in seat order. */
export function splitSeats(
  rules: Rules,
  ending: GroupEnding,
  seats: readonly number[],
  hands: readonly (Hand | null)[],
): [staying: number[], dropping: number[]] {
  const shown = seats.map((seat) => hands[seat - 1]).filter((hand) => typeof hand === 'number');
  if (shown.length < seats.length)
    throw new RangeError('a round needs the hand of everyone who is in');
  const { staying } = judgeGroup(rules, ending, shown);
  const stays = (seat: number): boolean => staying.some((hand) => hand === hands[seat - 1]);
  return [seats.filter(stays), seats.filter((seat) => !stays(seat))];
}
