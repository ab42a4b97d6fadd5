// Who is waiting, safe, out or ready, worked out once for the terminal and the page.

import {
  dropoutStatus,
  type LobbyStatus,
  type MemberStatus,
  type RoundStatus,
  type SeatStatus,
} from '../../messages/room.ts';
import type { Member } from '../protocol.ts';
import type { AuditedMatch } from './audited-match.ts';
import type { RoomClient } from './client.ts';

const waitedName = ({ name, connected }: Member): string => (connected ? name : `${name} (away)`);

export function lobbyStatus(client: RoomClient): LobbyStatus {
  const { match, members, settings, readyCount: ready } = client;
  const isStarter =
    client.isHost && client.wantsMatch && settings.players > 2 && match?.isOver !== false;
  const seats = match ? Math.min(Math.max(2, members.length), settings.players) : settings.players;
  const others = members.filter(({ id }) => id !== client.you);
  const isGuest = !client.isHost && settings.players > 2;
  return {
    ready,
    seats,
    isRematch: match !== null,
    isStarter,
    canStart: isStarter && ready >= 2,
    awaited: others.filter((each) => !(each.ready && each.connected)).map(waitedName),
    host: isGuest && ready >= 2 ? members[0] : undefined,
  };
}

export function memberStatus(
  { match }: RoomClient,
  { id, connected, ready }: Member,
): MemberStatus {
  if (!connected) return 'away';
  if (match?.isOver === false) return match.members.includes(id) ? 'playing' : 'watching';
  return ready ? 'ready' : 'undecided';
}

function ownPart({ isIn, sealedSeats, head }: AuditedMatch): RoundStatus['own'] {
  if (!isIn) return 'watching';
  return sealedSeats.includes(head.seat ?? 0) ? 'sealed' : 'sending';
}

export function roundStatus(match: AuditedMatch, members: readonly Member[]): RoundStatus {
  const isSealing =
    match.phase === 'seal' && match.sealedSeats.length < match.referee.active.length;
  const others = match.referee.active
    .filter((seat) => seat !== match.head.seat)
    .flatMap((seat) => {
      const member = members.find(({ id }) => id === match.members[seat - 1]);
      // Clients show as soon as they can, so only one that is away holds up the hands.
      const isAwaited = isSealing ? !match.sealedSeats.includes(seat) : !member?.connected;
      return member && isAwaited ? [member] : [];
    });
  return { own: ownPart(match), awaited: others.map(waitedName) };
}

/** In seat order. A screen that is still revealing its last `hidden` rounds is not told them. */
export function seatStatuses(
  match: AuditedMatch,
  members: readonly Member[],
  hidden: number,
  isInTouch = true,
): SeatStatus[] {
  const { referee, head, secret, sealedSeats } = match;
  const rounds = match.roundsBefore(hidden);
  const dropouts = rounds.flatMap(({ out = [] }) => out);
  const forfeiters = rounds.flatMap(({ forfeits = [] }) => forfeits.map(({ seat }) => seat));
  function turnOf(seat: number, member: number): SeatStatus {
    const present = members.find(({ id }) => id === member);
    if (!present && members.length > 0) return 'left';
    if (sealedSeats.includes(seat)) return 'sealed';
    if (seat === head.seat && secret) return 'sending';
    return present?.connected === false ? 'away' : 'choosing';
  }
  return match.members.map((member, index) => {
    const seat = index + 1;
    if (hidden === 0 && seat === referee.loser) return 'pays';
    if (hidden === 0 && seat === referee.winner) return 'winner';
    if (dropouts.includes(seat))
      return forfeiters.includes(seat) ? 'forfeited' : dropoutStatus(referee.ending);
    return hidden > 0 || match.isOver || !isInTouch ? 'in' : turnOf(seat, member);
  });
}

/** Whole seconds until the open phase ends, or null between matches. */
export function secondsLeft({ deadline }: RoomClient): number | null {
  return deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
}
