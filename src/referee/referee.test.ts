import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEnding, anyRules, richRules } from '../../test/support/arbitraries.ts';
import { describeEnding } from '../messages/match.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { rulesToJson } from '../rules/rules.ts';
import { Duel } from './duel.ts';
import { defineEnding, isSingleRound } from './ending.ts';
import { judge } from './referee.ts';

const HANDS = { W: [1, 0], L: [0, 1], D: [0, 0] };

function after(results, ending) {
  const duel = new Duel(findBuiltInRules('classic'), defineEnding(ending));
  for (const result of results) duel.play(...HANDS[result]);
  return duel;
}

test.each([
  ['LWDL', { kind: 'best-of', count: 3 }, 'won', 2],
  ['WWLD', { kind: 'first-to', count: 3 }, null, null],
  ['WWDWW', { kind: 'streak', count: 4 }, 'won', 1],
  ['WWDWW', { kind: 'streak', count: 4, ties: 'reset' }, null, null],
  ['WWWLW', { kind: 'streak', count: 4 }, null, null],
  ['D', { kind: 'rounds', count: 1 }, 'drawn', null],
  ['WW', { kind: 'rounds', count: 3 }, null, null],
  ['DDD', { kind: 'first-to', count: 1, maxRounds: 3 }, 'capped', null],
  ['DDW', { kind: 'first-to', count: 1, maxRounds: 3 }, 'won', 1],
  ['D'.repeat(10_001), { kind: 'rounds', count: 10_001 }, 'drawn', null],
])('ending %#', (results, ending, outcome, winner) => {
  expect(after(results, ending)).toMatchObject({ outcome, winner });
});

test.each([
  [{ kind: 'sudden-death', count: 1 }, /kind is streak/],
  [{ kind: 'streak', count: 1, ties: 'maybe' }, /keep or reset/],
  [{ kind: 'streak', count: 0 }, /whole number/],
  [{ kind: 'streak', count: 1, maxRounds: -1 }, /whole number/],
  [{ kind: 'best-of', count: 4 }, /such as 5/],
])('%j is no ending', (ending, message) => {
  expect(() => defineEnding(ending)).toThrow(message);
});

test.each([
  [{ kind: 'rounds', count: 1 }, '1 round'],
  [{ kind: 'rounds', count: 2 }, '2 rounds'],
  [{ kind: 'first-to', count: 1 }, 'first to 1 win'],
  [{ kind: 'streak', count: 4, ties: 'keep' }, '4 wins in a row'],
  [{ kind: 'streak', count: 4, ties: 'reset' }, '4 wins in a row, reset by a draw'],
  [{ kind: 'elimination', pick: 'winner' }, 'last one in wins'],
  [{ kind: 'elimination', pick: 'loser' }, 'last one in pays'],
])('%j is called "%s"', (ending, words) => {
  expect([describeEnding(ending), isSingleRound(ending)]).toEqual([words, words === '1 round']);
});

test('a round of two needs both hands, unless it has a forfeit', () => {
  const rule = (hands, forfeiters = []) => {
    const duel = after('', { kind: 'first-to', count: 3 });
    duel.rule(hands, forfeiters);
    return [duel.outcome, duel.winner, duel.roundsPlayed];
  };
  expect(() => rule([0, null])).toThrow('both hands');
  expect(() => rule([null, 0])).toThrow('both hands');
  expect(rule([null, null], [1])).toEqual(['forfeit', 2, 1]);
  expect(rule([null, null], [1, 2])).toEqual(['forfeit', null, 1]);
});

test('exactly one of two different hands wins, whichever seat holds it', () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), fc.nat(), (rules, x, y) => {
      const [a, b] = [x % rules.hands.length, y % rules.hands.length];
      expect([judge(rules, a, b), judge(rules, b, a)].sort()).toEqual(
        a === b ? [null, null] : [1, 2],
      );
    }),
  );
});

function winnerByRereading(results, { kind, count, ties }) {
  const times = (letter) => results.split(letter).length - 1;
  const hasWon = (mine, theirs) =>
    ({
      streak: (ties === 'keep' ? results.replaceAll('D', '') : results).includes(
        mine.repeat(count),
      ),
      'first-to': times(mine) >= count,
      'best-of': times(mine) > count / 2,
      rounds: results.length === count && times(mine) > times(theirs),
    })[kind];
  if (hasWon('W', 'L')) return 1;
  return hasWon('L', 'W') ? 2 : null;
}

test('a match ends exactly when a rereading of all its rounds says so', () => {
  const results = fc.array(fc.constantFrom('W', 'L', 'D'), { minLength: 40, maxLength: 40 });
  fc.assert(
    fc.property(anyEnding, results, (ending, all) => {
      const duel = after('', ending);
      for (let played = 1; duel.outcome === null; played++) {
        duel.play(...HANDS[all[played - 1]]);
        expect(duel.winner).toBe(winnerByRereading(all.slice(0, played).join(''), ending));
      }
      if (duel.winner === null) expect(duel.roundsPlayed).toBe(ending.maxRounds || ending.count);
      expect(() => duel.play(0, 0)).toThrow('over');
    }),
  );
});

/** Each round's result and worth, from the rules as a record spells them. */
function reread(rules, rounds) {
  const { hands, beats, points = {} } = rulesToJson(rules);
  const worths = new Map(
    Object.entries(points).map(([hand, row]) => [hand, new Map(Object.entries(row))]),
  );
  const gain = (a, b) =>
    beats[hands[a]].includes(hands[b]) ? (worths.get(hands[a])?.get(hands[b]) ?? 1) : 0;
  const margins = rounds.map(([a, b]) => gain(a, b) - gain(b, a));
  const total = (sign) => margins.reduce((sum, margin) => sum + Math.max(0, sign * margin), 0);
  return {
    results: margins.map((margin) => 'LDW'[Math.sign(margin) + 1]).join(''),
    points: { 1: total(1), 2: total(-1) },
  };
}

test('with ties and points too, a match ends exactly when a rereading says so', () => {
  const numbers = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 40, maxLength: 40 });
  fc.assert(
    fc.property(richRules(), anyEnding, numbers, (rules, ending, all) => {
      const rounds = all.map((pair) => pair.map((number) => number % rules.hands.length));
      const duel = new Duel(rules, ending);
      for (let played = 1; duel.outcome === null; played++) {
        duel.play(...rounds[played - 1]);
        const { results, points } = reread(rules, rounds.slice(0, played));
        const hasWonOnPoints = {
          'first-to': (side) => points[side] >= ending.count,
          rounds: (side) => played === ending.count && points[side] > points[3 - side],
        }[ending.kind];
        const winner = hasWonOnPoints
          ? ([1, 2].find(hasWonOnPoints) ?? null)
          : winnerByRereading(results, ending);
        expect([duel.winner, duel.points]).toEqual([winner, points]);
        expect(duel.score).toEqual(hasWonOnPoints ? points : duel.wins);
      }
      if (duel.winner === null) expect(duel.roundsPlayed).toBe(ending.maxRounds || ending.count);
    }),
  );
});
