import type { RoomScore } from '../../messages/room.ts';
import type { RecordResult } from '../../record/record.ts';
import { CROWD } from '../../referee/group-round.ts';
import { type Message, serialise } from '../protocol.ts';
import { addToScore } from '../score.ts';
import { isOpenToWatchers, type RoomSettings } from '../settings.ts';
import { type Audience, canFollow, type Viewer } from './audience.ts';
import { Dealer, type SavedDealer } from './dealer.ts';
import { Knockout, type KnockoutTools, type SavedKnockout, shuffled } from './knockout.ts';
import type { Reach } from './reach.ts';
import type { Plays, RoomMember, Roster } from './roster.ts';
import type { RoomTools } from './tools.ts';

type Players = Message<'match'>['players'];

interface TableSetting<Peer> {
  readonly settings: RoomSettings;
  readonly tools: RoomTools<Peer>;
  readonly roster: Roster<Peer>;
  readonly reach: Reach<Peer>;
  readonly audience: Audience<Peer>;
  readonly mayMove: boolean;
}

export interface SavedTable {
  readonly score: RoomScore;
  readonly matchesOpened: number;
  /** All that the table or a member still holds, in the order in which they opened. */
  readonly dealers: readonly SavedDealer[];
  readonly knockouts: readonly SavedKnockout[];
  /** A match's number. */
  readonly watched: number | undefined;
}

/** What is being played in a room: one match, or a knockout of many. */
export class Table<Peer> {
  score: RoomScore = [];
  /** The latest match that is for all to watch: in a knockout, only its final. */
  watched: Dealer | null = null;
  knockout: Knockout | null = null;
  /** Whether a match waits for a player whom a tunnel has cut off. */
  isCutOff = false;
  private running: readonly Dealer[] = [];
  private matchesOpened = 0;

  constructor(private readonly setting: TableSetting<Peer>) {}

  get isPlaying(): boolean {
    return this.running.length > 0 || this.knockout?.isOver === false;
  }

  get hasPlayed(): boolean {
    return this.matchesOpened > 0;
  }

  /** Roughly the bytes of the matches that it, or any member, still holds. */
  get weight(): number {
    return [...this.held].reduce(
      (sum, each) => sum + (typeof each === 'string' ? each.length : each.weight),
      0,
    );
  }

  save(): SavedTable {
    const { score, matchesOpened } = this;
    const dealers = [...this.held].filter((each) => typeof each !== 'string');
    return {
      score,
      matchesOpened,
      dealers: dealers.sort(byNumber).map((dealer) => dealer.save()),
      knockouts: this.heldKnockouts.sort(byNumber).map((knockout) => knockout.save()),
      watched: this.watched?.number,
    };
  }

  /** Returns what members may refer to. */
  load(saved: SavedTable): Plays {
    const dealers = saved.dealers.map((each) => {
      const dealer = this.dealerFor(each.opening, each.isPublic, 0);
      dealer.load(each);
      return dealer;
    });
    const dealerOf = (number: number): Dealer => withNumber(dealers, number);
    const knockouts = saved.knockouts.map((each) =>
      Knockout.load(each, dealerOf, this.knockoutTools),
    );
    this.score = saved.score;
    this.matchesOpened = saved.matchesOpened;
    this.running = dealers.filter(({ isOver }) => !isOver);
    this.watched = saved.watched === undefined ? null : dealerOf(saved.watched);
    this.knockout = knockouts.at(-1) ?? null;
    return { dealerOf, knockoutOf: (number) => withNumber(knockouts, number) };
  }

  /** Whether a client has heard of more than has happened here. */
  isBehind({ match, seen }: Message<'join'>): boolean {
    const dealer = this.running.find(({ number }) => number === match);
    return match > this.matchesOpened || seen > (dealer?.eventCount ?? seen);
  }

  begin(seated: readonly RoomMember<Peer>[], now: number): void {
    const players = seated.map(({ id, name, bot }) => ({ member: id, name, bot }));
    for (const member of seated) member.ready = false;
    if (this.setting.settings.knockout) this.beginKnockout(seated, players);
    else this.deal(players, true, now);
  }

  /** That much time counts against no player. */
  putOffDeadlines(milliseconds: number): void {
    for (const { clock } of this.running) clock.deadline += milliseconds;
  }

  tick(now: number): void {
    const { reach, roster, audience } = this.setting;
    if (this.knockout?.isOver === false) {
      this.knockout.tick(now, audience.hasScreen || roster.members.some(({ bot }) => bot === null));
      this.forfeitAbsent(now);
    }
    this.governClocks(now);
    for (const dealer of this.running) dealer.tick(now, reach.provenAt);
  }

  governClocks(now: number): void {
    const { reach, audience } = this.setting;
    this.isCutOff = false;
    for (const dealer of this.running) {
      const isWaiting = reach.govern(dealer, now);
      this.isCutOff ||= isWaiting;
      if (dealer.clock.takeNews()) this.sync(audience.of(dealer), dealer, now);
      dealer.holdSeals(isWaiting, now);
    }
  }

  /** Tells one who has just caught up where the round stands. */
  syncViewer(viewer: Viewer<Peer>, peer: Peer, now: number): void {
    this.sync(
      [peer],
      this.running.find((dealer) => canFollow(viewer, dealer)),
      now,
    );
  }

  private sync(peers: readonly Peer[], dealer: Dealer | undefined, now: number): void {
    const [sealed, msLeft] = [dealer?.sealedSeats ?? [], dealer?.clock.msLeft(now) ?? null];
    this.setting.tools.send(
      peers,
      serialise({ type: 'synced', sealed, msLeft, score: this.score }),
    );
  }

  private addToScore(
    players: readonly Players[number][],
    result: Omit<RecordResult, 'outcome'>,
  ): void {
    this.score = addToScore(this.score, { players: [...players], ...result });
  }

  private get heldKnockouts(): Knockout[] {
    const { members } = this.setting.roster;
    const all = new Set([this.knockout, ...members.map(({ knockout }) => knockout)]);
    return [...all].filter((knockout) => knockout !== null);
  }

  private get held(): Set<Dealer | string> {
    const held = new Set(this.heldKnockouts.flatMap(({ log }) => log));
    if (this.watched) held.add(this.watched);
    for (const { sat } of this.setting.roster.members) if (sat) held.add(sat.dealer);
    return held;
  }

  private get knockoutTools(): KnockoutTools {
    const { tools, audience } = this.setting;
    return {
      random: tools.random,
      broadcast: (text) => tools.send(audience.everyone, text),
      deal: (...match) => this.deal(...match),
      onEnd: (entrants, winner) => this.addToScore(entrants, { winner: winner + 1 }),
    };
  }

  private beginKnockout(seated: readonly RoomMember<Peer>[], players: Players): void {
    const { tools } = this.setting;
    const draw = {
      type: 'knockout',
      number: (this.knockout?.number ?? 0) + 1,
      id: tools.freshMatchId(),
      players: shuffled(players, tools.random),
    } as const;
    this.watched = null;
    this.knockout = new Knockout(draw, this.knockoutTools);
    this.knockout.open();
    for (const member of seated) member.knockout = this.knockout;
  }

  /** One who has left a knockout still has matches, and loses each as it opens. */
  private forfeitAbsent(now: number): void {
    const present = new Set(this.setting.roster.members.map(({ id }) => id));
    for (const dealer of this.running) {
      const absent = dealer.members.flatMap((id, index) => (present.has(id) ? [] : [index + 1]));
      dealer.forfeit(absent, 'left', now);
    }
  }

  /** A match takes the newer crowd rule only where it matters, and all in the room know it. */
  private crowdRuleFor(players: Players, now: number): Pick<Message<'match'>, 'crowd'> {
    const { settings, roster } = this.setting;
    const isCrowd =
      settings.ending.kind === 'elimination' &&
      settings.ending.pick !== 'order' &&
      players.length > CROWD;
    const isKnown = roster.expected(now).every(({ features }) => features.includes('crowd'));
    return isCrowd && isKnown ? { crowd: 'last-resort' } : {};
  }

  private deal(players: Players, isPublic: boolean, now: number): Dealer {
    const { tools, roster } = this.setting;
    const opening = {
      type: 'match',
      number: ++this.matchesOpened,
      id: tools.freshMatchId(),
      startedAt: new Date(now).toISOString(),
      players,
      ...this.crowdRuleFor(players, now),
    } as const;
    const dealer = this.dealerFor(opening, isPublic, now);
    dealer.open();
    this.running = [...this.running, dealer];
    if (isPublic) this.watched = dealer;
    for (const member of roster.members) {
      const seat = dealer.members.indexOf(member.id) + 1;
      if (seat > 0) member.sat = { dealer, seat, hasResult: false };
    }
    return dealer;
  }

  private dealerFor(opening: Message<'match'>, isPublic: boolean, now: number): Dealer {
    const { settings, tools, audience, mayMove } = this.setting;
    const dealer: Dealer = new Dealer(
      settings,
      opening,
      {
        isPublic,
        broadcast: (text, from) => tools.send(audience.of(from), text),
        sha256Hex: tools.sha256Hex,
        keepsWholeLog: () =>
          mayMove || (isPublic && (isOpenToWatchers(settings) || audience.hasHadScreen)),
        onEnd: (result) => {
          this.running = this.running.filter((other) => other !== dealer);
          if (this.knockout) this.knockout.settle(dealer, result);
          else this.addToScore(opening.players, result);
        },
      },
      now,
    );
    return dealer;
  }
}

function byNumber(one: { number: number }, other: { number: number }): number {
  return one.number - other.number;
}

function withNumber<Play extends Dealer | Knockout>(plays: readonly Play[], number: number): Play {
  const play = plays.find((each) => each.number === number);
  if (!play) throw new RangeError(`no match or knockout has the number ${number}`);
  return play;
}
