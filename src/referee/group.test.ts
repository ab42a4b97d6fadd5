import fc from 'fast-check';
import { expect, test } from 'vitest';
import { richRules } from '../../test/support/arbitraries.ts';
import { seededRandom } from '../common/random.ts';
import { explainCrowdRule, explainGroupRound } from '../messages/group.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { beats } from '../rules/rules.ts';
import { Group, refereeFor } from './group.ts';
import { judgeGroup } from './group-round.ts';

const classic = findBuiltInRules('classic');
const group = (pick, seats) => new Group(classic, { kind: 'elimination', pick }, seats);
const newer = (pick) => ({
  kind: 'elimination',
  pick,
  ...(pick !== 'order' && { crowd: 'last-resort' }),
});
const handsOf = (keys) => [...keys].map((key) => ('rps'.includes(key) ? 'rps'.indexOf(key) : null));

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
  ['loser', 'rrrrrp', [1, 2, 3, 4, 5], 'Paper over rock.'],
  ['winner', 'rrrrrs', [1, 2, 3, 4, 5], 'Rock over scissors.'],
  ['loser', 'rrrpps', [6], 'All three hands were shown, so the odd one out pays.'],
  [
    'winner',
    'rrrrps',
    [6],
    'All three hands were shown, so the least shown decide: scissors over paper.',
  ],
  [
    'winner',
    'rrrpppss',
    [7, 8],
    'All three hands were shown, so those with the least shown, scissors, stay in.',
  ],
  ['winner', 'rrpps', [1, 2, 3, 4, 5], 'All three hands were shown, so again!'],
  ['winner', 'rrppss', [1, 2, 3, 4, 5, 6], 'All three hands were shown, so again!'],
])('with the ordinary rule first, picking a %s from %s', (pick, keys, active, words) => {
  const referee = refereeFor(classic, newer(pick), keys.length);
  referee.rule(handsOf(keys), []);
  expect(referee.active).toEqual(active);
  const round = { hands: handsOf(keys).map((hand) => classic.hands[hand]) };
  expect(explainGroupRound(classic, newer(pick), round)).toBe(words);
});

test('only a crowd is told a crowd rule, and which one', () => {
  expect(explainCrowdRule(newer('loser'), 5)).toEqual([]);
  expect(explainCrowdRule(newer('loser'), 6)[0]).toMatch(/decides nothing.*odd one out pays/);
  expect(explainCrowdRule({ kind: 'elimination', pick: 'loser' }, 6)[0]).toMatch(
    /old crowd rule.*rest are safe/,
  );
});

// A dot is a seat that has its place, and a dash a forfeit.
test.each([
  [
    ['prpr', 'rssr'],
    [1, 3, 4, 2],
  ],
  [['-rp-'], [3, 2, 4, 1]],
  [
    ['prpr', '-rrp'],
    [3, 1, 4, 2],
  ],
  [
    ['rsp', 'prr', '.sr'],
    [1, 3, 2],
  ],
])('a full order of %j', (rounds, order) => {
  const referee = refereeFor(classic, newer('order'), rounds[0].length);
  for (const keys of rounds)
    referee.rule(
      handsOf(keys),
      referee.active.filter((seat) => keys[seat - 1] === '-'),
    );
  expect(referee).toMatchObject({ order, outcome: 'won', winner: order[0] });
});

test('in a full order, each part is a crowd or not by its own size, and forfeits alone win nothing', () => {
  const referee = refereeFor(classic, newer('order'), 9);
  referee.rule(handsOf('pppppprrr'), []);
  referee.rule(handsOf('rrrppsrps'), []);
  expect(referee.parts).toEqual([[6], [1, 2, 3, 4, 5], [7, 8, 9]]);
  const silent = refereeFor(classic, newer('order'), 3);
  silent.rule(handsOf('---'), [1, 2, 3]);
  expect(silent).toMatchObject({ order: [3, 2, 1], outcome: 'forfeit', winner: null });
});

test.each(['winner', 'loser', 'order'])('picking a %s, every seat has the same chances', (pick) => {
  // Hands are drawn alike for all seats, so it is enough that swapping seats swaps their fates.
  const seatings = fc.integer({ min: 2, max: 12 }).chain((count) => {
    const seats = Array.from({ length: count }, (_, seat) => seat);
    return fc.shuffledSubarray(seats, { minLength: count });
  });
  fc.assert(
    fc.property(richRules(), seatings, fc.nat(), (rules, from, seed) => {
      const random = seededRandom(`${seed}`, 1);
      const [one, other] = [0, 1].map(() => refereeFor(rules, newer(pick), from.length));
      while (one.outcome === null && one.roundsPlayed < 200) {
        const hands = from.map(() => random.below(rules.hands.length));
        one.rule(hands, []);
        other.rule(
          from.map((seat) => hands[seat]),
          [],
        );
      }
      const back = (seats) => seats.map((seat) => seat && from[seat - 1] + 1);
      const fates = ({ winner, loser, order = [] }) => [winner, loser, ...order];
      expect(back(fates(other))).toEqual(fates(one));
      expect(back(other.active).sort()).toEqual([...one.active].sort());
    }),
  );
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
        expect(judgeGroup(rules, { kind: 'elimination', pick }, shown).staying.toSorted()).toEqual(
          smallest.sort(),
        );
      },
    ),
  );
});

test.each([
  ['winner', 20, 4],
  ['loser', 50, 4],
  ['order', 7, 7.5],
  ['order', 50, 16],
])('picking a %s from %i takes about %d rounds', (pick, seats, about) => {
  const random = seededRandom('crowd', seats);
  let rounds = 0;
  for (let match = 0; match < 1000; match++) {
    const referee = refereeFor(classic, newer(pick), seats);
    while (referee.outcome === null)
      referee.rule(
        Array.from({ length: seats }, () => random.below(3)),
        [],
      );
    rounds += referee.roundsPlayed;
  }
  expect(Math.abs(rounds / 1000 - about)).toBeLessThan(0.5);
});
