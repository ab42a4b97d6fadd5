import { itemAt } from './lists.ts';

/**
 * The chance of at least `length` hits in a row, where trial i hits with chance `chances[i]`.
 * It sums, over the trials, the chance that the first such run ends there; the time is linear.
 */
export function chanceOfRun(chances: readonly number[], length: number): number {
  if (length === 0) return 1;
  const seenAfter = new Float64Array(chances.length + 1);
  // The last `length` chances, as a sum of logarithms with the zeros counted apart.
  let logProduct = 0;
  let zeros = 0;
  const slide = (chance: number, sign: number): void => {
    if (chance === 0) zeros += sign;
    else logProduct += sign * Math.log(chance);
  };
  for (const [trial, chance] of chances.entries()) {
    const before = trial - length;
    slide(chance, 1);
    if (before >= 0) slide(itemAt(chances, before), -1);
    const allHit = before < -1 || zeros > 0 ? 0 : Math.exp(logProduct);
    const cleanStart =
      before < 0 ? 1 : (1 - itemAt(seenAfter, before)) * (1 - itemAt(chances, before));
    seenAfter[trial + 1] = itemAt(seenAfter, trial) + cleanStart * allHit;
  }
  return Math.min(1, itemAt(seenAfter, chances.length));
}

/** Student's t for a two-sided 95% interval: exact for 1 and 2 degrees of freedom, then to 0.2%. */
export function tValue(freedom: number): number {
  return (
    [NaN, 12.706, 4.303][freedom] ??
    1.959964 +
      2.372271 / freedom +
      2.822499 / freedom ** 2 +
      2.55585 / freedom ** 3 +
      1.589534 / freedom ** 4
  );
}
