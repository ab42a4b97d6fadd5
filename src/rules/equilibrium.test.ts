import fc from 'fast-check';
import { expect, test } from 'vitest';
import { richRules } from '../../test/support/arbitraries.ts';
import { odds } from '../index.ts';
import { equilibriumOf, payoffsFrom } from './equilibrium.ts';
import { defineRules } from './rules.ts';

const rulesOf = (points) =>
  defineRules(
    'made up',
    points.map((_, hand) => `h${hand}`),
    (a, b) => (points[a][b] > 0 ? { verb: 'beats', points: points[a][b] } : undefined),
  );
const fromRows = (rows) => rulesOf(rows.split(' ').map((row) => [...row].map(Number)));

test.each(['streak', 'rounds'])("glico's is that of its points, with --%s", (kind) => {
  const found = odds({ rules: 'glico', ending: { kind, count: 3 } });
  expect(found.equilibrium).toEqual({ rock: 0.4, paper: 0.2, scissors: 0.4 });
  expect(found).not.toHaveProperty('hasOtherEquilibria');
});

test.each([
  ['a second rock', '0010 1001 0100 0010', true, []],
  ['two unbeaten hands', '001 001 000', true, ['h2']],
  ['an unbeaten hand that beats nothing', '010 000 000', true, ['h1']],
  ['one best hand', '011 000 000', undefined, ['h1', 'h2']],
  ['a balanced ring of four', '0100 0010 0001 1000', true, []],
  ['a balanced ring of five', '01000 00100 00010 00001 10000', undefined, []],
])('%s', (name, rows, hasOthers, never) => {
  const found = odds({ rules: fromRows(rows) });
  expect([found.hasOtherEquilibria, found.neverWorthPlaying], name).toEqual([hasOthers, never]);
});

// A hand that loses to one equilibrium is in none, so this proves the list of those never played.
test('each hand is played and breaks even, or else is unplayed and loses', () => {
  const words = Array.from({ length: 30 }, (_, hand) => `h${hand}`);
  fc.assert(
    fc.property(fc.oneof(richRules(), richRules(words)), ({ points }) => {
      const payoffs = payoffsFrom(points);
      const mix = equilibriumOf(payoffs);
      expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 8);
      for (const [hand, row] of payoffs.entries()) {
        const gain = row.reduce((sum, payoff, other) => sum + payoff * mix[other], 0);
        if (mix[hand] > 0) expect(gain).toBeCloseTo(0, 5);
        else expect(gain).toBeLessThan(0);
      }
    }),
    { numRuns: 200, seed: 1 },
  );
});
