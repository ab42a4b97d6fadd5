import type { Tactics } from '../tactics.ts';
import { type Board, TWISTS } from './board.ts';
import type { Selector } from './selector.ts';

/** The part of every switch that goes to all experts alike, so that none is ruled out for good. */
const OPEN_MIND = 0.02;

export interface TrackerOptions {
  /** How often the opponent plays as the expert that they follow expects, rather than at random. */
  readonly fidelity: number;
  /** The chance each round that they switch to an expert that they have followed before. */
  readonly switching: number;
  /** The chance that they switch to another twist of the same forecast. */
  readonly twisting: number;
  /** How fast the list of experts followed before takes in the present. */
  readonly rate: number;
}

/**
 * Supposes that the opponent follows one expert at a time, and keeps the chance of each by Bayes's
 * rule. It is Bousquet and Warmuth's mixing of past posteriors, which notices a switch in a few rounds.
 */
export class Tracker implements Selector {
  readonly chances: Float64Array;
  private readonly beliefs: Float64Array;
  private readonly usual: Float64Array;
  /** These two are for no hand, and then for each. */
  private readonly backing: Float64Array;
  private readonly likelihoods: Float64Array;

  constructor(
    private readonly options: TrackerOptions,
    private readonly tactics: Tactics,
    { expected, count }: Board,
  ) {
    this.chances = new Float64Array(count);
    this.beliefs = new Float64Array(expected.length).fill(1 / expected.length);
    this.usual = this.beliefs.slice();
    this.backing = new Float64Array(1 + count);
    this.likelihoods = new Float64Array(1 + count);
  }

  propose({ expected, count }: Board): number {
    const { chances, beliefs, backing } = this;
    const { fidelity } = this.options;
    for (let at = 0; at <= count; at++) backing[at] = 0;
    for (let expert = 0; expert < beliefs.length; expert++)
      backing[1 + expected[expert]] += beliefs[expert];
    let unexplained = 1;
    for (let hand = 0; hand < count; hand++) unexplained -= fidelity * backing[1 + hand];
    for (let hand = 0; hand < count; hand++)
      chances[hand] = fidelity * backing[1 + hand] + unexplained / count;
    return this.tactics.bestAgainst(chances);
  }

  learn({ expected, count }: Board, theirs: number): void {
    const { chances, beliefs, usual, likelihoods } = this;
    const { fidelity, switching, twisting, rate } = this.options;
    const byChance = 1 / count / chances[theirs];
    likelihoods[0] = byChance;
    for (let hand = 0; hand < count; hand++)
      likelihoods[1 + hand] = byChance * (1 - fidelity + (hand === theirs ? count * fidelity : 0));
    const stays = 1 - switching - twisting;
    const returns = switching * (1 - OPEN_MIND);
    const twists = twisting / TWISTS;
    const strays = (switching * OPEN_MIND) / beliefs.length;
    for (let first = 0; first < beliefs.length; first += TWISTS) {
      const plain = beliefs[first] * likelihoods[1 + expected[first]];
      const once = beliefs[first + 1] * likelihoods[1 + expected[first + 1]];
      const twice = beliefs[first + 2] * likelihoods[1 + expected[first + 2]];
      const arrivals = strays + twists * (plain + once + twice);
      usual[first] += rate * (plain - usual[first]);
      usual[first + 1] += rate * (once - usual[first + 1]);
      usual[first + 2] += rate * (twice - usual[first + 2]);
      beliefs[first] = stays * plain + returns * usual[first] + arrivals;
      beliefs[first + 1] = stays * once + returns * usual[first + 1] + arrivals;
      beliefs[first + 2] = stays * twice + returns * usual[first + 2] + arrivals;
    }
  }
}
