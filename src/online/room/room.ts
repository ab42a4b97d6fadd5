import { checkFeatures, FEATURES, featuresNeeded } from '../features.ts';
import {
  type ClientMessage,
  type Message,
  type OnlineError,
  seatReplaced,
  serialise,
} from '../protocol.ts';
import { MAX_PATIENCE, patienceFor, type RoomSettings, settingsToJson } from '../settings.ts';
import { Audience, type Viewer } from './audience.ts';
import type { Reception } from './dealer.ts';
import { missedEvents, welcome } from './greeting.ts';
import { Reach } from './reach.ts';
import { isEngaged, type RoomMember, Roster, removedByHost } from './roster.ts';
import { Table } from './table.ts';
import type { RoomTools } from './tools.ts';

export const EMPTY_ROOM_MS = 10 * 60_000;
/** One who hangs up is not trying to get back, unless it is to reload the page. */
const RELOAD_SECONDS = 8;
const ORIGINS = 8;

/** Starts a room's matches and passes on its messages: a state machine with no socket or clock. */
export class Room<Peer> {
  /** What every client must be able to do. */
  readonly features: readonly string[];
  readonly reach: Reach<Peer>;
  /** Where our page has been seen to look into this room from, the latest last. */
  origins: readonly string[] = [];
  protected readonly roster: Roster<Peer>;
  /** As last announced. */
  protected host: RoomMember<Peer> | undefined;
  protected readonly audience: Audience<Peer>;
  protected readonly table: Table<Peer>;
  /** How many members are connected. A screen keeps no room open. */
  private present = 0;
  protected emptySince: number;
  private serialisedSettings: Uint8Array | undefined;

  constructor(
    readonly settings: RoomSettings,
    private readonly tools: RoomTools<Peer>,
    now: number,
    /** Whether its address can change, as a tunnel's does. */
    readonly mayMove = false,
  ) {
    this.features = featuresNeeded(settings);
    const roster = new Roster<Peer>(settings);
    const [reach, audience] = [new Reach(roster), new Audience(roster)];
    [this.roster, this.reach, this.audience] = [roster, reach, audience];
    this.table = new Table({ settings, tools, roster, reach, audience, mayMove });
    this.emptySince = now;
  }

  get names(): string[] {
    return this.roster.listed(this.host).map(({ name }) => name);
  }

  whyFull(now: number): string | undefined {
    return this.roster.whyFull(now);
  }

  get isPlaying(): boolean {
    return this.table.isPlaying;
  }

  /** Whether a match waits for a player whom a tunnel has cut off. */
  get isCutOff(): boolean {
    return this.table.isCutOff;
  }

  /** Serialised once: they can be megabytes, and never change. */
  get settingsJson(): Uint8Array {
    this.serialisedSettings ??= new TextEncoder().encode(
      JSON.stringify(settingsToJson(this.settings)),
    );
    return this.serialisedSettings;
  }

  /** Roughly the bytes that it has come to hold. */
  get weight(): number {
    return this.table.weight + (this.serialisedSettings?.length ?? 0);
  }

  /** Whether closing now would cut a match short, or keep its end from one of its players. */
  isNeeded(now: number): boolean {
    // A client that names no patience never says `done`, so an open socket has to do.
    const isOwed = this.roster.members.some(
      ({ sat, peer, patience, triesUntil }) =>
        sat?.hasResult === false && (peer ? patience !== undefined : now < triesUntil),
    );
    return isOwed || (this.isPlaying && this.present > 0);
  }

  hasExpired(now: number): boolean {
    if (this.present > 0) return false;
    return (
      this.roster.hasEveryoneLeft || (!this.isPlaying && now - this.emptySince >= EMPTY_ROOM_MS)
    );
  }

  knows(token: string): boolean {
    return this.memberWith(token) !== undefined;
  }

  /** Whether that member has yet to come back since the room itself was out of reach. */
  misses(token: string): boolean {
    return (this.memberWith(token)?.missedUntil ?? 0) > 0;
  }

  /** A browser's socket carries no header of ours, so the page's earlier look speaks for it. */
  welcomeOrigin(origin: string): void {
    if (!this.origins.includes(origin)) this.origins = [...this.origins, origin].slice(-ORIGINS);
  }

  /** Lets a newcomer in, or gives a known token its place back. Throws where there is no place. */
  join(peer: Peer, message: Message<'join'>, now: number): void {
    checkFeatures(this.features, message.features);
    const { features = [] } = message;
    if (message.screen) {
      const screen = this.audience.addScreen(peer, features);
      this.greet(screen, peer, message, now);
      return;
    }
    const { dealer } = this.roster.withToken(message.token)?.sat ?? {};
    if (dealer?.isOver === false) checkFeatures(dealer.features, features);
    const member = this.reach.readmit(message.token) ?? this.roster.admit(message, now);
    const replaced = member.peer;
    member.peer = peer;
    member.patience = message.patience;
    member.features = FEATURES.filter((name) => features.includes(name));
    if (replaced) this.tools.dismiss(replaced, seatReplaced());
    this.greet(member, peer, message, now);
    this.table.governClocks(now);
    this.startIfDue(now);
  }

  /** Acts once clients have been sent all that has happened so far. */
  afterNews(action: () => void): void {
    action();
  }

  /** That socket has answered a ping. */
  hear(peer: Peer): void {
    const member = this.roster.on(peer);
    if (member) this.reach.hear(member);
  }

  receive(peer: Peer, message: ClientMessage, now: number): Reception {
    const member = this.roster.on(peer);
    return member ? this.obey(member, message, now) : 'stale';
  }

  /** For good: a seat in a match is forfeited. */
  remove(peer: Peer, reason: 'left' | 'dropped', now: number): void {
    this.audience.dropScreen(peer);
    const member = this.roster.on(peer);
    if (member) this.release(member, reason, now);
  }

  /** For now: the place is held. `hasHungUp` is for a socket that was closed rather than cut. */
  disconnect(peer: Peer, now: number, hasHungUp = false): void {
    this.audience.dropScreen(peer);
    const member = this.roster.on(peer);
    if (!member) return;
    const patience = Math.min(MAX_PATIENCE, member.patience ?? patienceFor(this.settings));
    member.peer = null;
    member.awaySince = now;
    this.reach.miss(member);
    member.triesUntil = now + 1000 * (hasHungUp ? RELOAD_SECONDS : patience);
    this.announce(now);
  }

  /** `stalledMs` is time in which the server did not run. It counts against no player. */
  tick(now: number, stalledMs = 0): void {
    const wasPlaying = this.isPlaying;
    this.table.putOffDeadlines(stalledMs);
    this.table.tick(now);
    if (!wasPlaying && this.present >= 2) this.startIfDue(now);
    const isHostAway = this.present > 0 && !this.host?.peer;
    if (isHostAway && this.roster.host(now) !== this.host) this.announce(now);
  }

  close(why: OnlineError): void {
    const peers = this.audience.everyone;
    this.roster.members = [];
    this.present = 0;
    for (const peer of peers) this.tools.dismiss(peer, why);
  }

  protected memberWith(token: string): RoomMember<Peer> | undefined {
    return this.roster.withToken(token);
  }

  protected obey(member: RoomMember<Peer>, message: ClientMessage, now: number): Reception {
    const { sat } = member;
    switch (message.type) {
      case 'seal':
        return sat?.dealer.seal(sat.seat, message, now) ?? 'out-of-turn';
      case 'show':
        return sat?.dealer.show(sat.seat, message, now) ?? 'out-of-turn';
      case 'done':
        if (!sat?.dealer.isOver || sat.dealer.number !== message.match || sat.hasResult)
          return 'stale';
        sat.hasResult = true;
        return 'taken';
      case 'again':
        return this.takeWish(member, now);
      case 'start':
      case 'remove':
        // An order may cross with the news that the role has passed on.
        if (member !== this.host) return member.hasHosted ? 'stale' : 'out-of-turn';
        return this.obeyHost(message, now) ? 'taken' : 'stale';
      case 'leave':
        this.release(member, 'left', now);
        return 'taken';
      default:
        return 'out-of-turn';
    }
  }

  private release(member: RoomMember<Peer>, reason: 'left' | 'dropped', now: number): void {
    member.sat?.dealer.forfeit([member.sat.seat], reason, now);
    this.roster.remove(member);
    this.takeStock(now);
  }

  private greet(viewer: Viewer<Peer>, peer: Peer, message: Message<'join'>, now: number): void {
    welcome(this.tools, peer, viewer.id, this);
    if (message.screen) this.listMembers([peer]);
    else this.announce(now);
    for (const event of missedEvents(viewer, this.table, message)) this.tools.send([peer], event);
    this.table.syncViewer(viewer, peer, now);
  }

  private takeWish(member: RoomMember<Peer>, now: number): Reception {
    const { sat } = member;
    if (member.ready || member.noSeat || isEngaged(member)) return 'stale';
    if (sat) sat.hasResult = true;
    member.ready = true;
    this.takeStock(now);
    return 'taken';
  }

  private obeyHost(order: ClientMessage, now: number): boolean {
    const { members } = this.roster;
    if (order.type !== 'remove') {
      const present = members.filter(({ ready, peer }) => ready && peer);
      return this.start(present.slice(0, this.settings.players), now);
    }
    const unwanted = members.find(({ id }) => id === order.member);
    if (!unwanted || unwanted === this.host) return false;
    if (this.isPlaying && !this.reach.mayGiveUpOn(unwanted)) return false;
    if (unwanted.peer) this.tools.dismiss(unwanted.peer, removedByHost());
    unwanted.sat?.dealer.forfeit([unwanted.sat.seat], 'left', now);
    this.roster.expel(unwanted);
    this.takeStock(now);
    return true;
  }

  private takeStock(now: number): void {
    this.announce(now);
    this.startIfDue(now);
  }

  private announce(now: number): void {
    this.present = this.roster.members.filter(({ peer }) => peer !== null).length;
    this.emptySince = now;
    this.host = this.roster.host(now);
    if (this.host) this.host.hasHosted = true;
    this.listMembers(this.audience.everyone);
  }

  private listMembers(peers: readonly Peer[]): void {
    this.tools.send(peers, serialise({ type: 'members', members: this.roster.listed(this.host) }));
  }

  /** The first match waits for a full table; a rematch, for all who are still expected. */
  private startIfDue(now: number): void {
    const expected = this.roster.expected(now).filter(({ noSeat }) => !noSeat);
    // Who holds a seat and has not answered yet keeps it from those who came later.
    const contenders = expected.slice(0, this.settings.players);
    const isDue = contenders.length === this.settings.players || this.table.hasPlayed;
    if (isDue && contenders.every(({ ready, peer }) => ready && peer)) this.start(contenders, now);
  }

  private start(seated: readonly RoomMember<Peer>[], now: number): boolean {
    if (this.isPlaying || seated.length < 2) return false;
    this.table.begin(seated, now);
    this.announce(now);
    return true;
  }
}
