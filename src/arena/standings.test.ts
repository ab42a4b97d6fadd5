import { expect, test } from 'vitest';
import { parseBot } from '../bots/spec.ts';
import { defineEnding } from '../referee/ending.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { taskPlayerFor } from './pairing-totals.ts';
import { tasksOf } from './plan.ts';
import { resultsOf } from './standings.ts';

test('equal bots are told apart, and an interval misses, about one time in twenty', async () => {
  const [rules, ending] = [
    findBuiltInRules('classic'),
    defineEnding({ kind: 'rounds', count: 50 }),
  ];
  const entrants = ['a', 'b'].map((name) => ({ name, spec: 'random' }));
  let [apart, missed] = [0, 0];
  for (let seed = 0; seed < 1000; seed++) {
    const plan = { rules, ending, seed: `${seed}`, matches: 5, entrants, field: null };
    const cells = await Promise.all(
      [...tasksOf(plan)].map(taskPlayerFor(plan, ({ spec }) => parseBot(rules, spec))),
    );
    const { tooClose, standings } = resultsOf(plan, cells);
    apart += Number(tooClose.length === 0);
    missed += Number(standings[0].meanReturn > standings[0].margin);
  }
  for (const count of [apart, missed]) expect(Math.abs(count - 50)).toBeLessThan(25);
});
