// What released versions stored or promised. These expectations never change.
// These need no git history. The release-*.test.ts files beside this one build the release itself
// and run it.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../dist/index.js';
import { jankenJson, ROOT, scratch } from './support/janken.ts';

test('a version 1 history opens whole', async () => {
  const home = scratch();
  cpSync(join(ROOT, 'test/fixtures/history-v1.jsonl'), join(home, 'history.jsonl'));
  expect(await jankenJson(['verify'], { home })).toMatchObject([
    { ok: true, matches: 5, seals: 6 },
  ]);
  expect(await jankenJson(['score'], { home })).toMatchObject([{ wins: 3, losses: 2, draws: 0 }]);
});

// Worked out from the description in docs/bots.md by a separate program.
test('a seed gives the same hands as ever', async () => {
  const [{ rounds }] = await jankenJson([
    'watch',
    'random',
    'mix:rock=2,spock=1',
    '--seed',
    'tuesday',
    '--rounds',
    '20',
  ]);
  const keys = (seat) =>
    rounds.map(({ hands }) => (hands[seat] === 'spock' ? 'k' : hands[seat][0])).join('');
  expect([keys(0), keys(1)]).toEqual(['llprlplrlrpkppppspkr', 'krrrkkkrrrrrkrkrrrrk']);
});

test('the library keeps its names', () => {
  const { JankenError, judgeRound, parseRules, playMatch, verifyRecord } = library;
  expect(judgeRound(parseRules('circle: [a, b, c]'), 'a', 'c')).toBe(2);
  expect(verifyRecord(playMatch())).toEqual({ ok: true, seals: 0 });
  expect(() => playMatch({ bots: ['rock', () => ({ choose: () => 9, observe() {} })] })).toThrow(
    JankenError,
  );
});
