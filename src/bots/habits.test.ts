import { expect, test } from 'vitest';
import { seededRandom } from '../common/random.ts';
import { judge } from '../referee/referee.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { Habits } from './habits.ts';

function habitOf(name, seed, choose) {
  const [rules, random] = [findBuiltInRules(name), seededRandom(`${seed}`, 1)];
  const habits = new Habits(rules);
  for (let round = 0, hasLost = false; round < 150; round++) {
    const [hand, theirs] = [
      choose(random, hasLost) ?? random.below(rules.hands.length),
      random.below(rules.hands.length),
    ];
    habits.observe(hand, theirs);
    hasLost = judge(rules, hand, theirs) === 2;
  }
  return habits.describe();
}

test.each(['classic', 'rpsls', 'well'])(
  'a random player of %s is almost never told a habit',
  (name) => {
    const told = Array.from({ length: 500 }, (_, seed) =>
      habitOf(name, seed, () => undefined),
    ).filter(Boolean);
    expect(told.length).toBeLessThanOrEqual(5);
  },
);

test('a real habit is found and put in words', () => {
  const habit = habitOf('classic', 1, (random, hasLost) =>
    hasLost && random() < 0.7 ? 1 : undefined,
  );
  expect(habit).toMatch(
    /After a loss you played paper \d\d% of the time \(\d+ of \d+; chance gives 33%\)/,
  );
});
