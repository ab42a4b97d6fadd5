// Who is waiting, safe, out or ready, worked out once for the terminal and the page.

import {
  dropoutStatus,
  type LobbyStatus,
  type MemberStatus,
  type RoomScore,
  type RoundStatus,
  type SeatStatus,
} from '../../messages/room.ts';
import type { MatchRecord } from '../../record/record.ts';
import type { Member } from '../protocol.ts';
import type { AuditedMatch } from './audited-match.ts';
import type { RoomClient } from './client.ts';

export function lobbyStatus(client: RoomClient): LobbyStatus {
  const { match, members, settings, readyCount: ready } = client;
  const isStarter =
    client.isHost && client.wantsMatch && settings.players > 2 && match?.isOver !== false;
  const seats = match ? Math.min(members.length, settings.players) : settings.players;
  return { ready, seats, isRematch: match !== null, isStarter, canStart: isStarter && ready >= 2 };
}

export function memberStatus(
  { match }: RoomClient,
  { id, connected, ready }: Member,
): MemberStatus {
  if (!connected) return 'away';
  if (match?.isOver === false) return match.members.includes(id) ? 'playing' : 'watching';
  return ready ? 'ready' : 'undecided';
}

export function roundStatus(match: AuditedMatch): RoundStatus {
  const unsealed = match.referee.active.filter(
    (seat) => seat !== match.head.seat && !match.sealedSeats.includes(seat),
  );
  const awaited = match.phase === 'seal' ? unsealed.map((seat) => match.nameOf(seat)) : [];
  return { isIn: match.isIn, awaited };
}

/** In seat order. A screen that is still revealing its last `hidden` rounds is not told them. */
export function seatStatuses(
  match: AuditedMatch,
  members: readonly Member[],
  hidden: number,
): SeatStatus[] {
  const { referee, head, secret, sealedSeats } = match;
  const rounds = match.roundsBefore(hidden);
  const dropouts = rounds.flatMap(({ out = [] }) => out);
  const forfeiters = rounds.flatMap(({ forfeits = [] }) => forfeits.map(({ seat }) => seat));
  function turnOf(seat: number, member: number): SeatStatus {
    if (sealedSeats.includes(seat) || (seat === head.seat && secret)) return 'sealed';
    return members.some(({ id, connected }) => id === member && !connected) ? 'away' : 'choosing';
  }
  return match.members.map((member, index) => {
    const seat = index + 1;
    if (hidden === 0 && seat === referee.loser) return 'pays';
    if (hidden === 0 && seat === referee.winner) return 'winner';
    if (dropouts.includes(seat))
      return forfeiters.includes(seat) ? 'forfeited' : dropoutStatus(referee.ending);
    return hidden > 0 || match.isOver ? 'in' : turnOf(seat, member);
  });
}

/** Whole seconds until the open phase ends, or null between matches. */
export function secondsLeft({ deadline }: RoomClient): number | null {
  return deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
}

export function addToScore(score: RoomScore, { players, winner, loser }: MatchRecord): RoomScore {
  const counts = new Map(score);
  for (const [index, { name }] of players.entries()) {
    counts.set(name, (counts.get(name) ?? 0) + Number(index + 1 === (loser ?? winner)));
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}
