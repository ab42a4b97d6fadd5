import fc from 'fast-check';
import { expect, test } from 'vitest';
import { richRules, tournament } from '../../test/support/arbitraries.ts';
import { rulesFromJson } from '../rules/json.ts';
import { defineRules, rulesToJson } from '../rules/rules.ts';
import { packRules, unpackRules } from './packed-rules.ts';

test('large rules come back whole from a fraction of the space', () => {
  fc.assert(
    fc.property(fc.integer({ min: 16, max: 60 }), fc.nat(), (length, seed) => {
      const labels = Array.from({ length }, (_, hand) => `hand${hand}`);
      const json = rulesToJson(tournament(labels, seed));
      const stored = JSON.stringify(packRules(json));
      expect(unpackRules(JSON.parse(stored))).toEqual(json);
      expect(stored.length).toBeLessThan(JSON.stringify(json).length / 5);
    }),
    { numRuns: 30 },
  );
});

const LABELS = ['__proto__', 'constructor', ...'abcdefghijklmn'];

/** Sixteen hands, enough to be packed, that take the parts of the given ones in turn. */
function enlarged({ name, hands, points }) {
  return defineRules(name, LABELS, (a, b) => {
    const worth = points[a % hands.length][b % hands.length];
    return worth > 0 ? { verb: 'beats', points: worth } : undefined;
  });
}

test('ties and points come back whole, whatever the hands are called', () => {
  fc.assert(
    fc.property(richRules().map(enlarged), (rules) => {
      const json = rulesToJson(rules);
      const stored = JSON.parse(JSON.stringify(packRules(json)));
      expect(Object.keys(stored)).toEqual(['name', 'hands', 'results']);
      expect(JSON.stringify(unpackRules(stored))).toBe(JSON.stringify(json));
      expect(rulesFromJson(unpackRules(stored)).points).toEqual(rules.points);
    }),
    { numRuns: 30 },
  );
});

test('results are packed as documented, and those of the wrong length stay packed', () => {
  const worths = { '0 1': 1000, '2 0': 3 };
  const rules = defineRules('sparse', LABELS, (a, b) => {
    const points = worths[`${a} ${b}`];
    return points && { verb: 'beats', points };
  });
  const packed = packRules(rulesToJson(rules));
  expect(Buffer.from(packed.results, 'base64').toString('hex')).toBe('03e8fffd'.padEnd(480, '0'));
  const torn = { ...packed, results: packed.results.slice(4) };
  expect(unpackRules(torn)).toBe(torn);
});
