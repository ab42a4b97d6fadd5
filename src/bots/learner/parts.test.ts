import { expect, test } from 'vitest';
import { seededRandom } from '../../common/random.ts';
import { findBuiltInRules } from '../../rules/built-in.ts';
import { botSetup } from '../bot.ts';
import { Recall } from '../recall.ts';
import { CHAMPION } from '../strategies/champion.ts';
import { Learner } from './learner.ts';

const setup = (seat) => botSetup(findBuiltInRules('classic'), null, seededRandom('parts', seat));
const NO_PARTS = {
  matches: [],
  counts: [],
  lags: [],
  signs: [],
  watchesLeastUsed: false,
  tieBreakers: [],
  bestReplies: [],
  mirrors: [],
};
const beats = (hand) => (hand + 1) % 3;

/** The lead over 1,000 rounds, of a learner with only those parts. */
function leadOf(parts, opponent) {
  const learner = new Learner({ ...CHAMPION, ...NO_PARTS, ...parts }, setup(1));
  let lead = 0;
  for (let round = 0; round < 1000; round++) {
    const [mine, theirs] = [learner.choose(), opponent.choose()];
    learner.observe(mine, theirs);
    opponent.observe(theirs, mine);
    lead += Number(mine === beats(theirs)) - Number(theirs === beats(mine));
  }
  return lead;
}

/** Plays the sum of the last two hands, plus an offset that it draws anew every so often. */
function adder(every) {
  const { random } = setup(2);
  let [sum, offset, round] = [0, 0, 0];
  return {
    choose: () => (sum + offset) % 3,
    observe(mine, theirs) {
      sum = mine + theirs;
      if (++round % every === 0) offset = random.below(3);
    },
  };
}

/** Counts what followed each pair of our hands, and plays the hand that those counts favour. */
function counter(pick) {
  const counts = Array.from({ length: 9 }, () => [0, 0, 0]);
  let context = 0;
  return {
    choose: () => pick(counts[context]),
    observe(_, theirs) {
      counts[context][theirs]++;
      context = (3 * context + theirs) % 9;
    },
  };
}

const firstBest = (scores) => scores.indexOf(Math.max(...scores));
const ORDER_2 = [{ view: 'mine', order: 2 }];

test('Arithmetic finds the offset from the last two hands', () => {
  expect(leadOf({ signs: [1] }, adder(Infinity))).toBeGreaterThan(950);
  expect(leadOf({ signs: [-1] }, adder(Infinity))).toBeLessThan(500);
});

test('a Tracker follows an offset that changes every 12 rounds, far better than the other selectors', () => {
  const lead = leadOf({ signs: [1] }, adder(12));
  expect(lead).toBeGreaterThan(750);
  expect(leadOf({ signs: [1], trackers: [] }, adder(12))).toBeLessThan(lead - 300);
});

test('TieBreaker learns how a counting bot breaks its ties', () => {
  const markov = () => counter((counts) => beats(counts.lastIndexOf(Math.max(...counts))));
  const lead = leadOf({ tieBreakers: ORDER_2 }, markov());
  expect(lead).toBeGreaterThan(900);
  expect(leadOf({ counts: [{ ...ORDER_2[0], keep: 1 }] }, markov())).toBeLessThan(lead - 100);
});

// In a third of the rounds no hand has earned anything, and it has no forecast.
test('BestReply foresees a bot that plays what would have earned most', () => {
  const earnings = (counts) =>
    counts.map((_, hand) => counts[(hand + 2) % 3] - counts[beats(hand)]);
  expect(
    leadOf(
      { bestReplies: ORDER_2 },
      counter((counts) => firstBest(earnings(counts))),
    ),
  ).toBeGreaterThan(600);
});

test('a Mirror beats a second-guessing learner by more than the forecasts that it reads', () => {
  const matches = CHAMPION.matches.slice(0, 3);
  const simple = { ...NO_PARTS, matches, mixers: [], trackers: [], memories: [0.9] };
  const guesser = () =>
    new Learner({ ...CHAMPION, ...simple, caution: { keep: 0, below: -9, above: -9 } }, setup(2));
  const { mirrors } = CHAMPION;
  expect(leadOf({ matches, mirrors: mirrors.slice(0, 3) }, guesser())).toBeGreaterThan(
    leadOf({ matches }, guesser()) + 100,
  );
});

test.each([
  [false, 2],
  [true, 1],
])(
  'with keepsFirst %s, Recall expects hand %i after a pattern that has had two sequels',
  (keepsFirst, expected) => {
    const recall = new Recall({ keepsFirst });
    for (const hand of [0, 1, 0, 2, 0]) recall.observe(hand, 0, hand);
    expect([recall.matched, recall.theirs]).toEqual([1, expected]);
  },
);
