import { itemAt, type Pair } from '../common/lists.ts';
import type { Duel } from '../referee/duel.ts';
import type { Hand } from '../rules/rules.ts';

const MOST_MARKS = 2048;
/** A walk with one steady drift strays this far from its straight line one time in a hundred. */
const UNLIKELY_STRAY = 1.63;

/** A match as it stood after some round. */
export interface Mark {
  readonly round: number;
  /** The first seat's points less the second's. */
  readonly lead: number;
  /** How often each seat had played each hand. */
  readonly played: Pair<readonly number[]>;
}

/** The course of a match. It keeps a few thousand evenly spaced marks, so any length fits. */
export class ScoreCurve {
  /** The largest lead of each seat, and the first round in which it stood. */
  readonly peaks: Pair<{ round: number; lead: number }> = [
    { round: 0, lead: 0 },
    { round: 0, lead: 0 },
  ];
  private readonly played: Pair<number[]>;
  private kept: Mark[];
  private stride = 1;
  private round = 0;
  private lead = 0;
  private squaredSteps = 0;

  constructor(private readonly referee: Duel) {
    const none = (): number[] => referee.rules.hands.map(() => 0);
    this.played = [none(), none()];
    this.kept = [this.last];
  }

  get last(): Mark {
    const { round, lead, played } = this;
    return { round, lead, played: [[...played[0]], [...played[1]]] };
  }

  /** From before the first round to after the last. */
  get marks(): Mark[] {
    return this.round % this.stride === 0 ? this.kept : [...this.kept, this.last];
  }

  /** Where the pace of scoring changed most, if it did by more than chance would have it. */
  get turn(): Mark | undefined {
    const { round: rounds, lead: final } = this;
    const strayOf = ({ round, lead }: Mark): number => Math.abs(lead - (final * round) / rounds);
    const farthest = this.marks.reduce((best, mark) =>
      strayOf(mark) > strayOf(best) ? mark : best,
    );
    const spread = Math.sqrt(Math.max(0, this.squaredSteps - final ** 2 / rounds));
    return strayOf(farthest) > UNLIKELY_STRAY * spread + 1e-6 ? farthest : undefined;
  }

  /** To be called once the referee has judged these hands. */
  add(hands: Pair<Hand>): void {
    const { points } = this.referee;
    const lead = points[1] - points[2];
    this.squaredSteps += (lead - this.lead) ** 2;
    this.lead = lead;
    this.round++;
    for (const [seat, counts] of this.played.entries()) {
      const hand = itemAt(hands, seat);
      counts[hand] = itemAt(counts, hand) + 1;
    }
    const peak = this.peaks[lead > 0 ? 0 : 1];
    if (Math.abs(lead) > peak.lead)
      Object.assign(peak, { round: this.round, lead: Math.abs(lead) });
    if (this.round % this.stride !== 0 || this.kept.push(this.last) <= MOST_MARKS) return;
    this.kept = this.kept.filter((_, place) => place % 2 === 0);
    this.stride *= 2;
  }
}
