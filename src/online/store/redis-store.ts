import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { secureHex } from '../../common/random.ts';
import { SERVER_KEEP_MS, TAKE, WRITE } from './redis-scripts.ts';
import {
  type Change,
  fromNewerVersion,
  type RoomStore,
  type StoredRoom,
  storeIsAway,
} from './store.ts';

/** Under the 5 seconds for which a client waits for a pong. */
const SILENCE_MS = 4000;
const RETRY_MS = 250;
/** After Redis has lost data, the time for other servers to put their rooms back, before we take any. */
const MENDING_MS = 5000;
/** A script keeps Redis from all else, so a large write goes in parts. */
const ROOMS_A_SCRIPT = 500;

type Argument = string | number;
type Taken = [epoch: number, leftAt: string, settings: string, snapshot: string, moves: string];

interface Scripts {
  takeRoom(args: Argument[]): Promise<Taken | 'newer' | 'forgot' | null>;
  writeRooms(args: Argument[]): Promise<string[] | 'forgot' | 'late'>;
}

interface Claim {
  /** From 0, one more each time that the room is taken. */
  readonly epoch: number;
  /** Whether Redis may not have the room, and so must be sent its settings too. */
  isInDoubt: boolean;
}

class Forgotten extends Error {}

/** Redis's own refusals are clear enough. The library's words for a lost connection are not. */
function plainly(error: Error): never {
  throw error.name === 'ReplyError' ? error : new Error('Redis cannot be reached');
}

/** A shared host finds the right Redis by the name in the handshake, which ioredis leaves out. */
function namedInHandshake(url: string): Pick<RedisOptions, 'tls'> {
  const { protocol, hostname } = new URL(url);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}

/** Rooms in Redis, for any number of servers. */
export class RedisStore implements RoomStore {
  private readonly id = secureHex(8);
  private readonly claims = new Map<string, Claim>();
  /** Rooms that are no longer ours, until `write` has told of them. */
  private readonly lost: string[] = [];
  /** Writes are numbered, which shows when Redis has lost one that it had confirmed. */
  private sent = 0;
  private confirmed = 0;
  private confirmedAt = Date.now();
  private mendedAt = 0;

  private constructor(private readonly redis: Redis & Scripts) {}

  /** Throws the cause where Redis cannot be reached, or will not store anything. */
  static async open(url: string): Promise<RedisStore> {
    const redis = new Redis(url, {
      ...namedInHandshake(url),
      lazyConnect: true,
      // A command fails at once, rather than wait or be sent twice.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      retryStrategy: () => RETRY_MS,
      // After a failover, the same name leads to the new primary.
      reconnectOnError: ({ message }) => message.includes('READONLY'),
      connectTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
      disconnectTimeout: 0,
      protocol: 2,
      scripts: {
        takeRoom: { lua: TAKE, numberOfKeys: 0 },
        writeRooms: { lua: WRITE, numberOfKeys: 0 },
      },
    });
    let cause: unknown;
    redis.on('error', (error) => {
      cause ??= error;
    });
    const store = new RedisStore(redis as Redis & Scripts);
    try {
      await redis.connect();
      // A database that does not exist is only told as an event.
      if (cause) throw cause;
      await store.write([], Date.now());
      return store;
    } catch (error) {
      redis.disconnect();
      throw cause ?? error;
    }
  }

  leftovers(): string[] {
    return [];
  }

  async add(room: Change): Promise<boolean> {
    const { code } = room;
    if (this.claims.has(code)) return false;
    this.claims.set(code, { epoch: 0, isInDoubt: true });
    try {
      await this.send([room], Date.now());
    } catch (error) {
      this.claims.delete(code);
      throw error;
    }
    return this.claims.has(code);
  }

  async take(code: string): Promise<StoredRoom | undefined> {
    if (Date.now() < this.mendedAt) throw storeIsAway();
    const taken = await this.redis.takeRoom([this.id, this.confirmed, code]).catch(plainly);
    if (taken === 'forgot') throw storeIsAway();
    if (taken === null) return undefined;
    if (taken === 'newer') throw fromNewerVersion();
    const [epoch, leftAt, settings, snapshot, moves] = taken;
    this.claims.set(code, { epoch, isInDoubt: false });
    return { settings, snapshot, moves: moves.split('\n').slice(0, -1), leftAt: Number(leftAt) };
  }

  async write(changes: readonly Change[], now: number): Promise<string[]> {
    const parts = [this.send(changes.slice(0, ROOMS_A_SCRIPT), now)];
    for (let at = ROOMS_A_SCRIPT; at < changes.length; at += ROOMS_A_SCRIPT)
      parts.push(this.send(changes.slice(at, at + ROOMS_A_SCRIPT), now));
    await Promise.all(parts).catch((error) => {
      if (error instanceof Forgotten) this.doubtEverything();
      throw error;
    });
    const lost = new Set(this.lost);
    this.lost.length = 0;
    for (const { code, keepMs } of changes) {
      if (!this.claims.has(code)) lost.add(code);
      if (keepMs === 0) this.claims.delete(code);
    }
    return [...lost].filter((code) => !this.claims.has(code));
  }

  async close(): Promise<void> {
    this.redis.disconnect();
  }

  private async send(changes: readonly Change[], now: number): Promise<void> {
    const count = ++this.sent;
    const args: Argument[] = [this.id, count, this.confirmed, now];
    const sentWhole: Claim[] = [];
    for (const { code, keepMs, settings, snapshot = '', moves } of changes) {
      const claim = this.claims.get(code);
      if (!claim) continue;
      const isWhole = claim.isInDoubt && snapshot !== '';
      if (isWhole) sentWhole.push(claim);
      const lines = moves.length > 0 ? `${moves.join('\n')}\n` : '';
      args.push(code, claim.epoch, keepMs, isWhole ? settings() : '', snapshot, lines);
    }
    const answer = await this.redis.writeRooms(args).catch(plainly);
    if (answer === 'forgot') throw new Forgotten('Redis has lost what it had stored');
    if (answer === 'late') throw new Error('a write reached Redis out of turn');
    this.confirmed = count;
    this.confirmedAt = Date.now();
    for (const claim of sentWhole) claim.isInDoubt = false;
    for (let at = 0; at < answer.length; at += 2)
      this.giveUp(String(answer[at]), Number(answer[at + 1]));
  }

  /** A notice may be older than our latest taking of that room. */
  private giveUp(code: string, epoch: number): void {
    if (epoch < (this.claims.get(code)?.epoch ?? Infinity)) return;
    this.claims.delete(code);
    this.lost.push(code);
  }

  /** If we have been away for long, it is only we who are forgotten, and our rooms have ended. */
  private doubtEverything(): void {
    this.confirmed = 0;
    this.mendedAt = Date.now() + MENDING_MS;
    if (Date.now() - this.confirmedAt >= SERVER_KEEP_MS) return;
    for (const claim of this.claims.values()) claim.isInDoubt = true;
  }
}
