// Where things stand in a room, as data, and the words for it.

import { type AnyEnding, picksLoser } from '../referee/ending.ts';
import type { Rules } from '../rules/rules.ts';
import { capitalise, listWords, plural } from '../text/words.ts';
import { describeEnding } from './match.ts';

export type SeatStatus = keyof typeof SEAT_STATUS_WORDS;
export const SEAT_STATUS_WORDS = {
  choosing: 'Choosing…',
  sealed: '✓ Sealed',
  away: 'Away',
  in: 'In',
  out: 'Out',
  safe: 'Safe',
  forfeited: 'Forfeit',
  winner: 'Winner',
  pays: 'Pays',
};

export type MemberStatus = keyof typeof MEMBER_STATUS_WORDS;
export const MEMBER_STATUS_WORDS = {
  away: 'Away',
  watching: 'Watching',
  playing: '',
  ready: '✓ Ready',
  undecided: '',
};

/** Between matches: how many would be seated, of how many, and whether we may start with them. */
export interface LobbyStatus {
  readonly ready: number;
  readonly seats: number;
  readonly isRematch: boolean;
  readonly isStarter: boolean;
  readonly canStart: boolean;
}

/** In a round: who has yet to seal. Once all have, nobody is named. */
export interface RoundStatus {
  readonly isIn: boolean;
  readonly awaited: readonly string[];
}

/** Matches won by each name, or paid for where the room picks a loser. */
export type RoomScore = [name: string, matches: number][];

export const DISPUTE =
  'You did send your move. That it came too late is only the word of the server.';
export const CONNECTION_LOST = 'The connection is lost.';
export const COMPARE_FINGERPRINT = 'Compare it: every screen should show the same.';

/** To leave the match is good news where the last one in pays. */
export function dropoutStatus(ending: AnyEnding): SeatStatus {
  return picksLoser(ending) ? 'safe' : 'out';
}

export function describeSettings(settings: {
  rules: Rules;
  ending: AnyEnding;
  players: number;
  turnTime: number;
}): string {
  const { rules, ending, players, turnTime } = settings;
  const size = ending.kind === 'elimination' ? `Up to ${players} players, ` : '';
  const goal = capitalise(size + describeEnding(ending, rules));
  return `${goal}; ${plural(turnTime, 'second')} a turn.`;
}

export function describeLobby({ ready, seats, isRematch, canStart }: LobbyStatus): string {
  if (canStart) return `${ready} of ${seats} ready.`;
  return `Waiting for ${isRematch ? 'a rematch' : 'players'} (${ready} of ${seats})...`;
}

export function describeWait({ isIn, awaited }: RoundStatus): string {
  const whom = awaited.length > 3 ? `${awaited.length} players` : listWords(awaited);
  return `${isIn ? 'Sealed' : 'Watching'}. Waiting for ${whom || 'the hands'}`;
}

export function describeScore(score: RoomScore, ending: AnyEnding): string {
  const listed = score.length > 4 ? score.filter(([, matches]) => matches > 0) : score;
  const counts = listed.map(([name, matches]) => `${name} ${matches}`).join(', ');
  return `Matches ${picksLoser(ending) ? 'paid for' : 'won'}: ${counts || 'none'}`;
}
