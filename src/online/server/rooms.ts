import { OnlineError } from '../protocol.ts';
import { Room } from '../room/room.ts';
import type { RoomTools } from '../room/tools.ts';
import type { RoomSettings } from '../settings.ts';
import type { ClientAddress } from './client-address.ts';
import { RateLimits } from './rate-limit.ts';

// Only misses count as guesses, so a whole class behind one address can mistype a few times each.
const MISSES = { burst: 150, perSecond: 0.5 };
const OPENINGS = { burst: 150, perSecond: 0.5 };
const BYTES_PER_OPENING = 64 * 1024;
const ORIGINS_PER_ROOM = 8;

export interface RoomLimits {
  readonly maxRooms: number;
  /** Of rules and match logs, over all rooms. */
  readonly maxBytes: number;
}

export const DEFAULT_LIMITS: RoomLimits = { maxRooms: 20_000, maxBytes: 512 * 1024 * 1024 };

interface Entry<ClientSocket> {
  readonly room: Room<ClientSocket>;
  readonly bytes: number;
  /** Where our page has been seen to look into this room from, the latest last. */
  origins?: string[];
}

function noRoom(): OnlineError {
  return new OnlineError(
    'no-room',
    'There is no room with that code. Check its words; or it has expired, so ask for a new link.',
  );
}

function slowDown(what: string): OnlineError {
  return new OnlineError(
    'slow-down',
    `Too many ${what} from your address. Wait a minute, then try again.`,
  );
}

/** A server's rooms by code, and the limits on finding and opening them. */
export class Rooms<ClientSocket> {
  private readonly byCode = new Map<string, Entry<ClientSocket>>();
  private readonly misses = new RateLimits(MISSES);
  private readonly openings = new RateLimits(OPENINGS);

  constructor(
    private readonly tools: RoomTools<ClientSocket>,
    private readonly limits: RoomLimits,
    private readonly log: (event: string) => void,
  ) {}

  get size(): number {
    return this.byCode.size;
  }

  isAnyNeeded(now: number): boolean {
    return [...this.byCode.values()].some(({ room }) => room.isNeeded(now));
  }

  /** Charges for a request of that size before it is read. */
  allowOpening(client: ClientAddress, bytes: number, now: number): void {
    const cost = 1 + Math.floor(bytes / BYTES_PER_OPENING);
    if (!client.isLocal && !this.openings.spend(client.address, now, cost))
      throw slowDown('new rooms');
    if (this.size >= this.limits.maxRooms)
      throw new OnlineError('busy', 'This server has no room left. Try again later.');
  }

  open(
    code: string,
    settings: RoomSettings,
    bytes: number,
    client: ClientAddress,
    now: number,
  ): void {
    // Whether a code is taken is an answer to a guess, too.
    if (this.misses.isSpent(client.address, now)) throw slowDown('wrong codes');
    if (this.byCode.has(code)) throw new OnlineError('taken', 'That code is in use. Draw another.');
    this.add(code, new Room(settings, this.tools, now), bytes);
  }

  add(code: string, room: Room<ClientSocket>, bytes = 0): void {
    // Two tables, of points and of verbs.
    const tableBytes = 16 * room.settings.rules.hands.length ** 2;
    this.byCode.set(code, { room, bytes: bytes + tableBytes });
    this.log(`room opened (${this.size} open)`);
  }

  /** An address that has used up its misses learns nothing, but a token still opens its room. */
  find(code: string, client: ClientAddress, now: number, token?: string): Room<ClientSocket> {
    const room = this.byCode.get(code)?.room;
    if (token !== undefined && room?.knows(token)) return room;
    if (!client.isShared && this.misses.isSpent(client.address, now)) throw slowDown('wrong codes');
    if (room && !room.hasExpired(now)) return room;
    this.misses.spend(client.address, now);
    throw noRoom();
  }

  /** A browser's socket carries no header of ours, so the page's earlier look speaks for it. */
  welcomeOrigin(code: string, origin: string): void {
    const entry = this.byCode.get(code);
    if (entry && !entry.origins?.includes(origin))
      entry.origins = [...(entry.origins ?? []), origin].slice(-ORIGINS_PER_ROOM);
  }

  welcomesOrigin(code: string, origin = ''): boolean {
    return this.byCode.get(code)?.origins?.includes(origin) === true;
  }

  tick(now: number, stalledMs = 0): void {
    for (const [code, { room }] of this.byCode) {
      room.tick(now, stalledMs);
      if (!room.hasExpired(now)) continue;
      // Only a big screen can still be there to hear it.
      room.close(new OnlineError('shutdown', 'The room has closed, since nobody is in it.'));
      this.remove(code, 'closed');
    }
  }

  /** Forgets idle addresses. Where memory is short, the rooms that hold the most go first. */
  sweep(now: number): void {
    this.misses.sweep(now);
    this.openings.sweep(now);
    const weighed = [...this.byCode].map(([code, { room, bytes }]) => ({
      code,
      room,
      weight: bytes + room.weight,
    }));
    let excess = weighed.reduce((sum, { weight }) => sum + weight, -this.limits.maxBytes);
    if (excess <= 0) return;
    for (const { code, room, weight } of weighed.sort((a, b) => b.weight - a.weight)) {
      room.close(
        new OnlineError(
          'too-long',
          'This match has outgrown the server. Open a new room with a shorter ending.',
        ),
      );
      this.remove(code, 'closed to free memory');
      excess -= weight;
      if (excess <= 0) return;
    }
  }

  private remove(code: string, how: string): void {
    this.byCode.delete(code);
    this.log(`room ${how} (${this.size} open)`);
  }
}
