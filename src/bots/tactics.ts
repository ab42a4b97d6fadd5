import type { Random } from '../common/random.ts';
import { equilibriumOf } from '../rules/equilibrium.ts';
import type { BotSetup } from './bot.ts';

/** What a bot can work out from the rules before it plays. */
export class Tactics {
  readonly count: number;
  /** `payoffs[theirs * count + mine]` is 1, 0 or -1 to me. */
  readonly payoffs: Int32Array;
  /** Of the hands that beat each hand, the one that beats the most. An unbeaten one is its own. */
  readonly counters: Uint8Array;
  private safeWeights: Float64Array | undefined;

  constructor(private readonly beats: BotSetup['beats']) {
    const count = beats.length;
    this.count = count;
    this.payoffs = new Int32Array(count * count);
    for (const [winner, beaten] of beats.entries()) {
      for (const loser of beaten) {
        this.payoffs[loser * count + winner] = 1;
        this.payoffs[winner * count + loser] = -1;
      }
    }
    const strongestFirst = beats
      .map((_, hand) => hand)
      .sort((a, b) => beats[b].length - beats[a].length);
    const counterOf = (hand: number): number =>
      strongestFirst.find((other) => this.payoff(other, hand) > 0) ?? hand;
    this.counters = new Uint8Array(beats.map((_, hand) => counterOf(hand)));
  }

  payoff(mine: number, theirs: number): number {
    return this.payoffs[theirs * this.count + mine];
  }

  counter(hand: number): number {
    return this.counters[hand];
  }

  /** A draw from the equilibrium mix, which nothing can exploit. */
  safeHand(random: Random): number {
    this.safeWeights ??= new Float64Array(equilibriumOf(this.beats));
    return weightedHand(this.safeWeights, random());
  }

  /** Fades the row of `scores` at `start`, then adds what each hand would have earned. */
  credit(scores: Float32Array, start: number, theirs: number, keep = 1): void {
    const { count, payoffs } = this;
    for (let hand = 0; hand < count; hand++) {
      scores[start + hand] = scores[start + hand] * keep + payoffs[theirs * count + hand];
    }
  }

  /** The hand that earns most against these chances of theirs. */
  bestAgainst(chances: Float64Array): number {
    const { count, payoffs } = this;
    let best = 0;
    let highest = -Infinity;
    for (let hand = 0; hand < count; hand++) {
      let worth = 0;
      // My payoff is the opposite of theirs, whose row lies in one piece.
      for (let theirs = 0; theirs < count; theirs++)
        worth -= chances[theirs] * payoffs[hand * count + theirs];
      if (worth <= highest) continue;
      best = hand;
      highest = worth;
    }
    return best;
  }

  /** The hand with the highest score in the row at `start`, or -1 if none has earned anything. */
  bestOf(scores: Float32Array, start: number): number {
    let best = -1;
    let highest = 0;
    for (let hand = 0; hand < this.count; hand++) {
      if (scores[start + hand] <= highest) continue;
      best = hand;
      highest = scores[start + hand];
    }
    return best;
  }
}

/** The hand at which the running total of weights passes `draw`, which is below their sum. */
export function weightedHand(weights: Float64Array, draw: number): number {
  let hand = 0;
  for (let left = draw, next = 0; next < weights.length && left >= 0; next++) {
    if (weights[next] > 0) hand = next;
    left -= weights[next];
  }
  return hand;
}

const cache = new WeakMap<object, Tactics>();

export function tacticsFor({ beats }: Pick<BotSetup, 'beats'>): Tactics {
  const tactics = cache.get(beats) ?? new Tactics(beats);
  cache.set(beats, tactics);
  return tactics;
}
