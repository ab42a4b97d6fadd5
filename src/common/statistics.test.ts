import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOfRun } from './statistics.ts';

test('seven losses running turn up in 2.85% of 100-round classic sessions', () => {
  expect(chanceOfRun(new Array(100).fill(1 / 3), 7)).toBeCloseTo(0.0285, 4);
});

test('it agrees with a walk through every sequence', () => {
  const walk = ([chance, ...rest], length, run = 0) => {
    if (run === length) return 1;
    return chance === undefined
      ? 0
      : chance * walk(rest, length, run + 1) + (1 - chance) * walk(rest, length);
  };
  const chances = fc.array(fc.constantFrom(0, 0.25, 0.4, 1), { maxLength: 10 });
  fc.assert(
    fc.property(chances, fc.nat(5), (all, length) => {
      expect(chanceOfRun(all, length)).toBeCloseTo(walk(all, length), 12);
    }),
  );
});
