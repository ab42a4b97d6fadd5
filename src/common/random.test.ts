import { expect, test } from 'vitest';
import { randomFromWords, xoshiro128 } from './generator.ts';
import { secureRandom, seededRandom } from './random.ts';

test('xoshiro128** gives the reference stream for the state 1, 2, 3, 4', () => {
  expect(Array.from({ length: 6 }, xoshiro128([1, 2, 3, 4]))).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492,
  ]);
});

test('words that would bias a draw are thrown away', () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 2];
  expect(randomFromWords(() => words.shift()).below(3)).toBe(2);
});

function chiSquareOfPairs(drawPair) {
  const counts = new Array(25).fill(0);
  for (let trial = 0; trial < 25_000; trial++)
    counts[drawPair(trial).reduce((a, b) => a * 5 + b)]++;
  return counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
}

// With 24 degrees of freedom, a fair source passes 100 about once in 10^10 runs.
test('secure draws are uniform and independent of the one before', () => {
  expect(chiSquareOfPairs(() => [secureRandom.below(5), secureRandom.below(5)])).toBeLessThan(100);
});

test('the first draws of small seeds are uniform, and independent between seats', () => {
  expect(
    chiSquareOfPairs((seed) => [1, 2].map((seat) => seededRandom(`${seed}`, seat).below(5))),
  ).toBeLessThan(100);
});
