import { type RecordResult, recordResult } from '../../record/record.ts';
import { sealedLine, termsOf } from '../../record/seal.ts';
import { refereeFor } from '../../referee/group.ts';
import type { Forfeit, ForfeitReason, Referee } from '../../referee/referee.ts';
import { type MatchEvent, type Message, serialise } from '../protocol.ts';
import { endingOfMatch, type RoomSettings } from '../settings.ts';
import { loadReferee, type SavedReferee, saveReferee } from './saved-referee.ts';
import { type SavedClock, TurnClock } from './turn-clock.ts';

const LOG_ENTRY_OVERHEAD = 64;

/** What became of a message: it moved the match on, came too late, or is no honest client's. */
export type Reception = 'taken' | 'stale' | 'out-of-turn';

interface DealerTools {
  /** Whether others than its players may watch. */
  readonly isPublic: boolean;
  broadcast(text: string, from: Dealer): void;
  sha256Hex(text: string): string;
  onEnd(result: RecordResult): void;
  /** Where someone may come with no memory of the match. */
  keepsWholeLog(): boolean;
}

interface OpenRound {
  phase: 'seal' | 'show';
  readonly seals: (string | null)[];
  readonly hands: (string | null)[];
  readonly salts: (string | null)[];
  readonly forfeits: Forfeit[];
}

export interface SavedDealer {
  readonly opening: Message<'match'>;
  readonly isPublic: boolean;
  readonly referee: SavedReferee;
  readonly round: OpenRound;
  readonly departed: readonly Forfeit[];
  readonly areSealsHeld: boolean;
  readonly clock: SavedClock;
  readonly log: readonly string[];
  readonly forgotten: number;
}

/** One match as the server runs it: it gathers every seal, then every hand, and leaks nothing. */
export class Dealer {
  readonly id: string;
  /** Its place among the room's matches, from 1. */
  readonly number: number;
  /** The member in each seat. */
  readonly members: readonly number[];
  /** What a client needs to follow it, beyond what the room needs. */
  readonly features: readonly string[];
  readonly isPublic: boolean;

  /** Roughly the bytes that the log holds. */
  weight = 0;
  readonly clock: TurnClock;
  private areSealsHeld = false;
  private readonly referee: Referee;
  private readonly terms: string;
  /** Seats that went after showing. That hand stands, and they forfeit the next round. */
  private readonly departed: Forfeit[] = [];
  /** The events as sent, for those who reconnect or come late, less the first `forgotten`. */
  private readonly log: string[] = [];
  private forgotten = 0;

  private round: OpenRound;

  constructor(
    settings: RoomSettings,
    private readonly opening: Message<'match'>,
    private readonly tools: DealerTools,
    now: number,
  ) {
    this.id = opening.id;
    this.number = opening.number;
    this.clock = new TurnClock(settings.turnTime * 1000);
    this.members = opening.players.map(({ member }) => member);
    this.features = opening.crowd ? ['crowd'] : [];
    this.isPublic = tools.isPublic;
    const ending = endingOfMatch(settings, opening);
    this.referee = refereeFor(settings.rules, ending, this.members.length);
    this.terms = termsOf(settings.rules, ending, this.members.length);
    this.round = this.openRound(now);
  }

  /** Tells the players that the match has begun. */
  open(): void {
    this.publish(this.opening);
  }

  save(): SavedDealer {
    const { opening, isPublic, round, departed, areSealsHeld, log, forgotten } = this;
    const [referee, clock] = [saveReferee(this.referee), this.clock.save()];
    return { opening, isPublic, referee, round, departed, areSealsHeld, clock, log, forgotten };
  }

  /** In place of `open`. */
  load(saved: SavedDealer): void {
    loadReferee(this.referee, saved.referee);
    this.clock.load(saved.clock);
    this.round = saved.round;
    this.departed.push(...saved.departed);
    this.areSealsHeld = saved.areSealsHeld;
    this.forgotten = saved.forgotten;
    for (const text of saved.log) this.remember(text);
  }

  get eventCount(): number {
    return this.forgotten + this.log.length;
  }

  get isOver(): boolean {
    return this.referee.outcome !== null;
  }

  get sealedSeats(): number[] {
    return this.referee.active.filter((seat) => this.round.seals[seat - 1] !== null);
  }

  /** The events after the first `seen`, or null where some of them are forgotten. */
  eventsAfter(seen: number): string[] | null {
    return seen < this.forgotten ? null : this.log.slice(seen - this.forgotten);
  }

  isIn(seat: number): boolean {
    return (
      !this.isOver &&
      this.referee.active.includes(seat) &&
      !this.round.forfeits.some((each) => each.seat === seat)
    );
  }

  seal(seat: number, { round: number, seal }: Message<'seal'>, now: number): Reception {
    const { round } = this;
    const lateness = this.lateness(seat, number);
    if (lateness) return lateness;
    if (round.seals[seat - 1] !== null)
      return round.seals[seat - 1] === seal ? 'stale' : 'out-of-turn';
    round.seals[seat - 1] = seal;
    if (!this.advance(now))
      this.tools.broadcast(serialise({ type: 'sealed', round: number, seat }), this);
    return 'taken';
  }

  show(seat: number, { round: number, hand, salt }: Message<'show'>, now: number): Reception {
    const { round, id, terms } = this;
    const lateness = this.lateness(seat, number);
    if (lateness) return lateness;
    if (round.phase === 'seal') return 'out-of-turn';
    if (round.hands[seat - 1] !== null)
      return round.hands[seat - 1] === hand ? 'stale' : 'out-of-turn';
    const seal = round.seals[seat - 1] ?? null;
    const fits =
      this.tools.sha256Hex(sealedLine({ id, terms, round: number, seat, salt, hand })) === seal;
    if (fits && this.referee.rules.hands.includes(hand)) {
      round.hands[seat - 1] = hand;
      round.salts[seat - 1] = salt;
    } else {
      const isCopy = round.seals.filter((other) => other === seal).length > 1;
      round.forfeits.push({
        seat,
        reason: isCopy ? 'copied-seal' : 'bad-seal',
        shown: { hand, salt },
      });
    }
    this.advance(now);
    return 'taken';
  }

  /** All at once, so that of two who have both gone, neither wins. */
  forfeit(seats: readonly number[], reason: ForfeitReason, now: number): void {
    const isNew = (seat: number): boolean =>
      this.isIn(seat) && !this.departed.some((each) => each.seat === seat);
    const leaving = seats.filter(isNew);
    for (const seat of leaving)
      (this.round.hands[seat - 1] === null ? this.round.forfeits : this.departed).push({
        seat,
        reason,
      });
    if (leaving.length > 0) this.advance(now);
  }

  /** Whether the match would still be decided by play, if that seat forfeited. */
  canSpare(seat: number): boolean {
    const gone = [...this.round.forfeits, ...this.departed]
      .map((each) => each.seat)
      .filter((each) => this.referee.active.includes(each));
    return !this.referee.endsByForfeit([...new Set([...gone, seat])]);
  }

  /** False once the seals are out, and that hand is still owed: then it alone will do. */
  withdrawSeal(seat: number): boolean {
    if (this.round.phase === 'show') return !this.awaits(seat);
    if (this.isIn(seat)) this.round.seals[seat - 1] = null;
    return true;
  }

  /** While the seals are held back, a player who has lost a sealed hand can still choose again. */
  holdSeals(areHeld: boolean, now: number): void {
    const isRelease = this.areSealsHeld && !areHeld;
    this.areSealsHeld = areHeld;
    if (isRelease && !this.isOver) this.advance(now);
  }

  /** A player is only late who could still have got through when the time ran out. */
  tick(now: number, reachableAt = now): void {
    if (this.isOver || !this.clock.hasRunOut(Math.min(now, reachableAt))) return;
    const reason: ForfeitReason = this.round.phase === 'seal' ? 'no-seal' : 'no-show';
    this.round.forfeits.push(
      ...this.referee.active.filter((seat) => this.awaits(seat)).map((seat) => ({ seat, reason })),
    );
    this.advance(now);
  }

  /** A message may cross with the timeout or forfeit that makes it pointless. */
  private lateness(seat: number, number: number): Reception | undefined {
    const open = this.referee.roundsPlayed + 1;
    if (number > open) return 'out-of-turn';
    return number < open || !this.isIn(seat) ? 'stale' : undefined;
  }

  private awaits(seat: number): boolean {
    const { phase, seals, hands } = this.round;
    return (phase === 'seal' ? seals : hands)[seat - 1] === null && this.isIn(seat);
  }

  private get isPhaseDone(): boolean {
    if (this.areSealsHeld && this.round.phase === 'seal') return false;
    return !this.referee.active.some((seat) => this.awaits(seat));
  }

  /** Moves to the next phase if nobody is awaited, and says whether it did. */
  private advance(now: number): boolean {
    const { round, referee } = this;
    const forfeiters = round.forfeits.map(({ seat }) => seat);
    const isSettled = referee.endsByForfeit(forfeiters);
    if (!isSettled && !this.isPhaseDone) return false;
    if (!isSettled) this.forgetWhatBothHaveSeen();
    const number = referee.roundsPlayed + 1;
    if (round.phase === 'seal' && !isSettled) {
      round.phase = 'show';
      this.clock.beginTurn(now);
      this.publish({ type: 'seals', round: number, seals: round.seals });
      return true;
    }
    const { hands, salts, forfeits } = round;
    const indexes = hands.map((name) => (name === null ? null : referee.rules.hands.indexOf(name)));
    const { winner, out } = referee.rule(indexes, forfeiters);
    const end = this.isOver ? recordResult(referee) : null;
    this.publish({
      type: 'result',
      round: number,
      hands,
      salts,
      forfeits: forfeits.length > 0 ? forfeits : undefined,
      winner,
      out,
      end,
    });
    this.round = this.openRound(now);
    if (end) this.tools.onEnd(end);
    else if (this.round.forfeits.length > 0) this.advance(now);
    return true;
  }

  private openRound(now: number): OpenRound {
    const empty = (): null[] => new Array(this.members.length).fill(null);
    const forfeits = this.departed.filter(({ seat }) => this.referee.active.includes(seat));
    this.clock.beginTurn(now);
    return { phase: 'seal', seals: empty(), hands: empty(), salts: empty(), forfeits };
  }

  /** Two players who have both moved have seen all that came before, and nobody watches them. */
  private forgetWhatBothHaveSeen(): void {
    if (this.tools.keepsWholeLog()) return;
    this.forgotten += this.log.length;
    this.log.length = 0;
    this.weight = 0;
  }

  private publish(event: MatchEvent): void {
    const text = serialise(event);
    this.remember(text);
    this.tools.broadcast(text, this);
  }

  private remember(text: string): void {
    this.log.push(text);
    this.weight += text.length + LOG_ENTRY_OVERHEAD;
  }
}
