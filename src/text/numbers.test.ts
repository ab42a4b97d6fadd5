import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCount, parseCount } from './numbers.ts';

test('a count reads the same however it is grouped', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER }), (count) => {
      const grouped = formatCount(count);
      for (const typed of [
        `${count}`,
        grouped,
        grouped.replaceAll(',', '_'),
        count.toExponential(),
      ]) {
        expect(parseCount(typed, '--n')).toBe(count);
      }
    }),
  );
});

test.each(['', '0', '-1', '1.5', '1,5', '1.000', '0x10', '3x', '1e99', '1.25e1'])(
  '"%s" is no count',
  (typed) => {
    expect(() => parseCount(typed, '--n')).toThrow(/^--n takes a whole number/);
  },
);
