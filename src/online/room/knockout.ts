import type { Random } from '../../common/random.ts';
import type { RecordResult } from '../../record/record.ts';
import { Bracket, type Fixture, needsLot } from '../../referee/bracket.ts';
import type { Side } from '../../referee/referee.ts';
import { type KnockoutEvent, type Message, serialise } from '../protocol.ts';
import type { Dealer } from './dealer.ts';

/** Time for people to see the draw or a result, before their next match takes its place. */
export const BREAK_MS = 4000;

type Entrant = Message<'knockout'>['players'][number];

interface KnockoutTools {
  readonly random: Random;
  broadcast(text: string): void;
  deal(
    players: Entrant[],
    isFinal: boolean,
    onEnd: (result: RecordResult) => void,
    now: number,
  ): Dealer;
  onEnd(entrants: readonly Entrant[], winner: number): void;
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

/** A knockout as the server runs it: the draw, each stage's matches, and the lots. */
export class Knockout {
  /** In the order of the draw. */
  readonly entrants: readonly Entrant[];
  /** Its own events as sent, with each match's dealer at the point where it opened. */
  readonly log: (string | Dealer)[] = [];
  private readonly bracket: Bracket;
  /** When each open fixture's next match starts; never, while one is being played. */
  private readonly dueAt = new Map<Fixture, number>();
  private results = 0;

  constructor(
    /** Its place among the room's knockouts, from 1. */
    readonly number: number,
    id: string,
    players: readonly Entrant[],
    private readonly tools: KnockoutTools,
  ) {
    const drawn = shuffled(players, tools.random);
    this.entrants = drawn;
    this.bracket = new Bracket(drawn.length);
    this.publish({ type: 'knockout', number, id, players: drawn });
  }

  get isOver(): boolean {
    return this.bracket.winner !== null;
  }

  /** `isWatched` says whether any person is there to need a break. */
  tick(now: number, isWatched: boolean): void {
    for (const fixture of this.bracket.open) {
      const due = this.dueAt.get(fixture) ?? now + (isWatched ? BREAK_MS : 0);
      this.dueAt.set(fixture, now < due ? due : Infinity);
      if (now >= due) this.open(fixture, now);
    }
  }

  private open(fixture: Fixture, now: number): void {
    const players = fixture.players.flatMap((entrant) => this.entrants[entrant ?? -1] ?? []);
    const isFinal = fixture === this.bracket.final;
    const dealer: Dealer = this.tools.deal(
      players,
      isFinal,
      (result) => this.settle(fixture, dealer.id, result),
      now,
    );
    this.log.push(dealer);
  }

  private settle(fixture: Fixture, id: string, { outcome, winner: seat }: RecordResult): void {
    const { stage, place } = fixture;
    const winner = seat as Side | null;
    const lot = needsLot(fixture, { outcome, winner })
      ? ((this.tools.random.below(2) + 1) as Side)
      : undefined;
    const result = { stage, place, id, outcome, winner, lot };
    this.bracket.take(result);
    this.dueAt.delete(fixture);
    this.publish({ type: 'played', number: ++this.results, ...result });
    if (this.bracket.winner !== null) this.tools.onEnd(this.entrants, this.bracket.winner);
  }

  private publish(event: KnockoutEvent): void {
    const text = serialise(event);
    this.log.push(text);
    this.tools.broadcast(text);
  }
}
