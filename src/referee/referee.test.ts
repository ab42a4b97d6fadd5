import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEnding, anyRules } from '../../test/support/arbitraries.ts';
import { describeEnding } from '../messages/match.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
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
