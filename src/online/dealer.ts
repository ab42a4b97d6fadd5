import { refereeFor } from '../game/elimination.ts';
import type { Forfeit, ForfeitReason } from '../game/forfeit.ts';
import { recordResult } from '../game/record.ts';
import type { Referee } from '../game/referee.ts';
import { sealedLine, termsOf } from '../game/seal.ts';
import type { MatchEvent, Message, ServerMessage } from './protocol.ts';
import type { RoomSettings } from './settings.ts';

/** What became of a message: it moved the match on, it came too late to matter, or no honest client sends it. */
export type Reception = 'taken' | 'stale' | 'out-of-turn';

export interface DealerTools {
  broadcast(message: ServerMessage): void;
  sha256Hex(text: string): string;
}

interface OpenRound {
  phase: 'seal' | 'show';
  readonly seals: (string | null)[];
  readonly hands: (string | null)[];
  readonly salts: (string | null)[];
  readonly forfeits: Forfeit[];
}

/** One match as the server runs it: it gathers every seal, then every hand, and lets nothing out early. */
export class Dealer {
  readonly id: string;
  /** Its place among the room's matches, from 1. */
  readonly number: number;
  /** Every event so far, for those who reconnect or come late. */
  readonly log: MatchEvent[] = [];
  deadline = 0;
  private readonly referee: Referee;
  private readonly terms: string;
  private readonly seats: number;
  private readonly turnMs: number;
  private readonly tools: DealerTools;
  /** Seats that went after showing. That hand stands, and they forfeit the next round. */
  private readonly departed: Forfeit[] = [];
  private round: OpenRound;

  constructor(settings: RoomSettings, opening: Message<'match'>, tools: DealerTools, now: number) {
    this.id = opening.id;
    this.number = opening.number;
    this.seats = opening.players.length;
    this.turnMs = settings.turnTime * 1000;
    this.tools = tools;
    this.referee = refereeFor(settings.rules, settings.ending, this.seats);
    this.terms = termsOf(settings.rules, settings.ending, this.seats);
    this.round = this.openRound(now);
    this.publish(opening);
  }

  get isOver(): boolean {
    return this.referee.outcome !== null;
  }

  /** Roughly the bytes that the log holds. */
  get weight(): number {
    return this.log.length * (200 + 100 * this.seats);
  }

  get sealedSeats(): number[] {
    return this.referee.active.filter((seat) => this.round.seals[seat - 1] !== null);
  }

  isIn(seat: number): boolean {
    return (
      !this.isOver && this.referee.active.includes(seat) && !this.round.forfeits.some((each) => each.seat === seat)
    );
  }

  seal(seat: number, { round: number, seal }: Message<'seal'>, now: number): Reception {
    const { round } = this;
    const lateness = this.lateness(seat, number);
    if (lateness) return lateness;
    if (round.seals[seat - 1] !== null) return round.seals[seat - 1] === seal ? 'stale' : 'out-of-turn';
    round.seals[seat - 1] = seal;
    if (!this.advance(now)) this.tools.broadcast({ type: 'sealed', round: number, seat });
    return 'taken';
  }

  show(seat: number, { round: number, hand, salt }: Message<'show'>, now: number): Reception {
    const { round, id, terms } = this;
    const lateness = this.lateness(seat, number);
    if (lateness) return lateness;
    if (round.phase === 'seal') return 'out-of-turn';
    if (round.hands[seat - 1] !== null) return round.hands[seat - 1] === hand ? 'stale' : 'out-of-turn';
    const seal = round.seals[seat - 1] ?? null;
    const fits = this.tools.sha256Hex(sealedLine({ id, terms, round: number, seat, salt, hand })) === seal;
    if (fits && this.referee.rules.hands.includes(hand)) {
      round.hands[seat - 1] = hand;
      round.salts[seat - 1] = salt;
    } else {
      const isCopy = round.seals.filter((other) => other === seal).length > 1;
      round.forfeits.push({ seat, reason: isCopy ? 'copied-seal' : 'bad-seal', shown: { hand, salt } });
    }
    this.advance(now);
    return 'taken';
  }

  forfeit(seat: number, reason: ForfeitReason, now: number): void {
    if (!this.isIn(seat)) return;
    (this.round.hands[seat - 1] === null ? this.round.forfeits : this.departed).push({ seat, reason });
    this.advance(now);
  }

  tick(now: number): void {
    if (this.isOver || now < this.deadline) return;
    const reason: ForfeitReason = this.round.phase === 'seal' ? 'no-seal' : 'no-show';
    this.round.forfeits.push(...this.awaited().map((seat) => ({ seat, reason })));
    this.advance(now);
  }

  /** A message may cross with the timeout or forfeit that makes it pointless. */
  private lateness(seat: number, number: number): Reception | undefined {
    const open = this.referee.roundsPlayed + 1;
    if (number > open) return 'out-of-turn';
    return number < open || !this.isIn(seat) ? 'stale' : undefined;
  }

  private awaited(): number[] {
    const entries = this.round.phase === 'seal' ? this.round.seals : this.round.hands;
    return this.referee.active.filter((seat) => entries[seat - 1] === null && this.isIn(seat));
  }

  /** Moves to the next phase if nobody is awaited, and says whether it did. */
  private advance(now: number): boolean {
    const { round, referee } = this;
    const forfeiters = round.forfeits.map(({ seat }) => seat);
    const isSettled = referee.endsByForfeit(forfeiters);
    if (!isSettled && this.awaited().length > 0) return false;
    const number = referee.roundsPlayed + 1;
    if (round.phase === 'seal' && !isSettled) {
      round.phase = 'show';
      this.deadline = now + this.turnMs;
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
    if (!end && this.round.forfeits.length > 0) this.advance(now);
    return true;
  }

  private openRound(now: number): OpenRound {
    const empty = (): null[] => new Array(this.seats).fill(null);
    const forfeits = this.departed.splice(0).filter(({ seat }) => this.referee.active.includes(seat));
    this.deadline = now + this.turnMs;
    return { phase: 'seal', seals: empty(), hands: empty(), salts: empty(), forfeits };
  }

  private publish(event: MatchEvent): void {
    this.log.push(event);
    this.tools.broadcast(event);
  }
}
