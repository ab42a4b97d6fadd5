import { checkName, uniqueName } from '../../text/names.ts';
import { checkFeatures, featuresNeeded } from '../features.ts';
import {
  type ClientMessage,
  MAX_MEMBERS,
  type Message,
  OnlineError,
  PROTOCOL_VERSION,
  type ServerMessage,
  serialise,
} from '../protocol.ts';
import { type RoomSettings, settingsToJson } from '../settings.ts';
import { Dealer, type Reception } from './dealer.ts';

export const EMPTY_ROOM_MS = 10 * 60_000;
/** How long a place is held for a guest who is away between matches. */
export const HELD_PLACE_MS = 2 * 60_000;
const RECONNECT_MS = 8000;

/** All that a room knows of the world. A `Peer` is whatever stands for one connection. */
export interface RoomTools<Peer> {
  send(peers: readonly Peer[], text: string): void;
  dismiss(peer: Peer, why: OnlineError): void;
  freshMatchId(): string;
  sha256Hex(text: string): string;
}

interface RoomMember<Peer> {
  readonly id: number;
  readonly token: string;
  readonly name: string;
  readonly bot: string | null;
  peer: Peer | null;
  awaySince: number;
  ready: boolean;
  /** Its latest match as a player, kept so that it can still learn the end of it. */
  sat: { readonly dealer: Dealer; readonly seat: number } | null;
}

/** Who is in a room, and when a match starts: a state machine with no socket, clock or timer. */
export class Room<Peer> {
  /** What every client must be able to do. */
  readonly features: readonly string[];
  /** In order of arrival. The first is the host. */
  private members: RoomMember<Peer>[] = [];
  private peers: Peer[] = [];
  private dealer: Dealer | null = null;
  private lastId = 0;
  private emptySince: number;

  constructor(
    readonly settings: RoomSettings,
    private readonly tools: RoomTools<Peer>,
    now: number,
  ) {
    this.features = featuresNeeded(settings);
    this.emptySince = now;
  }

  get names(): string[] {
    return this.members.map(({ name }) => name);
  }

  get isPlaying(): boolean {
    return this.dealer?.isOver === false;
  }

  /** Roughly the bytes that its matches hold. */
  get weight(): number {
    const dealers = new Set([this.dealer, ...this.members.map(({ sat }) => sat?.dealer)]);
    return [...dealers].reduce((sum, dealer) => sum + (dealer?.weight ?? 0), 0);
  }

  /** Whether closing now would cut a match short, or keep its end from one who is reconnecting. */
  isNeeded(now: number): boolean {
    const isReconnecting = this.members.some(
      ({ peer, awaySince }) => !peer && now - awaySince < RECONNECT_MS,
    );
    return isReconnecting || (this.isPlaying && this.peers.length > 0);
  }

  hasExpired(now: number): boolean {
    if (this.peers.length > 0) return false;
    const allLeft = this.lastId > 0 && this.members.length === 0;
    return allLeft || (!this.isPlaying && now - this.emptySince >= EMPTY_ROOM_MS);
  }

  knows(token: string): boolean {
    return this.members.some((member) => member.token === token);
  }

  /** Lets a newcomer in, or gives a known token its place back. Throws where there is no place. */
  join(peer: Peer, message: Message<'join'>, now: number): void {
    checkFeatures(this.features, message.features);
    const member =
      this.members.find(({ token }) => token === message.token) ?? this.admit(message, now);
    const replaced = member.peer;
    member.peer = peer;
    if (replaced)
      this.tools.dismiss(
        replaced,
        new OnlineError('replaced', 'Your seat is now being played from elsewhere.'),
      );

    const send = (reply: ServerMessage): void => this.tools.send([peer], serialise(reply));
    send({
      type: 'welcome',
      protocol: PROTOCOL_VERSION,
      you: member.id,
      settings: settingsToJson(this.settings),
    });
    this.announce(now);
    this.retell(peer, member, message);
    const running = this.isPlaying ? this.dealer : null;
    const msLeft = running && Math.max(0, Math.round(running.deadline - now));
    send({ type: 'synced', sealed: running?.sealedSeats ?? [], msLeft });
    this.startIfDue(now);
  }

  /** Sends what a member missed of its own latest match, and of the one to be watched. */
  private retell(peer: Peer, { sat }: RoomMember<Peer>, { match, seen }: Message<'join'>): void {
    const watched = this.isPlaying || this.dealer?.number === match ? this.dealer : null;
    for (const dealer of new Set([sat?.dealer, watched])) {
      if (!dealer || dealer.number < match) continue;
      const missed = dealer.eventsAfter(dealer.number === match ? seen : 0);
      if (!missed && !dealer.isOver) {
        throw new OnlineError(
          'seat-lost',
          'Your copy of this match is lost, so you cannot go on with it.',
        );
      }
      for (const event of missed ?? []) this.tools.send([peer], event);
    }
  }

  receive(peer: Peer, message: ClientMessage, now: number): Reception {
    const member = this.memberOn(peer);
    if (!member) return 'stale';
    const { sat } = member;
    switch (message.type) {
      case 'seal':
        return sat?.dealer.seal(sat.seat, message, now) ?? 'out-of-turn';
      case 'show':
        return sat?.dealer.show(sat.seat, message, now) ?? 'out-of-turn';
      case 'again':
        if (member.ready || sat?.dealer.isOver === false) return 'stale';
        member.ready = true;
        this.announce(now);
        this.startIfDue(now);
        return 'taken';
      case 'start':
        if (member !== this.members[0]) return 'out-of-turn';
        return this.start(
          this.members.filter((each) => each.ready && each.peer).slice(0, this.settings.players),
          now,
        )
          ? 'taken'
          : 'stale';
      case 'leave':
        this.remove(peer, 'left', now);
        return 'taken';
      default:
        return 'out-of-turn';
    }
  }

  /** For good: a seat in a match is forfeited. */
  remove(peer: Peer, reason: 'left' | 'dropped', now: number): void {
    const member = this.memberOn(peer);
    if (!member) return;
    member.sat?.dealer.forfeit(member.sat.seat, reason, now);
    this.members = this.members.filter((other) => other !== member);
    this.announce(now);
    this.startIfDue(now);
  }

  /** For now: the place is held. */
  disconnect(peer: Peer, now: number): void {
    const member = this.memberOn(peer);
    if (!member) return;
    member.peer = null;
    member.awaySince = now;
    this.announce(now);
  }

  /** `stalledMs` is time in which the server did not run. It counts against no player. */
  tick(now: number, stalledMs = 0): void {
    if (this.dealer) this.dealer.deadline += stalledMs;
    if (this.isPlaying) this.dealer?.tick(now);
    else if (this.peers.length >= 2) this.startIfDue(now);
  }

  close(why: OnlineError): void {
    const { peers } = this;
    this.members = [];
    this.peers = [];
    for (const peer of peers) this.tools.dismiss(peer, why);
  }

  private memberOn(peer: Peer): RoomMember<Peer> | undefined {
    return this.members.find((member) => member.peer === peer);
  }

  private holdsPlace(member: RoomMember<Peer>, now: number): boolean {
    const heldFor = member === this.members[0] ? EMPTY_ROOM_MS : HELD_PLACE_MS;
    return (
      member.peer !== null ||
      member.sat?.dealer.isOver === false ||
      now - member.awaySince < heldFor
    );
  }

  private admit({ token, name, bot }: Message<'join'>, now: number): RoomMember<Peer> {
    const wanted = checkName(name);
    const capacity = this.settings.ending.kind === 'elimination' ? MAX_MEMBERS : 2;
    if (this.members.length >= capacity)
      this.members = this.members.filter((each) => this.holdsPlace(each, now));
    if (this.members.length >= capacity)
      throw new OnlineError('full', `This room is full. ${this.wayIn()}`);
    const identity = { id: ++this.lastId, token, name: uniqueName(wanted, this.names), bot };
    const member = { ...identity, peer: null, awaySince: now, ready: true, sat: null };
    this.members.push(member);
    return member;
  }

  private wayIn(): string {
    const isHeld = !this.isPlaying && this.members.some(({ peer }) => peer === null);
    return isHeld
      ? 'A place is held for someone who is away; try again in two minutes.'
      : 'Ask its host for a new one.';
  }

  private announce(now: number): void {
    this.peers = this.members.map(({ peer }) => peer).filter((peer) => peer !== null);
    this.emptySince = now;
    const members = this.members.map(({ id, name, bot, peer, ready }) => ({
      id,
      name,
      bot,
      connected: peer !== null,
      ready,
    }));
    this.tools.send(this.peers, serialise({ type: 'members', members }));
  }

  /** Those whom the next match would seat. */
  private contenders(now: number): RoomMember<Peer>[] {
    const seats = this.settings.players;
    // Who holds a seat and has not answered yet keeps it from those who came later.
    const holders = this.members.filter((each) => this.holdsPlace(each, now)).slice(0, seats);
    return holders.filter(({ ready }) => ready);
  }

  /** The first match waits for a full table; a rematch, for all who are still here. */
  private startIfDue(now: number): void {
    const contenders = this.contenders(now);
    const allAgree =
      this.dealer !== null && this.members.every(({ ready, peer }) => ready || peer === null);
    const isDue = contenders.length === this.settings.players || allAgree;
    if (isDue && contenders.every(({ peer }) => peer !== null)) this.start(contenders, now);
  }

  private start(seated: readonly RoomMember<Peer>[], now: number): boolean {
    if (this.isPlaying || seated.length < 2) return false;
    const players = seated.map(({ id, name, bot }) => ({ member: id, name, bot }));
    const number = (this.dealer?.number ?? 0) + 1;
    const opening = {
      type: 'match',
      number,
      id: this.tools.freshMatchId(),
      startedAt: new Date(now).toISOString(),
      players,
    } as const;
    const broadcast = (text: string): void => this.tools.send(this.peers, text);
    const dealer = new Dealer(
      this.settings,
      opening,
      { broadcast, sha256Hex: this.tools.sha256Hex },
      now,
    );
    this.dealer = dealer;
    for (const [index, member] of seated.entries()) {
      member.ready = false;
      member.sat = { dealer, seat: index + 1 };
    }
    this.announce(now);
    return true;
  }
}
