import fc from 'fast-check';
import { expect, test } from 'vitest';
import { richRules } from '../../test/support/arbitraries.ts';
import { seededRandom } from '../common/random.ts';
import { explainGroupRules } from '../messages/group.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { beats } from '../rules/rules.ts';
import { Group, stayingHands } from './group.ts';

const classic = findBuiltInRules('classic');
const group = (pick, seats) => new Group(classic, { kind: 'elimination', pick }, seats);

// A dash is a forfeit.
test.each([
  ['winner', 'rrs', { active: [1, 2], outcome: null }],
  ['winner', 'rps', { active: [1, 2, 3] }],
  ['winner', 'rrrrs', { active: [1, 2, 3, 4] }],
  ['winner', 'rrrrrs', { outcome: 'won', winner: 6 }],
  ['winner', 'rrrrps', { outcome: 'won', winner: 6 }],
  ['winner', 'rrppss', { active: [1, 2, 3, 4, 5, 6] }],
  ['winner', 'r-p', { outcome: 'won', winner: 3 }],
  ['winner', '--p', { outcome: 'forfeit', winner: 3 }],
  ['winner', '---', { outcome: 'forfeit', winner: null }],
  ['loser', 'rrs', { outcome: 'won', winner: null, loser: 3 }],
  ['loser', 'rrrrps', { loser: 5 }],
  ['loser', 'rp-s', { outcome: 'forfeit', loser: 3 }],
  ['loser', 'r--', { outcome: 'forfeit', winner: null, loser: 2 }],
])('picking a %s from %s', (pick, keys, expected) => {
  const referee = group(pick, keys.length);
  const hands = [...keys].map((key) => (key === '-' ? null : 'rps'.indexOf(key)));
  referee.rule(
    hands,
    referee.active.filter((seat) => hands[seat - 1] === null),
  );
  expect(referee).toMatchObject(expected);
});

test('a group stops with no result after 10,000 rounds, and a round needs every hand', () => {
  const referee = group('winner', 3);
  expect(() => group('winner', 3).rule([0, 0, null], [])).toThrow('the hand of everyone');
  while (referee.outcome === null && referee.roundsPlayed < 20_000) referee.rule([0, 0, 0], []);
  expect(referee).toMatchObject({ outcome: 'capped', winner: null, roundsPlayed: 10_000 });
  expect(() => referee.rule([0, 0, 0], [])).toThrow('over');
});

test.each([
  ['winner', 5, /last one in wins.*played again.$/],
  ['winner', 6, /the rest drop out/],
  ['loser', 6, /last one in pays.*the rest are safe/],
])('a group that picks a %s from %i is told its rules', (pick, seats, words) => {
  expect(explainGroupRules({ kind: 'elimination', pick }, seats, classic).join(' ')).toMatch(words);
});

test.each(['winner', 'loser'])('the smallest decisive set of hands stays, for a %s', (pick) => {
  fc.assert(
    fc.property(
      richRules(),
      fc.array(fc.nat(), { minLength: 2, maxLength: 5 }),
      (rules, numbers) => {
        const shown = numbers.map((number) => number % rules.hands.length);
        const prevails = (a, b) => (pick === 'winner' ? beats(rules, a, b) : beats(rules, b, a));
        const subsets = [...new Set(shown)].reduce(
          (all, hand) => all.flatMap((some) => [some, [...some, hand]]),
          [[]],
        );
        const [smallest] = subsets
          .filter(
            (set) =>
              set.length > 0 &&
              set.every((a) => shown.every((b) => set.includes(b) || prevails(a, b))),
          )
          .sort((a, b) => a.length - b.length);
        expect(stayingHands(rules, { kind: 'elimination', pick }, shown).sort()).toEqual(
          smallest.sort(),
        );
      },
    ),
  );
});

test.each([20, 50])('%i people take about four rounds', (seats) => {
  const random = seededRandom('crowd', seats);
  let rounds = 0;
  for (let match = 0; match < 1000; match++) {
    const referee = group('winner', seats);
    while (referee.outcome === null)
      referee.rule(
        Array.from({ length: seats }, () => random.below(3)),
        [],
      );
    rounds += referee.roundsPlayed;
  }
  expect(Math.round(rounds / 1000)).toBe(4);
});
