import type { RoomScore } from '../../messages/room.ts';
import { checkFeatures, featuresNeeded } from '../features.ts';
import {
  type ClientMessage,
  MAX_MEMBERS,
  type Message,
  type OnlineError,
  seatReplaced,
  serialise,
} from '../protocol.ts';
import { addToScore } from '../score.ts';
import { MAX_PATIENCE, patienceFor, type RoomSettings, settingsToJson } from '../settings.ts';
import { Dealer, type Reception } from './dealer.ts';
import { missedEvents, welcome } from './greeting.ts';
import { Reach } from './reach.ts';
import { type RoomMember, Roster, removedByHost } from './roster.ts';
import type { RoomTools } from './tools.ts';

const EMPTY_ROOM_MS = 10 * 60_000;
/** One who hangs up is not trying to get back, unless it is to reload the page. */
const RELOAD_SECONDS = 8;

/** Starts a room's matches and passes on its messages: a state machine with no socket or clock. */
export class Room<Peer> {
  /** What every client must be able to do. */
  readonly features: readonly string[];
  readonly reach: Reach<Peer>;
  /** Whether the match waits for a player whom a tunnel has cut off. */
  isCutOff = false;
  private readonly roster: Roster<Peer>;
  /** As last announced. */
  private host: RoomMember<Peer> | undefined;
  private peers: Peer[] = [];
  private dealer: Dealer | null = null;
  private score: RoomScore = [];
  private emptySince: number;
  /** The deadline of a stopped clock, as last told. Clients count down anew in each phase. */
  private toldStop: number | null = null;
  private serialisedSettings: Uint8Array | undefined;

  constructor(
    readonly settings: RoomSettings,
    private readonly tools: RoomTools<Peer>,
    now: number,
    /** Whether its address can change, as a tunnel's does. */
    readonly mayMove = false,
  ) {
    this.features = featuresNeeded(settings);
    this.roster = new Roster(settings.ending.kind === 'elimination' ? MAX_MEMBERS : 2);
    this.reach = new Reach(this.roster);
    this.emptySince = now;
  }

  get names(): string[] {
    return this.roster.listed(this.host).map(({ name }) => name);
  }

  whyFull(now: number): string | undefined {
    return this.roster.whyFull(now);
  }

  get isPlaying(): boolean {
    return this.dealer?.isOver === false;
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
    const dealers = new Set([this.dealer, ...this.roster.members.map(({ sat }) => sat?.dealer)]);
    return [...dealers].reduce(
      (sum, dealer) => sum + (dealer?.weight ?? 0),
      this.serialisedSettings?.length ?? 0,
    );
  }

  /** Whether closing now would cut a match short, or keep its end from one of its players. */
  isNeeded(now: number): boolean {
    // A client that names no patience never says `done`, so an open socket has to do.
    const isOwed = this.roster.members.some(
      ({ sat, peer, patience, triesUntil }) =>
        sat?.hasResult === false && (peer ? patience !== undefined : now < triesUntil),
    );
    return isOwed || (this.isPlaying && this.peers.length > 0);
  }

  hasExpired(now: number): boolean {
    if (this.peers.length > 0) return false;
    return (
      this.roster.hasEveryoneLeft || (!this.isPlaying && now - this.emptySince >= EMPTY_ROOM_MS)
    );
  }

  knows(token: string): boolean {
    return this.roster.withToken(token) !== undefined;
  }

  /** Lets a newcomer in, or gives a known token its place back. Throws where there is no place. */
  join(peer: Peer, message: Message<'join'>, now: number): void {
    checkFeatures(this.features, message.features);
    const member = this.reach.readmit(message.token) ?? this.roster.admit(message, now);
    const replaced = member.peer;
    member.peer = peer;
    member.patience = message.patience;
    if (replaced) this.tools.dismiss(replaced, seatReplaced());

    welcome(this.tools, peer, member.id, this);
    this.announce(now);
    for (const event of missedEvents(member, this.dealer, message)) this.tools.send([peer], event);
    this.sync([peer], now);
    this.governClock(now);
    this.startIfDue(now);
  }

  /** That socket has answered a ping. */
  hear(peer: Peer): void {
    const member = this.roster.on(peer);
    if (member) this.reach.hear(member);
  }

  receive(peer: Peer, message: ClientMessage, now: number): Reception {
    const member = this.roster.on(peer);
    if (!member) return 'stale';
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
        this.remove(peer, 'left', now);
        return 'taken';
      default:
        return 'out-of-turn';
    }
  }

  /** For good: a seat in a match is forfeited. */
  remove(peer: Peer, reason: 'left' | 'dropped', now: number): void {
    const member = this.roster.on(peer);
    if (!member) return;
    member.sat?.dealer.forfeit(member.sat.seat, reason, now);
    this.roster.remove(member);
    this.takeStock(now);
  }

  /** For now: the place is held. `hasHungUp` is for a socket that was closed rather than cut. */
  disconnect(peer: Peer, now: number, hasHungUp = false): void {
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
    if (this.dealer) this.dealer.clock.deadline += stalledMs;
    this.governClock(now);
    if (this.isPlaying) this.dealer?.tick(now, this.reach.provenAt);
    else if (this.peers.length >= 2) this.startIfDue(now);
    const isHostAway = this.peers.length > 0 && !this.host?.peer;
    if (isHostAway && this.roster.host(now) !== this.host) this.announce(now);
  }

  close(why: OnlineError): void {
    const { peers } = this;
    this.roster.members = [];
    this.peers = [];
    for (const peer of peers) this.tools.dismiss(peer, why);
  }

  private sync(peers: readonly Peer[], now: number): void {
    const running = this.isPlaying ? this.dealer : null;
    const [sealed, msLeft] = [running?.sealedSeats ?? [], running?.clock.msLeft(now) ?? null];
    this.tools.send(peers, serialise({ type: 'synced', sealed, msLeft, score: this.score }));
  }

  private governClock(now: number): void {
    const dealer = this.isPlaying ? this.dealer : null;
    this.isCutOff = dealer !== null && this.reach.govern(dealer, now);
    const stop = dealer?.clock.isStopped ? dealer.clock.deadline : null;
    if (dealer && stop !== this.toldStop) this.sync(this.peers, now);
    this.toldStop = stop;
    dealer?.holdSeals(this.isCutOff, now);
  }

  private takeWish(member: RoomMember<Peer>, now: number): Reception {
    const { sat } = member;
    if (member.ready || sat?.dealer.isOver === false) return 'stale';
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
    unwanted.sat?.dealer.forfeit(unwanted.sat.seat, 'left', now);
    this.roster.expel(unwanted);
    this.takeStock(now);
    return true;
  }

  private takeStock(now: number): void {
    this.announce(now);
    this.startIfDue(now);
  }

  private announce(now: number): void {
    this.peers = this.roster.members.map(({ peer }) => peer).filter((peer) => peer !== null);
    this.emptySince = now;
    this.host = this.roster.host(now);
    if (this.host) this.host.hasHosted = true;
    this.tools.send(
      this.peers,
      serialise({ type: 'members', members: this.roster.listed(this.host) }),
    );
  }

  /** The first match waits for a full table; a rematch, for all who are still expected. */
  private startIfDue(now: number): void {
    const expected = this.roster.expected(now);
    // Who holds a seat and has not answered yet keeps it from those who came later.
    const contenders = expected.slice(0, this.settings.players);
    const isDue = contenders.length === this.settings.players || this.dealer !== null;
    if (isDue && contenders.every(({ ready, peer }) => ready && peer)) this.start(contenders, now);
  }

  private start(seated: readonly RoomMember<Peer>[], now: number): boolean {
    if (this.isPlaying || seated.length < 2) return false;
    const players = seated.map(({ id, name, bot }) => ({ member: id, name, bot }));
    const opening = {
      type: 'match',
      number: (this.dealer?.number ?? 0) + 1,
      id: this.tools.freshMatchId(),
      startedAt: new Date(now).toISOString(),
      players,
    } as const;
    const dealer = new Dealer(
      this.settings,
      opening,
      {
        broadcast: (text) => this.tools.send(this.peers, text),
        sha256Hex: this.tools.sha256Hex,
        keepsWholeLog: this.mayMove,
        onEnd: (result) => {
          this.score = addToScore(this.score, { players, ...result });
        },
      },
      now,
    );
    this.dealer = dealer;
    for (const [index, member] of seated.entries()) {
      member.ready = false;
      member.sat = { dealer, seat: index + 1, hasResult: false };
    }
    this.announce(now);
    return true;
  }
}
