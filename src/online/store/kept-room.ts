import { type ClientMessage, type Message, OnlineError, serialise } from '../protocol.ts';
import type { Reception } from '../room/dealer.ts';
import { EMPTY_ROOM_MS, Room } from '../room/room.ts';
import type { RoomMember, SavedRoster } from '../room/roster.ts';
import type { SavedTable } from '../room/table.ts';
import type { RoomTools } from '../room/tools.ts';
import { type RoomSettings, settingsFromJson } from '../settings.ts';
import { Outbox } from './outbox.ts';
import type { Change, StoredRoom } from './store.ts';

/** Once someone is back, how long the clock waits for the others. */
const STRAGGLER_MS = 30_000;
/** How long a match outlasts its server, beyond its turn time. */
const MATCH_KEEP_MS = 3_600_000;
/** A snapshot is due once the moves since the last come to this, and to that one's own size. */
const JOURNAL_LENGTH = 4096;

interface Snapshot {
  readonly at: number;
  readonly table: SavedTable;
  readonly roster: SavedRoster;
  readonly host: number | undefined;
  readonly emptySince: number;
  readonly hasHadScreen: boolean;
  readonly origins: readonly string[];
}

type Move = [at: number, member: number, message: Message<'seal' | 'show'>];

/**
 * A room that outlives its server. Seals and hands go into a journal, and every other change is a
 * snapshot. So only the dealer ever acts on an input twice, and a later release may change the rest.
 */
export class KeptRoom<Peer> extends Room<Peer> {
  /** Told when there is something to write, and whether anyone waits for that. */
  onChange = (_isAwaited = true): void => {};
  private readonly outbox: Outbox<Peer>;
  private moves: string[] = [];
  private journalLeft = 0;
  private isSnapshotDue = true;
  private isDealing = false;
  private wasRestored = false;
  private isClosed = false;

  constructor(
    readonly code: string,
    settings: RoomSettings,
    tools: RoomTools<Peer>,
    now: number,
  ) {
    const outbox = new Outbox(tools);
    super(settings, outbox, now);
    this.outbox = outbox;
    outbox.onNews = () => this.isDealing || this.noteChange();
  }

  /** Goes on as if no time had passed since its last server stopped. */
  static restore<Peer>(
    code: string,
    stored: StoredRoom,
    tools: RoomTools<Peer>,
    now: number,
  ): KeptRoom<Peer> {
    const room = new KeptRoom(code, settingsFromJson(JSON.parse(stored.settings)), tools, now);
    const snapshot: Snapshot = JSON.parse(stored.snapshot);
    const moves: Move[] = stored.moves.map((move) => JSON.parse(move));
    room.load(snapshot);
    for (const move of moves) room.replay(move);
    room.goOn(Math.max(stored.leftAt, moves.at(-1)?.[0] ?? snapshot.at), now);
    room.outbox.discard();
    return room;
  }

  /** What there is to write. Once it is written, call `deliver`. */
  takeChange(now: number): { change: Change; deliver(): void } {
    const snapshot =
      this.isSnapshotDue && !this.isClosed ? JSON.stringify(this.save(now)) : undefined;
    const { code, moves, outbox } = this;
    const { size } = outbox;
    if (snapshot) this.journalLeft = Math.max(JOURNAL_LENGTH, snapshot.length);
    this.isSnapshotDue = false;
    this.moves = [];
    const settings = (): string => new TextDecoder().decode(this.settingsJson);
    return {
      change: { code, keepMs: this.keepMs, settings, snapshot, moves: snapshot ? [] : moves },
      deliver: () => outbox.deliver(size),
    };
  }

  /** Says so at once, and stops the clocks. What it has yet to say waits for `resume`. */
  pause(now: number): void {
    const { outbox } = this;
    const isStored = outbox.size === 0;
    outbox.direct.send(this.audience.everyone, serialise({ type: 'paused' }));
    this.reach.isPaused = true;
    this.table.governClocks(now);
    // An older client knows no pause, but can stop its countdown.
    if (isStored) outbox.deliver(outbox.size);
  }

  resume(now: number): void {
    this.reach.isPaused = false;
    this.outbox.send(this.audience.everyone, serialise({ type: 'resumed' }));
    this.table.governClocks(now);
  }

  /** It goes on elsewhere. Returns those who must look for it. */
  abandon(): Peer[] {
    this.outbox.discard();
    this.onChange = () => {};
    return this.audience.everyone;
  }

  noteChange(): void {
    this.isSnapshotDue = true;
    this.onChange();
  }

  override join(peer: Peer, message: Message<'join'>, now: number): void {
    if (this.wasRestored && this.knows(message.token) && this.table.isBehind(message))
      throw new OnlineError(
        'seat-lost',
        'The server has lost the latest moves of this match, so it cannot go on. Open a new room.',
      );
    super.join(peer, { ...message, token: this.disguise(message.token) }, now);
    if (this.reach.isPaused) this.outbox.direct.send([peer], serialise({ type: 'paused' }));
    if (message.screen) return;
    for (const member of this.roster.members)
      member.missedUntil = Math.min(member.missedUntil, now + STRAGGLER_MS);
  }

  override receive(peer: Peer, message: ClientMessage, now: number): Reception {
    const member = this.roster.on(peer);
    if (!member || (message.type !== 'seal' && message.type !== 'show'))
      return super.receive(peer, message, now);
    this.isDealing = true;
    try {
      const reception = this.obey(member, message, now);
      if (reception !== 'taken') return reception;
      // The end of a match may draw a lot, which would not come out the same again.
      if (member.sat?.dealer.isOver) this.noteChange();
      else this.journal([now, member.id, message]);
      return reception;
    } finally {
      this.isDealing = false;
    }
  }

  override afterNews(action: () => void): void {
    if (this.outbox.size + this.moves.length === 0 || this.reach.isPaused) action();
    else {
      this.outbox.hold(action);
      this.onChange();
    }
  }

  override welcomeOrigin(origin: string): void {
    if (!this.origins.includes(origin)) this.noteChange();
    super.welcomeOrigin(origin);
  }

  override close(why: OnlineError): void {
    super.close(why);
    this.isClosed = true;
    this.onChange();
  }

  protected override memberWith(token: string): RoomMember<Peer> | undefined {
    return super.memberWith(this.disguise(token));
  }

  private get keepMs(): number {
    if (this.isClosed) return 0;
    return this.isPlaying ? MATCH_KEEP_MS + 1000 * this.settings.turnTime : EMPTY_ROOM_MS;
  }

  /** Whoever reads the store must not be able to take a seat. */
  private disguise(token: string): string {
    return this.outbox.sha256Hex(token);
  }

  private journal(move: Move): void {
    const text = JSON.stringify(move);
    this.moves.push(text);
    this.journalLeft -= text.length;
    this.isSnapshotDue ||= this.journalLeft < 0;
    // Nobody hears of a hand before the last, so it can go with the next write.
    this.onChange(this.outbox.size > 0);
  }

  private save(now: number): Snapshot {
    return {
      at: now,
      table: this.table.save(),
      roster: this.roster.save(now),
      host: this.host?.id,
      emptySince: this.emptySince,
      hasHadScreen: this.audience.hasHadScreen,
      origins: this.origins,
    };
  }

  private load({ table, roster, host, emptySince, hasHadScreen, origins }: Snapshot): void {
    this.roster.load(roster, this.table.load(table));
    this.host = this.roster.members.find(({ id }) => id === host);
    this.emptySince = emptySince;
    this.audience.hasHadScreen = hasHadScreen;
    this.origins = origins;
    this.wasRestored = true;
  }

  private replay([at, id, message]: Move): void {
    const member = this.roster.members.find((each) => each.id === id);
    if (!member || this.obey(member, message, at) !== 'taken')
      throw new RangeError('a stored move does not fit its match');
  }

  /** The clocks wait for those who were here, as long as an empty room would. */
  private goOn(leftAt: number, now: number): void {
    this.table.putOffDeadlines(now - leftAt);
    this.emptySince += now - leftAt;
    for (const member of this.roster.members) {
      member.awaySince += now - leftAt;
      if (member.missedUntil === 0) continue;
      member.awaySince = now;
      member.missedUntil = now + EMPTY_ROOM_MS;
      this.emptySince = now;
    }
    this.table.governClocks(now);
  }
}
