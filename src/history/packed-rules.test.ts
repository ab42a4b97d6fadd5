import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tournament } from '../../test/support/arbitraries.ts';
import { rulesToJson } from '../rules/rules.ts';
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
