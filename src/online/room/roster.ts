import { ROOM_HAS_MOVED } from '../../messages/room.ts';
import { checkName, uniqueName } from '../../text/names.ts';
import { plural } from '../../text/words.ts';
import { MAX_MEMBERS, type Member, type Message, OnlineError } from '../protocol.ts';
import { isParty, type RoomSettings } from '../settings.ts';
import type { Viewer } from './audience.ts';
import type { Dealer } from './dealer.ts';
import type { Knockout } from './knockout.ts';

/** How long a room waits for someone who is away, before it goes on without them. */
export const GRACE_MS = 15_000;
/** How long one who has played keeps a place that a newcomer wants. */
const PLAYERS_PLACE_MS = 2 * 60_000;
const FOUNDER = 1;

export interface RoomMember<Peer> extends Viewer<Peer> {
  features: readonly string[];
  /** For a host who runs the room and does not play. */
  readonly noSeat: boolean;
  token: string;
  /** After the room's address has changed, and until it is back: a second token, good once. */
  pass: string | null;
  /** Until when the room waits for it, since it was the room that went out of reach. */
  missedUntil: number;
  readonly name: string;
  readonly bot: string | null;
  peer: Peer | null;
  awaySince: number;
  /** The seconds for which its client tries to mend a lost socket, if it has said. */
  patience: number | undefined;
  /** While it is away, until when it may still be trying to get back. */
  triesUntil: number;
  ready: boolean;
  hasHosted: boolean;
  /** Its latest match as a player, kept so that it can still learn the end of it. */
  sat: { readonly dealer: Dealer; readonly seat: number; hasResult: boolean } | null;
  /** The latest that it entered, kept likewise. */
  knockout: Knockout | null;
}

/** A room's matches and knockouts, by number. */
export interface Plays {
  dealerOf(number: number): Dealer;
  knockoutOf(number: number): Knockout;
}

type Lasting = 'id' | 'token' | 'name' | 'bot' | 'features' | 'noSeat' | 'ready' | 'hasHosted';

interface SavedMember extends Pick<RoomMember<unknown>, Lasting> {
  /** Null for one who is here, or is being waited for. */
  readonly awaySince: number | null;
  /** The numbers of its latest match and knockout. */
  readonly match: number | undefined;
  readonly knockout: number | undefined;
}

export interface SavedRoster {
  readonly members: readonly SavedMember[];
  readonly lastId: number;
  readonly expelledTokens: readonly string[];
}

/** Who belongs to a room, who is still expected, and who hosts. */
export class Roster<Peer> {
  /** In order of arrival. */
  members: readonly RoomMember<Peer>[] = [];
  private lastId = 0;
  /** So that one who was away is told, and does not slip back in unasked. */
  private expelledTokens: readonly string[] = [];

  constructor(private readonly settings: RoomSettings) {}

  save(now: number): SavedRoster {
    const members = this.members.map((member) => saveMember(member, now));
    return { members, lastId: this.lastId, expelledTokens: this.expelledTokens };
  }

  load({ members, lastId, expelledTokens }: SavedRoster, plays: Plays): void {
    this.members = members.map((member) => loadMember(member, plays));
    this.lastId = lastId;
    this.expelledTokens = expelledTokens;
  }

  get hasEveryoneLeft(): boolean {
    return this.lastId > 0 && this.members.length === 0;
  }

  /** All but the one who opened the room. */
  get guests(): RoomMember<Peer>[] {
    return this.members.filter(({ id }) => id !== FOUNDER);
  }

  withToken(token: string): RoomMember<Peer> | undefined {
    return this.members.find((member) => member.token === token || member.pass === token);
  }

  on(peer: Peer): RoomMember<Peer> | undefined {
    return this.members.find((member) => member.peer === peer);
  }

  /** Those who are here, or were a moment ago. */
  expected(now: number): RoomMember<Peer>[] {
    return this.members.filter(
      ({ peer, awaySince, missedUntil }) =>
        peer || now < Math.max(awaySince + GRACE_MS, missedUntil),
    );
  }

  /** The first to have come. In that one's absence a person stands in, since a bot starts nothing. */
  host(now: number): RoomMember<Peer> | undefined {
    const expected = this.expected(now);
    return expected.find(({ id, bot }) => id === FOUNDER || !bot) ?? expected[0];
  }

  /** As clients are told it, the host first. */
  listed(host: RoomMember<Peer> | undefined): Member[] {
    return this.members
      .toSorted((a, b) => Number(b === host) - Number(a === host))
      .map(({ id, name, bot, peer, ready, noSeat }) => ({
        id,
        name,
        bot,
        connected: peer !== null,
        ready,
        ...(noSeat && { noSeat }),
      }));
  }

  /** A place is taken from someone who is away only when it is needed. Throws where there is none. */
  admit({ token, name, bot }: Message<'join'>, now: number): RoomMember<Peer> {
    if (this.expelledTokens.includes(token)) throw removedByHost();
    const wanted = checkName(name);
    const refusal = this.whyFull(now);
    if (refusal) throw new OnlineError('full', refusal);
    if (this.isAtCapacity) this.remove(this.leastHeld());
    const names = this.members.map((member) => member.name);
    const noSeat = this.settings.noSeat === true && this.lastId === 0;
    const member = {
      id: ++this.lastId,
      features: [],
      noSeat,
      token,
      pass: null,
      missedUntil: 0,
      name: uniqueName(wanted, names),
      bot,
      peer: null,
      awaySince: now,
      patience: undefined,
      triesUntil: now,
      ready: !noSeat,
      hasHosted: false,
      sat: null,
      knockout: null,
    };
    this.members = [...this.members, member];
    return member;
  }

  remove(member: RoomMember<Peer>): void {
    this.members = this.members.filter((other) => other !== member);
  }

  expel(member: RoomMember<Peer>): void {
    const tokens = [member.token, member.pass].filter((token) => token !== null);
    this.expelledTokens = [...this.expelledTokens, ...tokens].slice(-MAX_MEMBERS);
    this.remove(member);
  }

  /** Why a newcomer would find no place, if they would not. */
  whyFull(now: number): string | undefined {
    if (!this.isAtCapacity) return undefined;
    const seconds = Math.ceil((heldUntil(this.leastHeld()) - now) / 1000);
    if (seconds <= 0) return undefined;
    if (this.members.some(({ pass }) => pass !== null))
      return `This room is full. ${ROOM_HAS_MOVED}`;
    const wayIn = Number.isFinite(seconds)
      ? `A place is held for someone who is away; try again in ${plural(seconds, 'second')}.`
      : 'Ask its host for a new one.';
    const wayBack = this.members.some(({ peer }) => !peer)
      ? ' If you were here before, come back in the same browser, or with the same data folder and name.'
      : '';
    return `This room is full. ${wayIn}${wayBack}`;
  }

  private get isAtCapacity(): boolean {
    if (isParty(this.settings)) return this.members.length >= MAX_MEMBERS;
    return this.members.filter(({ noSeat }) => !noSeat).length >= 2;
  }

  private leastHeld(): RoomMember<Peer> {
    return this.members.reduce((a, b) => (heldUntil(b) < heldUntil(a) ? b : a));
  }
}

function saveMember(member: RoomMember<unknown>, now: number): SavedMember {
  const { id, token, name, bot, features, noSeat, ready, hasHosted } = member;
  const awaySince = member.peer || now < member.missedUntil ? null : member.awaySince;
  const [match, knockout] = [member.sat?.dealer.number, member.knockout?.number];
  return { id, token, name, bot, features, noSeat, ready, hasHosted, awaySince, match, knockout };
}

/** One who was here is missed, since it was the room that went away. */
function loadMember<Peer>(saved: SavedMember, plays: Plays): RoomMember<Peer> {
  const { id, token, name, bot, features, noSeat, ready, hasHosted, awaySince } = saved;
  const dealer = saved.match === undefined ? null : plays.dealerOf(saved.match);
  return {
    id,
    features,
    noSeat,
    token,
    pass: null,
    missedUntil: awaySince === null ? Infinity : 0,
    name,
    bot,
    peer: null,
    awaySince: awaySince ?? 0,
    patience: undefined,
    triesUntil: 0,
    ready,
    hasHosted,
    sat: dealer && { dealer, seat: dealer.members.indexOf(id) + 1, hasResult: false },
    knockout: saved.knockout === undefined ? null : plays.knockoutOf(saved.knockout),
  };
}

/** Whether it is in a match or a knockout that is under way. */
export function isEngaged({ sat, knockout }: RoomMember<unknown>): boolean {
  return sat?.dealer.isOver === false || knockout?.isOver === false;
}

function heldUntil(member: RoomMember<unknown>): number {
  const { peer, sat, noSeat, awaySince, missedUntil } = member;
  if (peer || noSeat || isEngaged(member)) return Infinity;
  return Math.max(missedUntil, awaySince + (sat ? PLAYERS_PLACE_MS : GRACE_MS));
}

export function removedByHost(): OnlineError {
  return new OnlineError('removed', 'The host has removed you from the room.');
}
