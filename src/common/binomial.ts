const NEGLIGIBLE = 1e-300;

/** Chances of the whole numbers from `from` on. */
export interface Chances {
  readonly from: number;
  readonly chances: readonly number[];
}

/**
 * Weights of 0 to `last`, built outwards from the peak until they vanish, so that nothing
 * overflows. `ratio(k)` is the weight of k + 1 over that of k. The peak has weight 1.
 */
export function weightsAround(peak: number, last: number, ratio: (k: number) => number): Chances {
  const [below, above]: [number[], number[]] = [[], [1]];
  for (let k = peak - 1, weight = 1; k >= 0; k--) {
    weight /= ratio(k);
    if (!(weight > NEGLIGIBLE)) break;
    below.push(weight);
  }
  for (let k = peak, weight = 1; k < last; k++) {
    weight *= ratio(k);
    if (!(weight > NEGLIGIBLE)) break;
    above.push(weight);
  }
  return { from: peak - below.length, chances: below.reverse().concat(above) };
}

export function normalised({ from, chances }: Chances): Chances {
  const total = chances.reduce((sum, weight) => sum + weight, 0);
  return { from, chances: chances.map((weight) => weight / total) };
}

/** How many of `trials` hit. `miss` is passed as well, since 1 - hit loses a small one. */
export function binomial(trials: number, hit: number, miss: number): Chances {
  const peak = Math.min(trials, Math.floor((trials + 1) * hit));
  return normalised(weightsAround(peak, trials, (k) => ((trials - k) / (k + 1)) * (hit / miss)));
}

export function expectation({ from, chances }: Chances, value: (k: number) => number): number {
  return chances.reduce((sum, chance, index) => sum + chance * value(from + index), 0);
}
