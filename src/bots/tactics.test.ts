import { expect, test } from 'vitest';
import { seededRandom } from '../common/random.ts';
import { playMatch } from '../index.ts';
import { SoloSession } from '../match/solo-session.ts';
import { defineEnding } from '../referee/ending.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { rulesFromJson } from '../rules/json.ts';
import { defineRules } from '../rules/rules.ts';
import { botSetup } from './bot.ts';
import { CATALOGUE } from './catalogue.ts';
import { Habits } from './habits.ts';
import { parseBot } from './spec.ts';

// Against rock, paper always wins 1 and well 5. Against scissors, well only draws.
const rules = rulesFromJson({
  name: 'rich',
  hands: ['rock', 'paper', 'scissors', 'well'],
  beats: { rock: ['scissors'], paper: ['rock', 'well'], scissors: ['paper'], well: ['rock'] },
  ties: [['scissors', 'well']],
  points: { well: { rock: 5 } },
});
const LEARNERS =
  'beat-last frequency hedge anti-rotation markov history iocaine mindreader champion';
const handsOf = (options) => playMatch({ seed: 'x', ...options }).rounds.map(({ hands }) => hands);

test.each(LEARNERS.split(' '))('%s plays for what the ending counts', (bot) => {
  const lastHands = (opponent, kind, count) => {
    const ending = { kind, count, maxRounds: 300 };
    return handsOf({ rules, bots: [bot, opponent], ending })
      .slice(-20)
      .map(([mine]) => mine);
  };
  expect(new Set(lastHands('rock', 'rounds', 300))).toEqual(new Set(['well']));
  expect(new Set(lastHands('scissors', 'best-of', 999))).toEqual(new Set(['rock']));
  expect(lastHands('mix:rock=3,well=1', 'best-of', 999).join()).toMatch(/paper,paper/);
});

test.each(CATALOGUE)('$name plays the same when every win is worth 64', ({ name }) => {
  const well = findBuiltInRules('well');
  const large = defineRules('large', well.labels, (a, b) =>
    well.points[a][b] ? { verb: 'beats', points: 64 } : undefined,
  );
  const options = { bots: [name, 'drift'], ending: { kind: 'rounds', count: 200 } };
  expect(handsOf({ ...options, rules: large })).toEqual(handsOf({ ...options, rules: well }));
});

test.each([
  ['rounds', 'well'],
  ['streak', 'paper'],
])("a person's opponent plays for what --%s counts, in one open-ended match", (kind, answer) => {
  const named = parseBot(rules, 'beat-last');
  const bot = (setup) => {
    expect(setup.rounds).toBe(null);
    return named.bot(setup);
  };
  const ending = defineEnding({ kind, count: 1 });
  const session = new SoloSession({ rules, ending, opponent: { ...named, bot }, name: 'Ann' });
  const [, second] = [0, 0].map((hand) => session.seal() && session.play(hand));
  expect(rules.hands[second.hands[1]]).toBe(answer);
});

test('a set-up has ties and points only where the rules do', () => {
  const setupOf = (each, kind) => botSetup(each, { kind, count: 1 }, seededRandom('x', 1));
  expect(Object.keys(setupOf(findBuiltInRules('well'), 'rounds')).join()).toBe(
    'hands,beats,rounds,random',
  );
  expect(setupOf(rules, 'first-to')).toMatchObject({
    ties: [[], [], [3], [2]],
    points: rules.points,
    counts: 'points',
  });
  expect(setupOf(rules, 'elimination').counts).toBe('wins');
});

test('a tie is a draw among habits, and no move to a hand that loses', () => {
  const [habits, random] = [new Habits(rules), seededRandom('x', 1)];
  for (let round = 0; round < 100; round++) {
    const hand = 2 + random.below(2);
    habits.observe(hand, 5 - hand);
    habits.observe(0, 2);
  }
  expect(habits.describe()).toMatch(/After a draw you played rock 100%/);
});
