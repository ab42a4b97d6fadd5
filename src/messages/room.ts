// What a room's news means, in the words that the terminal and the page share.

import type { AuditedMatch } from '../online/client/audited-match.ts';
import type { RoomSettings } from '../online/settings.ts';
import type { MatchRecord, RoundRecord } from '../record/record.ts';
import { type AnyEnding, describeEnding, picksLoser } from '../referee/ending.ts';
import { CROWD, comparedHands } from '../referee/group.ts';
import { type Hand, labelOf, type Rules } from '../rules/rules.ts';
import { capitalise, listWords, plural } from '../text/words.ts';

export const DISPUTE =
  'You did send your move. That it came too late is only the word of the server.';

export function describeSettings({ ending, players, turnTime }: RoomSettings): string {
  const size = ending.kind === 'elimination' ? `Up to ${players} players, ` : '';
  return `${capitalise(size + describeEnding(ending))}; ${plural(turnTime, 'second')} a turn.`;
}

/** Each seat's hand, for the seats that showed one. */
export function shownHands(rules: Rules, round: RoundRecord): { seat: number; hand: Hand }[] {
  return round.hands.flatMap((name, index) =>
    name === null ? [] : [{ seat: index + 1, hand: rules.hands.indexOf(name) }],
  );
}

/** Why a group's round went as it did. */
export function explainGroupRound(rules: Rules, ending: AnyEnding, round: RoundRecord): string {
  const shown = shownHands(rules, round);
  const labels = (hands: Iterable<Hand>): string =>
    listWords(
      [...new Set(hands)].map((hand) => labelOf(rules, hand)),
      'and',
      8,
    );
  const staying = shown.filter(({ seat }) => !round.out?.includes(seat)).map(({ hand }) => hand);
  if (staying.length === shown.length) {
    return new Set(staying).size === 1
      ? 'The hands are all the same, so again!'
      : 'Those hands go round in a circle, so again!';
  }
  const compared = comparedHands(shown.map(({ hand }) => hand));
  const leaving = compared.filter((hand) => !staying.includes(hand));
  const wasThinned = shown.some(({ hand }) => !compared.includes(hand));
  const crowd = wasThinned
    ? `With more than ${CROWD} in, only the least shown count: ${labels(compared)}.`
    : '';
  const [winners, losers] = picksLoser(ending) ? [leaving, staying] : [staying, leaving];
  return `${crowd} ${leaving.length > 0 ? `${capitalise(labels(winners))} over ${labels(losers)}.` : ''}`.trim();
}

/** How a match ended, to the owner of the record. */
export function describeEnd({
  outcome,
  winner,
  loser,
  seat,
  players,
  rounds,
}: Pick<MatchRecord, 'outcome' | 'winner' | 'loser' | 'seat' | 'players'> & {
  rounds: { length: number };
}): string {
  const name = (other: number): string => players[other - 1]?.name ?? '';
  const how = outcome === 'forfeit' ? ' by forfeit' : '';
  if (loser) return loser === seat ? `You pay${how}.` : `${name(loser)} pays${how}.`;
  if (winner)
    return winner === seat ? `You win the match${how}!` : `${name(winner)} wins the match${how}.`;
  if (outcome === 'capped')
    return `No winner: the match has reached its cap of ${plural(rounds.length, 'round')}.`;
  if (outcome === 'forfeit') return 'Everyone has forfeited, so nobody wins.';
  return outcome === 'drawn' ? 'The match is drawn.' : 'The match was not finished.';
}

/** The others who have yet to seal. */
export function unsealedNames(match: AuditedMatch): string[] {
  const seats = match.referee.active.filter(
    (seat) => seat !== match.head.seat && !match.sealedSeats.includes(seat),
  );
  return seats.map((seat) => match.nameOf(seat));
}

/** Matches won by each name, or paid for where the room picks a loser. */
export type RoomScore = [name: string, matches: number][];

export function addToScore(score: RoomScore, { players, winner, loser }: MatchRecord): RoomScore {
  const counts = new Map(score);
  for (const [index, { name }] of players.entries()) {
    counts.set(name, (counts.get(name) ?? 0) + Number(index + 1 === (loser ?? winner)));
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function describeScore(score: RoomScore, ending: AnyEnding): string {
  const listed = score.length > 4 ? score.filter(([, matches]) => matches > 0) : score;
  const counts = listed.map(([name, matches]) => `${name} ${matches}`).join(', ');
  return `Matches ${picksLoser(ending) ? 'paid for' : 'won'}: ${counts || 'none'}`;
}
