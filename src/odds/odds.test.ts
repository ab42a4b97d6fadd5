import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEnding, tournament } from '../../test/support/arbitraries.ts';
import { beatsOf } from '../bots/bot.ts';
import { odds } from '../index.ts';
import { Duel } from '../referee/duel.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { equilibriumOf } from '../rules/equilibrium.ts';
import { matchDistribution } from './odds.ts';

const streak = (count, ties) => ({ kind: 'streak', count, ties });

test.each([
  ['rpsls', 'keep', 18.75, 226.5625, 14, 73],
  ['rpsls', 'reset', 31.71875, 819.67285, 23, 135],
  ['classic', 'keep', 22.5, 330.75, 17, 88],
])('four in a row in %s, ties %s', (rules, ties, meanRounds, variance, median, p99) => {
  const expected = {
    meanRounds,
    variance: expect.closeTo(variance, 5),
    median,
    p99,
    winChance: [0.5, 0.5],
    omitted: [],
  };
  expect(odds({ rules, ending: streak(4, ties) })).toMatchObject(expected);
});

test('how rare a long match is', () => {
  expect(odds({ length: 73 }).lengthChance).toBeCloseTo(0.0103429, 7);
  expect(odds({ length: 4 }).lengthChance).toBe(1);
  expect(odds({ ending: { ...streak(4), maxRounds: 72 } }).capChance).toBeCloseTo(0.0103429, 7);
});

const standingOf = ({ ending, streakHolder, streakLength, wins }) =>
  ending.kind === 'streak' ? `${streakHolder} ${streakLength}` : JSON.stringify(wins);

/** Carries the chance of every standing through the referee itself, round by round. */
function walk(chances, ending) {
  const found = { outlasts: [1], wins: [0, 0, 0] };
  let standings = new Map([
    ['', [new Duel(findBuiltInRules('classic'), { ...ending, maxRounds: 0 }), 1]],
  ]);
  while (found.outlasts.at(-1) > 1e-15) {
    const next = new Map();
    for (const [before, chance] of standings.values()) {
      for (const [result, hand] of [
        ['draw', 0],
        ['first', 1],
        ['second', 2],
      ]) {
        const duel = Object.assign(new Duel(), before, {
          wins: { ...before.wins },
          points: { ...before.points },
        });
        duel.play(hand, 0);
        const key = standingOf(duel);
        if (duel.outcome) found.wins[duel.winner ?? 0] += chance * chances[result];
        else next.set(key, [duel, (next.get(key)?.[1] ?? 0) + chance * chances[result]]);
      }
    }
    standings = next;
    found.outlasts.push([...next.values()].reduce((sum, [, chance]) => sum + chance, 0));
  }
  return found;
}

test('every formula agrees with a walk through the referee', () => {
  const weights = fc
    .tuple(fc.nat(4), fc.nat(4), fc.nat(2))
    .filter(([first, second, draw]) => Math.max(first, second) > draw);
  fc.assert(
    fc.property(weights, anyEnding, ([first, second, draw], ending) => {
      const total = first + second + draw;
      const chances = { first: first / total, second: second / total, draw: draw / total };
      const [distribution, { outlasts, wins }] = [
        matchDistribution(chances, ending),
        walk(chances, ending),
      ];
      const mean = outlasts.reduce((sum, chance) => sum + chance);
      const variance =
        outlasts.reduce((sum, chance, rounds) => sum + chance * (2 * rounds + 1), 0) - mean ** 2;
      const found = [
        distribution.mean,
        distribution.variance / 1000,
        distribution.drawChance,
        ...distribution.winChance,
        ...outlasts.map((_, rounds) => distribution.outlasts(rounds)),
      ];
      const errors = [mean, variance / 1000, ...wins, ...outlasts].map((value, index) =>
        Math.abs(value - found[index]),
      );
      expect(Math.max(...errors)).toBeLessThan(1e-8);
    }),
    { numRuns: 60 },
  );
});

test('a match that cannot end, one that is certain, and huge ones', () => {
  expect(odds({ bots: ['rock', 'rock'] })).toMatchObject({
    neverEndsChance: 1,
    capChance: 1,
    meanRounds: null,
    winChance: [0, 0],
  });
  expect(odds({ bots: ['paper', 'rock'] })).toMatchObject({
    meanRounds: 4,
    variance: 0,
    median: 4,
    p99: 4,
    winChance: [1, 0],
  });
  const huge = odds({ ending: streak(40) });
  expect(huge.meanRounds / ((2 ** 40 - 1) * 1.25)).toBeCloseTo(1, 12);
  expect(huge.median / huge.meanRounds).toBeCloseTo(Math.LN2, 8);
  expect(odds({ ending: streak(1e9) })).toMatchObject({
    winChance: [0.5, 0.5],
    capChance: 1,
    omitted: expect.arrayContaining(['meanRounds', 'median']),
  });
  expect(odds({ ending: { kind: 'first-to', count: 1e6 } }).meanRounds / 2.5e6).toBeCloseTo(
    1 - 1 / Math.sqrt(Math.PI * 1e6),
    8,
  );
  expect(odds({ ending: { kind: 'rounds', count: 1e6 } }).drawChance).toBeCloseTo(
    1 / Math.sqrt(2 * Math.PI * 0.8e6),
    8,
  );
  expect(() => odds({ bots: ['cycle:r,p', 'random'] })).toThrow(/memory.*simulate/);
});

test('the equilibria of the uneven rule sets', () => {
  const near = (...weights) => weights.map((weight) => expect.closeTo(weight, 9));
  expect(Object.values(odds({ rules: 'well' }).equilibrium)).toEqual(near(0, 1 / 3, 1 / 3, 1 / 3));
  expect(odds({ rules: 'well' }).neverWorthPlaying).toEqual(['rock']);
  expect(Object.values(odds({ rules: 'fire-water' }).equilibrium)).toEqual(
    near(1 / 9, 1 / 9, 1 / 9, 1 / 3, 1 / 3),
  );
});

test('no hand beats the equilibrium of any rules, up to the largest', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.nat(), (length, seed) => {
      const beats = beatsOf(
        tournament(
          Array.from({ length }, (_, hand) => `h${hand}`),
          seed,
        ),
      );
      const mix = equilibriumOf(beats);
      const gains = beats.map(
        (beaten, hand) => 2 * beaten.reduce((sum, other) => sum + mix[other], 0) + mix[hand] - 1,
      );
      expect(Math.max(...gains)).toBeCloseTo(0, 7);
      expect(mix.filter((weight) => weight > 0).length % 2).toBe(1);
    }),
    {
      numRuns: 60,
      examples: [
        [255, 1],
        [101, 2],
      ],
    },
  );
});
