import { describe, expect, test } from 'vitest';
import { tournament } from '../../test/support/arbitraries.ts';
import { seededRandom } from '../common/random.ts';
import { playMatch } from '../index.ts';
import { BUILT_IN_RULES, findBuiltInRules } from '../rules/built-in.ts';
import { botSetup } from './bot.ts';
import { CATALOGUE } from './catalogue.ts';

const madeUp = (length) =>
  tournament(
    Array.from({ length }, (_, hand) => `h${hand}`),
    length,
  );
const ALL_RULES = [...BUILT_IN_RULES.map(findBuiltInRules), madeUp(2), madeUp(6), madeUp(255)];

function handsOf(bot, rules, opponentSeed, rounds = 60) {
  const [strategy, opponent] = [
    bot(botSetup(rules, null, seededRandom('own', 1))),
    seededRandom(opponentSeed, 2),
  ];
  return Array.from({ length: rounds }, () => {
    const hand = strategy.choose();
    strategy.observe(hand, opponent() < 0.5 ? 0 : opponent.below(rules.hands.length));
    return hand;
  });
}

describe.each(CATALOGUE)('$name', ({ bot, description, source, ignoresOpponent }) => {
  test('plays real hands under any rules, the same from the same seed, with nothing carried over', () => {
    expect(description).toMatch(/\.$/);
    expect(source).not.toBe('');
    for (const rules of ALL_RULES) {
      const hands = handsOf(bot, rules, 'a');
      expect(
        hands.filter((hand) => rules.hands[hand] === undefined),
        rules.name,
      ).toEqual([]);
      expect(handsOf(bot, rules, 'a')).toEqual(hands);
    }
  });

  test('heeds its opponent exactly if it says so', () => {
    const [one, other] = ['a', 'b'].map((seed) => handsOf(bot, ALL_RULES[1], seed, 300).join());
    expect(one === other).toBe(ignoresOpponent === true);
  });
});

test.each([
  ['beat-last', 'rock', 990],
  ['win-stay-lose-shift', 'paper', 990],
  ['frequency', 'mix:rock=3,paper=1', 400],
  ['hedge', 'scissors', 900],
  ['anti-rotation', 'cycle:1,3,2', 990],
  ['markov', 'cycle:1,1,2,3', 950],
  ['history', 'cycle:1,1,1,2,1,1,3', 950],
  ['iocaine', 'markov', 50],
  ['champion', 'iocaine', 30],
  ['champion', 'markov', 300],
  ['champion', 'shuffle', 300],
  ['champion', 'never-repeat', 250],
  ['mindreader', 'win-stay-lose-shift', 900],
  ['mindreader', 'beat-last', 900],
])('%s beats %s', (bot, opponent, atLeast) => {
  const { rounds } = playMatch({
    rules: 'classic',
    bots: [bot, opponent],
    ending: { kind: 'rounds', count: 1000 },
    seed: 'x',
  });
  expect(
    rounds.reduce((lead, { winner }) => lead + (winner ? 3 - 2 * winner : 0), 0),
  ).toBeGreaterThan(atLeast);
});

test('de-bruijn plays each run of six classic hands once in its cycle', () => {
  const hands = handsOf(
    CATALOGUE.find(({ name }) => name === 'de-bruijn').bot,
    ALL_RULES[0],
    'a',
    729 + 5,
  );
  expect(new Set(hands.slice(5).map((_, start) => hands.slice(start, start + 6).join())).size).toBe(
    729,
  );
});

test('the champion keeps to the equilibrium once its own choices have been losing', () => {
  const rules = findBuiltInRules('well');
  const { bot } = CATALOGUE.find(({ name }) => name === 'champion');
  const strategy = bot(botSetup(rules, null, seededRandom('x', 1)));
  const hands = Array.from({ length: 600 }, () => {
    // A cheat, who answers the hand itself.
    const hand = strategy.choose();
    strategy.observe(
      hand,
      rules.verbs.findIndex((row) => row[hand] !== null),
    );
    return hand;
  });
  expect(hands.slice(100).filter((hand) => hand === 0).length).toBeLessThan(10);
});
