import type { Tactics } from '../tactics.ts';
import { type Board, TWISTS } from './board.ts';

/** Turns the board's forecasts into one hand to play. */
export interface Selector {
  /** -1 for no opinion. */
  propose(board: Board): number;
  /** Called before the predictors move on, so the board still shows what was forecast. */
  learn(board: Board, theirs: number): void;
}

/** Follows the one twist of one forecast that has earned most, over a memory of its own. */
export class BestExpert implements Selector {
  private readonly tactics: Tactics;
  private readonly keep: number;
  private readonly scores: Float64Array;
  private best = 0;

  constructor(keep: number, tactics: Tactics, board: Board) {
    this.tactics = tactics;
    this.keep = keep;
    this.scores = new Float64Array(board.size * TWISTS);
  }

  propose({ guesses, twistRows, twisted, count }: Board): number {
    const place = Math.floor(this.best / TWISTS);
    const guess = guesses[place] as number;
    return guess < 0
      ? -1
      : this.tactics.counter(
          twisted[(twistRows[place] as number) + (this.best % TWISTS) * count + guess] as number,
        );
  }

  learn({ earnings }: Board): void {
    const { scores, keep } = this;
    let highest = Number.NEGATIVE_INFINITY;
    for (let expert = 0; expert < scores.length; expert++) {
      const score = (scores[expert] as number) * keep + (earnings[expert] as number);
      scores[expert] = score;
      if (score <= highest) continue;
      highest = score;
      this.best = expert;
    }
  }
}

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
 * Each twist of each forecast has a weight, so it learns for itself how the opponent second-guesses.
 */
export class Mixer implements Selector {
  /** The chance that it gives each of their hands. */
  readonly chances: Float64Array;
  private readonly tactics: Tactics;
  private readonly options: MixerOptions;
  /** What it has learnt on top of its priors. */
  readonly weights: Float64Array;
  private readonly priors: Float64Array;
  private readonly energy: Float64Array;
  private readonly errors: Float64Array;

  constructor(options: MixerOptions, tactics: Tactics, board: Board) {
    this.tactics = tactics;
    this.options = options;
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
      const row = twistRows[place] as number;
      const guess = guesses[place] as number;
      const plain = (priors[place * TWISTS] as number) + (weights[place * TWISTS] as number);
      const once = (priors[place * TWISTS + 1] as number) + (weights[place * TWISTS + 1] as number);
      const twice =
        (priors[place * TWISTS + 2] as number) + (weights[place * TWISTS + 2] as number);
      for (let hand = 0; hand < count; hand++) {
        const input = (leanings[place * count + hand] as number) + (hand === guess ? boldness : 0);
        (sums[row + hand] as number) += plain * input;
        (sums[row + count + hand] as number) += once * input;
        (sums[row + 2 * count + hand] as number) += twice * input;
      }
    }
    chances.fill(0);
    for (let at = 0; at < sums.length; at++)
      (chances[twisted[at] as number] as number) += sums[at] as number;
    toChances(chances);
    return tactics.bestAgainst(chances);
  }

  learn({ leanings, guesses, twistRows, twisted, count, size }: Board, theirs: number): void {
    const { chances, weights, energy, errors } = this;
    const { rate, keep, shrink, boldness } = this.options;
    for (let at = 0; at < errors.length; at++)
      errors[at] = Number(twisted[at] === theirs) - (chances[twisted[at] as number] as number);
    for (let place = 0; place < size; place++) {
      const row = twistRows[place] as number;
      const guess = guesses[place] as number;
      let plain = 0;
      let once = 0;
      let twice = 0;
      for (let hand = 0; hand < count; hand++) {
        const input = (leanings[place * count + hand] as number) + (hand === guess ? boldness : 0);
        plain += input * (errors[row + hand] as number);
        once += input * (errors[row + count + hand] as number);
        twice += input * (errors[row + 2 * count + hand] as number);
      }
      // AdaGrad: a forecast that has moved its weights much moves them less.
      const spent = (energy[place] as number) * keep + plain * plain + once * once + twice * twice;
      const step = rate / Math.sqrt(spent + 0.3);
      energy[place] = spent;
      weights[place * TWISTS] = (weights[place * TWISTS] as number) * shrink + step * plain;
      weights[place * TWISTS + 1] = (weights[place * TWISTS + 1] as number) * shrink + step * once;
      weights[place * TWISTS + 2] = (weights[place * TWISTS + 2] as number) * shrink + step * twice;
    }
  }
}

/** Softmax, in place. */
export function toChances(scores: Float64Array): void {
  let highest = Number.NEGATIVE_INFINITY;
  let total = 0;
  for (const score of scores) highest = Math.max(highest, score);
  for (let index = 0; index < scores.length; index++) {
    scores[index] = Math.exp((scores[index] as number) - highest);
    total += scores[index] as number;
  }
  for (let index = 0; index < scores.length; index++) (scores[index] as number) /= total;
}
