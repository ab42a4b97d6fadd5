import { expect, test } from 'vitest';
import { seededRandom } from '../common/random.ts';
import { Duel } from '../referee/duel.ts';
import { defineEnding } from '../referee/ending.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { ScoreCurve } from './score-curve.ts';

/** Against rock. */
function curveOf(count, handIn) {
  const referee = new Duel(findBuiltInRules('classic'), defineEnding({ kind: 'rounds', count }));
  const curve = new ScoreCurve(referee);
  for (let round = 1; round <= count; round++) {
    const hands = [handIn(round), 0];
    referee.play(...hands);
    curve.add(hands);
  }
  return curve;
}

test('a long match keeps few marks, exact peaks, and its turn', () => {
  const { marks, peaks, turn, last } = curveOf(100_001, (round) => (round <= 30_001 ? 1 : 2));
  expect(marks.length).toBeLessThan(2100);
  expect(marks.at(-1)).toEqual(last);
  expect(last.played).toEqual([
    [0, 30_001, 70_000],
    [100_001, 0, 0],
  ]);
  expect(peaks).toEqual([
    { round: 30_001, lead: 30_001 },
    { round: 100_001, lead: 39_999 },
  ]);
  expect(Math.abs(turn.round - 30_001)).toBeLessThan(64);
});

test('a steady match seldom has a turn', () => {
  const random = seededRandom('steady', 1);
  const turned = Array.from({ length: 300 }, () => curveOf(300, () => random.below(3)).turn);
  expect(turned.filter(Boolean).length).toBeLessThan(9);
  expect(curveOf(50, () => 1).turn).toBeUndefined();
});
