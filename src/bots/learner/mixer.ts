import type { Tactics } from '../tactics.ts';
import { type Board, TWISTS } from './board.ts';
import type { Selector } from './selector.ts';

export interface MixerOptions {
  readonly rate: number;
  /** How much of a weight's past gradients is remembered. Less lets it keep adapting. */
  readonly keep: number;
  /** How much of each weight is kept each round. */
  readonly shrink: number;
  /** How much a forecast's top guess counts beside its leanings. */
  readonly boldness: number;
  /** Weights to start from and shrink back to, in place of 0. */
  readonly priors?: readonly number[];
}

/**
 * Weighs all the forecasts at once, by online logistic regression as in the PAQ compressors.
 * Each twist of each forecast has a weight, so it learns for itself how the opponent second-
 * guesses.
 */
export class Mixer implements Selector {
  /** The chance that it gives each of their hands. */
  readonly chances: Float64Array;
  /** What it has learnt on top of its priors. */
  readonly weights: Float64Array;
  private readonly priors: Float64Array;
  private readonly energy: Float64Array;
  private readonly errors: Float64Array;

  constructor(
    private readonly options: MixerOptions,
    private readonly tactics: Tactics,
    board: Board,
  ) {
    this.chances = new Float64Array(tactics.count);
    this.errors = new Float64Array(board.twisted.length);
    this.weights = new Float64Array(board.size * TWISTS);
    this.priors = this.weights.map((_, at) => options.priors?.[at] ?? 0);
    this.energy = new Float64Array(board.size);
  }

  propose({ leanings, guesses, twistRows, twisted, count, size }: Board): number {
    const { chances, weights, priors, errors: sums, tactics } = this;
    const { boldness } = this.options;
    sums.fill(0);
    for (let place = 0; place < size; place++) {
      const row = twistRows[place];
      const guess = guesses[place];
      const plain = priors[place * TWISTS] + weights[place * TWISTS];
      const once = priors[place * TWISTS + 1] + weights[place * TWISTS + 1];
      const twice = priors[place * TWISTS + 2] + weights[place * TWISTS + 2];
      for (let hand = 0; hand < count; hand++) {
        const input = leanings[place * count + hand] + (hand === guess ? boldness : 0);
        sums[row + hand] += plain * input;
        sums[row + count + hand] += once * input;
        sums[row + 2 * count + hand] += twice * input;
      }
    }
    chances.fill(0);
    for (let at = 0; at < sums.length; at++) chances[twisted[at]] += sums[at];
    toChances(chances);
    return tactics.bestAgainst(chances);
  }

  learn({ leanings, guesses, twistRows, twisted, count, size }: Board, theirs: number): void {
    const { chances, weights, energy, errors } = this;
    const { rate, keep, shrink, boldness } = this.options;
    for (let at = 0; at < errors.length; at++)
      errors[at] = Number(twisted[at] === theirs) - chances[twisted[at]];
    for (let place = 0; place < size; place++) {
      const row = twistRows[place];
      const guess = guesses[place];
      let plain = 0;
      let once = 0;
      let twice = 0;
      for (let hand = 0; hand < count; hand++) {
        const input = leanings[place * count + hand] + (hand === guess ? boldness : 0);
        plain += input * errors[row + hand];
        once += input * errors[row + count + hand];
        twice += input * errors[row + 2 * count + hand];
      }
      // AdaGrad: a forecast that has moved its weights much moves them less.
      const spent = energy[place] * keep + plain * plain + once * once + twice * twice;
      const step = rate / Math.sqrt(spent + 0.3);
      energy[place] = spent;
      weights[place * TWISTS] = weights[place * TWISTS] * shrink + step * plain;
      weights[place * TWISTS + 1] = weights[place * TWISTS + 1] * shrink + step * once;
      weights[place * TWISTS + 2] = weights[place * TWISTS + 2] * shrink + step * twice;
    }
  }
}

/** Softmax, in place. */
function toChances(scores: Float64Array): void {
  let highest = -Infinity;
  let total = 0;
  for (const score of scores) highest = Math.max(highest, score);
  for (let index = 0; index < scores.length; index++) {
    scores[index] = Math.exp(scores[index] - highest);
    total += scores[index];
  }
  for (let index = 0; index < scores.length; index++) scores[index] /= total;
}
