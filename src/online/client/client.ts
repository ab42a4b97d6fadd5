import { JankenError } from '../../common/errors.ts';
import type { RoomScore } from '../../messages/room.ts';
import type { MatchRecord, RoundRecord } from '../../record/record.ts';
import { type Hand, nameOf } from '../../rules/rules.ts';
import { FEATURES } from '../features.ts';
import {
  type ClientMessage,
  type MatchEvent,
  type Member,
  type Message,
  OnlineError,
  PROTOCOL_VERSION,
  parseServerMessage,
  type ServerMessage,
} from '../protocol.ts';
import { addToScore } from '../score.ts';
import { areSameSettings, type RoomSettings, settingsFromJson } from '../settings.ts';
import { AuditedMatch } from './audited-match.ts';
import type { ClientMemory, Identity } from './memory.ts';
import { refusalFrom } from './requests.ts';

export type News =
  | { kind: 'members'; before: readonly Member[]; members: readonly Member[] }
  | { kind: 'match' | 'seals'; match: AuditedMatch }
  | { kind: 'sealed'; match: AuditedMatch; seat: number }
  | { kind: 'round'; match: AuditedMatch; number: number; round: RoundRecord; disputed: boolean }
  | { kind: 'over'; match: AuditedMatch; record: MatchRecord }
  | { kind: 'synced' | 'chosen' };

interface ClientTools {
  send(message: ClientMessage): void;
  /** Told of each change before anything that follows is sent, so that it can be stored first. */
  report(news: News): void;
  now(): number;
  /** The seconds for which a lost socket is retried. A host's server waits as long. */
  readonly patience?: number;
}

/** A player's side of the protocol, for terminal and page. It checks all that the server says. */
export class RoomClient {
  you = 0;
  members: readonly Member[] = [];
  match: AuditedMatch | null = null;
  /** Whether we have agreed to sit in the next match. The server cannot seat us otherwise. */
  wantsMatch = true;
  /** When the open phase ends, by our clock. */
  deadline: number | null = null;
  /** False until the server has told us all that we missed. */
  isSynced = false;
  /** The server's count as we joined, and our own from there on. */
  score: RoomScore = [];
  /** Whether we have removed someone since the last match, and so wait for someone else. */
  isMakingRoom = false;
  private sentInRound = 0;
  private matchIds: string[] = [];
  private isInherited: true | undefined;
  private serverTakes: readonly string[] = [];

  constructor(
    readonly settings: RoomSettings,
    private readonly identity: Identity,
    private readonly tools: ClientTools,
    memory?: ClientMemory,
  ) {
    if (memory) this.restore(memory);
  }

  get isHost(): boolean {
    return this.members[0]?.id === this.you;
  }

  get canRemove(): boolean {
    return this.isHost && this.match?.isOver !== false && this.serverTakes.includes('remove');
  }

  get isClockStopped(): boolean {
    return this.isSynced && this.deadline === null && this.match?.isOver === false;
  }

  /** For the host: players for whom the clock is stopped, and without whom a group can play on. */
  get removableInMatch(): Member[] {
    const { match, members } = this;
    if (!match || !this.isHost || !this.isClockStopped) return [];
    const { referee } = match;
    const memberIn = (seat: number): Member | undefined =>
      members.find(({ id }) => id === match.members[seat - 1]);
    const gone = referee.active.filter((seat) => !memberIn(seat));
    return referee.active.flatMap((seat) => {
      const member = memberIn(seat);
      return member?.connected === false && !referee.endsByForfeit([...gone, seat]) ? [member] : [];
    });
  }

  /** How many the host's `start` would seat. */
  get readyCount(): number {
    return Math.min(
      this.settings.players,
      this.members.filter(({ ready, connected }) => ready && connected).length,
    );
  }

  get memory(): ClientMemory {
    const { you, wantsMatch, match, matchIds, isInherited } = this;
    return {
      you,
      wantsMatch,
      events: match?.events ?? [],
      secret: match?.secret ?? null,
      matchIds,
      isInherited,
    };
  }

  /** To be called on each new connection. */
  greet(): void {
    const position = { match: this.match?.number ?? 0, seen: this.match?.events.length ?? 0 };
    this.isSynced = false;
    this.tools.send({
      type: 'join',
      protocol: PROTOCOL_VERSION,
      features: FEATURES,
      patience: this.tools.patience,
      ...this.identity,
      ...position,
    });
  }

  /** Throws an `OnlineError` where the server refuses us, or is caught out. */
  receive(data: string): void {
    try {
      const message = parseServerMessage(data);
      if (message) this.take(message);
    } catch (error) {
      if (!(error instanceof JankenError) || error instanceof OnlineError) throw error;
      throw new OnlineError(
        'dishonest',
        `The server cannot be trusted: ${error.message}. Play on another one.`,
      );
    }
  }

  /** Seals a hand, if one is wanted. A second choice in a round is ignored. */
  choose(hand: Hand): void {
    if (!this.match?.needsHand) return;
    this.match.choose(nameOf(this.settings.rules, hand));
    this.tools.report({ kind: 'chosen' });
    this.sendDue();
  }

  askForRematch(): void {
    if (this.wantsMatch || this.match?.isOver === false) return;
    this.wantsMatch = true;
    this.tools.report({ kind: 'chosen' });
    if (this.isSynced) this.tools.send({ type: 'again' });
  }

  /** The host starts with those who are here. */
  start(): void {
    if (this.isSynced && this.isHost) this.tools.send({ type: 'start' });
  }

  remove(member: number): void {
    if (!this.isSynced) return;
    if (this.canRemove) this.isMakingRoom = true;
    else if (!this.removableInMatch.some(({ id }) => id === member)) return;
    this.tools.send({ type: 'remove', member });
  }

  private take(message: ServerMessage): void {
    const { match, tools } = this;
    switch (message.type) {
      case 'error':
        throw refusalFrom(message.code, message.message);
      case 'welcome':
        this.welcome(message);
        break;
      case 'members': {
        const before = this.members;
        this.members = message.members;
        tools.report({ kind: 'members', before, members: message.members });
        break;
      }
      case 'synced':
        this.sync(message);
        break;
      case 'sealed':
        if (match?.round !== message.round || match.sealedSeats.includes(message.seat)) break;
        match.sealedSeats = [...match.sealedSeats, message.seat];
        tools.report({ kind: 'sealed', match, seat: message.seat });
        break;
      case 'pong':
        break;
      default:
        this.deadline = tools.now() + this.settings.turnTime * 1000;
        this.follow(message);
    }
  }

  private sync({ sealed, msLeft, score }: Message<'synced'>): void {
    const { match, tools } = this;
    this.isSynced = true;
    this.isInherited = undefined;
    this.deadline = msLeft === null ? null : tools.now() + msLeft;
    this.score = score ?? this.score;
    if (match) match.sealedSeats = sealed;
    tools.report({ kind: 'synced' });
    if (this.wantsMatch && !this.members.find(({ id }) => id === this.you)?.ready)
      tools.send({ type: 'again' });
    this.sendDue();
    this.confirmEnd();
  }

  private confirmEnd(): void {
    const { match } = this;
    if (this.isSynced && match?.isOver && match.head.seat && this.serverTakes.includes('done'))
      this.tools.send({ type: 'done', match: match.number });
  }

  private welcome({ you, settings, takes = [] }: Message<'welcome'>): void {
    if (!areSameSettings(this.settings, settingsFromJson(settings)))
      throw new JankenError("it changed the room's settings");
    if (you !== this.you && this.isSeatedInOpenMatch) {
      throw new OnlineError(
        'seat-lost',
        'You were away so long that the match went on without you.',
      );
    }
    // Our place was given away, and to join afresh is to ask for a match.
    if (you !== this.you) this.wantsMatch = true;
    this.you = you;
    this.serverTakes = takes;
  }

  private get isSeatedInOpenMatch(): boolean {
    return this.match !== null && !this.match.isOver && this.match.head.seat !== null;
  }

  private follow(event: MatchEvent): void {
    const { tools } = this;
    if (event.type === 'match') {
      tools.report({ kind: 'match', match: this.begin(event) });
      return;
    }
    const { match } = this;
    if (!match) throw new JankenError('it dealt a round outside any match');
    if (event.type === 'seals') {
      match.takeSeals(event);
      if (!this.isInherited) match.checkOwnSeal();
      tools.report({ kind: 'seals', match });
      this.sendDue();
      return;
    }
    const hadActed = match.due() !== null && this.sentInRound === event.round;
    const round = match.takeResult(event);
    const disputed =
      hadActed &&
      (round.forfeits ?? []).some(
        ({ seat, reason }) => seat === match.head.seat && reason !== 'left',
      );
    if (match.isOver) this.deadline = null;
    tools.report({ kind: 'round', match, number: event.round, round, disputed });
    if (!match.isOver) return;
    this.score = addToScore(this.score, match.record());
    tools.report({ kind: 'over', match, record: match.record() });
    this.confirmEnd();
  }

  private begin(opening: Message<'match'>): AuditedMatch {
    if (this.isSeatedInOpenMatch)
      throw new JankenError('it began a new match before this one had ended');
    const match = new AuditedMatch(this.settings, opening, this.you);
    if (match.head.seat !== null) {
      if (this.matchIds.includes(opening.id)) throw new JankenError('it dealt a match again');
      if (!this.wantsMatch)
        throw new JankenError('it seated you in a match that you did not ask for');
      this.matchIds.push(opening.id);
      this.wantsMatch = false;
    }
    this.match = match;
    this.isMakingRoom = false;
    return match;
  }

  private sendDue(): void {
    const due = this.isSynced ? this.match?.due() : null;
    if (!due) return;
    this.sentInRound = this.match?.round ?? 0;
    this.tools.send(due);
  }

  private restore({ you, wantsMatch, events, secret, matchIds, isInherited }: ClientMemory): void {
    this.isInherited = isInherited || undefined;
    this.you = you;
    for (const event of events) {
      if (event.type === 'match') this.begin(event);
      else if (event.type === 'seals') this.match?.takeSeals(event);
      else this.match?.takeResult(event);
    }
    if (this.match && secret?.round === this.match.round) this.match.secret = secret;
    this.wantsMatch = wantsMatch;
    this.matchIds = [...new Set([...matchIds, ...this.matchIds])];
  }
}
