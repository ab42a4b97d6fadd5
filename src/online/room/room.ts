import { checkName, uniqueName } from '../../text/names.ts';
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

/** All that a room knows of the world. A `Line` is whatever stands for one connection. */
export interface RoomTools<Line> {
  send(lines: readonly Line[], text: string): void;
  dismiss(line: Line, why: OnlineError): void;
  freshMatchId(): string;
  sha256Hex(text: string): string;
}

interface Occupant<Line> {
  readonly id: number;
  readonly token: string;
  readonly name: string;
  readonly bot: string | null;
  line: Line | null;
  awaySince: number;
  ready: boolean;
  /** Its latest match as a player, kept so that it can still learn the end of it. */
  sat: { readonly dealer: Dealer; readonly seat: number } | null;
}

/** A room as a state machine: who is in it, and when a match starts. It has no socket, clock or timer of its own. */
export class Room<Line> {
  readonly settings: RoomSettings;
  private readonly tools: RoomTools<Line>;
  /** In order of arrival. The first is the host. */
  private occupants: Occupant<Line>[] = [];
  private lines: Line[] = [];
  private dealer: Dealer | null = null;
  private lastId = 0;
  private emptySince: number;

  constructor(settings: RoomSettings, tools: RoomTools<Line>, now: number) {
    this.settings = settings;
    this.tools = tools;
    this.emptySince = now;
  }

  get names(): string[] {
    return this.occupants.map(({ name }) => name);
  }

  get isPlaying(): boolean {
    return this.dealer?.isOver === false;
  }

  /** Roughly the bytes that its matches hold. */
  get weight(): number {
    const dealers = new Set([this.dealer, ...this.occupants.map(({ sat }) => sat?.dealer)]);
    return [...dealers].reduce((sum, dealer) => sum + (dealer?.weight ?? 0), 0);
  }

  /** Whether closing now would cut a match short, or keep its end from someone who is just reconnecting. */
  isNeeded(now: number): boolean {
    const isReconnecting = this.occupants.some(({ line, awaySince }) => !line && now - awaySince < RECONNECT_MS);
    return isReconnecting || (this.isPlaying && this.lines.length > 0);
  }

  hasExpired(now: number): boolean {
    if (this.lines.length > 0) return false;
    const allLeft = this.lastId > 0 && this.occupants.length === 0;
    return allLeft || (!this.isPlaying && now - this.emptySince >= EMPTY_ROOM_MS);
  }

  knows(token: string): boolean {
    return this.occupants.some((occupant) => occupant.token === token);
  }

  /** Lets a newcomer in, or gives a known token its place back. Throws where there is no place. */
  join(line: Line, message: Message<'join'>, now: number): void {
    const occupant = this.occupants.find(({ token }) => token === message.token) ?? this.admit(message, now);
    const replaced = occupant.line;
    occupant.line = line;
    if (replaced)
      this.tools.dismiss(replaced, new OnlineError('replaced', 'Your seat is now being played from elsewhere.'));

    const send = (reply: ServerMessage): void => this.tools.send([line], serialise(reply));
    send({ type: 'welcome', protocol: PROTOCOL_VERSION, you: occupant.id, settings: settingsToJson(this.settings) });
    this.announce(now);
    const running = this.isPlaying ? this.dealer : null;
    const watched = running ?? (this.dealer?.number === message.match ? this.dealer : null);
    for (const dealer of new Set([occupant.sat?.dealer, watched])) {
      if (!dealer || dealer.number < message.match) continue;
      const missed = dealer.eventsAfter(dealer.number === message.match ? message.seen : 0);
      if (!missed && dealer.isOver) continue;
      if (!missed) throw new OnlineError('seat-lost', 'Your copy of this match is lost, so you cannot go on with it.');
      for (const event of missed) this.tools.send([line], event);
    }
    const msLeft = running && Math.max(0, Math.round(running.deadline - now));
    send({ type: 'synced', sealed: running?.sealedSeats ?? [], msLeft });
    this.startIfDue(now);
  }

  receive(line: Line, message: ClientMessage, now: number): Reception {
    const occupant = this.occupantOn(line);
    if (!occupant) return 'stale';
    const { sat } = occupant;
    switch (message.type) {
      case 'seal':
        return sat?.dealer.seal(sat.seat, message, now) ?? 'out-of-turn';
      case 'show':
        return sat?.dealer.show(sat.seat, message, now) ?? 'out-of-turn';
      case 'again':
        if (occupant.ready || sat?.dealer.isOver === false) return 'stale';
        occupant.ready = true;
        this.announce(now);
        this.startIfDue(now);
        return 'taken';
      case 'start':
        if (occupant !== this.occupants[0]) return 'out-of-turn';
        return this.start(this.occupants.filter((each) => each.ready && each.line).slice(0, this.settings.players), now)
          ? 'taken'
          : 'stale';
      case 'leave':
        this.remove(line, 'left', now);
        return 'taken';
      default:
        return 'out-of-turn';
    }
  }

  /** For good: a seat in a match is forfeited. */
  remove(line: Line, reason: 'left' | 'dropped', now: number): void {
    const occupant = this.occupantOn(line);
    if (!occupant) return;
    occupant.sat?.dealer.forfeit(occupant.sat.seat, reason, now);
    this.occupants = this.occupants.filter((other) => other !== occupant);
    this.announce(now);
    this.startIfDue(now);
  }

  /** For now: the place is held. */
  disconnect(line: Line, now: number): void {
    const occupant = this.occupantOn(line);
    if (!occupant) return;
    occupant.line = null;
    occupant.awaySince = now;
    this.announce(now);
  }

  /** `stalledMs` is time in which the server did not run, and so could hear nobody. It counts against no player. */
  tick(now: number, stalledMs = 0): void {
    if (this.dealer) this.dealer.deadline += stalledMs;
    if (this.isPlaying) this.dealer?.tick(now);
    else if (this.lines.length >= 2) this.startIfDue(now);
  }

  close(why: OnlineError): void {
    const { lines } = this;
    this.occupants = [];
    this.lines = [];
    for (const line of lines) this.tools.dismiss(line, why);
  }

  private occupantOn(line: Line): Occupant<Line> | undefined {
    return this.occupants.find((occupant) => occupant.line === line);
  }

  private holdsPlace(occupant: Occupant<Line>, now: number): boolean {
    const heldFor = occupant === this.occupants[0] ? EMPTY_ROOM_MS : HELD_PLACE_MS;
    return occupant.line !== null || occupant.sat?.dealer.isOver === false || now - occupant.awaySince < heldFor;
  }

  private admit({ token, name, bot }: Message<'join'>, now: number): Occupant<Line> {
    const wanted = checkName(name);
    const capacity = this.settings.ending.kind === 'elimination' ? MAX_MEMBERS : 2;
    if (this.occupants.length >= capacity) this.occupants = this.occupants.filter((each) => this.holdsPlace(each, now));
    if (this.occupants.length >= capacity) throw new OnlineError('full', `This room is full. ${this.wayIn()}`);
    const identity = { id: ++this.lastId, token, name: uniqueName(wanted, this.names), bot };
    const occupant = { ...identity, line: null, awaySince: now, ready: true, sat: null };
    this.occupants.push(occupant);
    return occupant;
  }

  private wayIn(): string {
    const isHeld = !this.isPlaying && this.occupants.some(({ line }) => line === null);
    return isHeld
      ? 'A place is held for someone who is away; try again in two minutes.'
      : 'Ask its host for a new one.';
  }

  private announce(now: number): void {
    this.lines = this.occupants.map(({ line }) => line).filter((line) => line !== null);
    this.emptySince = now;
    const members = this.occupants.map(({ id, name, bot, line, ready }) => ({
      id,
      name,
      bot,
      connected: line !== null,
      ready,
    }));
    this.tools.send(this.lines, serialise({ type: 'members', members }));
  }

  /** Those whom the next match would seat. */
  private contenders(now: number): Occupant<Line>[] {
    const seats = this.settings.players;
    // Who holds a seat and has not answered yet keeps it from those who came later.
    const holders = this.occupants.filter((each) => this.holdsPlace(each, now)).slice(0, seats);
    return holders.filter(({ ready }) => ready);
  }

  /** The first match waits for a full table; a rematch, for all who are still here. */
  private startIfDue(now: number): void {
    const contenders = this.contenders(now);
    const allAgree = this.dealer !== null && this.occupants.every(({ ready, line }) => ready || line === null);
    const isDue = contenders.length === this.settings.players || allAgree;
    if (isDue && contenders.every(({ line }) => line !== null)) this.start(contenders, now);
  }

  private start(seated: readonly Occupant<Line>[], now: number): boolean {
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
    const broadcast = (text: string): void => this.tools.send(this.lines, text);
    const dealer = new Dealer(this.settings, opening, { broadcast, sha256Hex: this.tools.sha256Hex }, now);
    this.dealer = dealer;
    for (const [index, occupant] of seated.entries()) {
      occupant.ready = false;
      occupant.sat = { dealer, seat: index + 1 };
    }
    this.announce(now);
    return true;
  }
}
