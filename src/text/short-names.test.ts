import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentionsOf } from './names.ts';
import { shortNames } from './short-names.ts';

test.each([
  [
    ['Bo', 'Bartholomew Jr'],
    ['Bo', 'Bartholom…'],
  ],
  [
    ['Christopher', 'Christopher#2'],
    ['Christo…er', 'Christo…#2'],
  ],
  [
    ['Team number 1 of the day', 'Team number 2 of the day'],
    ['Team …r 1…', 'Team …r 2…'],
  ],
  [
    ['山田山田山田花子', '山田山田山田太郎'],
    ['山田…花子', '山田…太郎'],
  ],
  [['👩‍👩‍👧'.repeat(6)], [`${'👩‍👩‍👧'.repeat(4)}…`]],
])('%j are cut to %j', (names, short) => {
  expect(shortNames(names, 10)).toEqual(short);
});

test('names that differ still differ, and none grows', () => {
  const name = fc.stringMatching(/^[ab#2]{1,24}$/);
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 20 }), (names) => {
      const short = shortNames(names, 10);
      expect(new Set(short).size).toBe(names.length);
      for (const [index, cut] of short.entries())
        expect(cut === names[index] || cut.length <= 10).toBe(true);
    }),
  );
});

test('a name that would pass for the reader gets quotes', () => {
  expect(mentionsOf([{ name: 'YOU' }, { name: 'Young' }])).toEqual(['“YOU”', 'Young']);
});
