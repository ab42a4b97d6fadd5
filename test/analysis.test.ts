import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { simulate } from '../dist/index.js';
import { janken, jankenJson, scratch, start } from './support/janken.ts';

test('odds tells the figures, draws the lengths and names useless hands', async () => {
  const { stdout } = await janken(['odds', '--length', '73']);
  expect(stdout).toMatch(
    /Mean length: 18.75 rounds\nVariance: 226.5625.*73 rounds or more: 1.03% \(1 in 97\).*6-10 +\S+ +#{40}\n/s,
  );
  expect((await janken(['odds', '--rules', 'well'])).stdout).toContain(
    'Never worth playing: rock.',
  );
  expect((await janken(['odds', 'rock', 'rock'])).stdout).toContain('can never end');
  expect((await janken(['odds', '--streak', '5000'])).stdout).toContain(
    'too large to compute: the mean, the variance',
  );
  expect(await janken(['odds', 'cycle:1,2'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('janken simulate'),
  });
});

test.each([
  ['random', 2e6],
  ['cycle:1,2', 3000],
])(
  'a seed gives the same figures with any number of workers, and in the library: %s',
  async (bot, games) => {
    const run = (workers) =>
      jankenJson(['simulate', bot, '--games', `${games}`, '--seed', '7', '--workers', workers]);
    const [[one], [three]] = await Promise.all([run('1'), run('3')]);
    expect(three).toEqual(one);
    expect(await simulate({ bots: [bot, 'random'], games, seed: '7' })).toEqual(one);
    expect(one).toMatchObject({ seed: '7', games, unfinished: 0 });
    const margin = one.meanInterval[1] - one.meanRounds;
    expect(margin / (1.96 * Math.sqrt(226.5625 / games))).toBeCloseTo(1, 0.7);
    expect(Math.abs(one.meanRounds - 18.75)).toBeLessThan(2 * margin);
  },
);

test('capped matches are named, and the histogram goes to CSV and SVG', async () => {
  const svg = join(scratch(), 'plot.svg');
  const args = ['simulate', '<b>&=random', '--max-rounds', '10', '--games', '1000'];
  expect((await janken(args)).stdout).toMatch(/Stopped by the cap of 10 rounds: \d+.*too low/);
  const rows = (await janken([...args, '--csv', '--svg', svg])).stdout.trim().split('\n').slice(1);
  const total = (column) => rows.reduce((sum, row) => sum + Number(row.split(',')[column]), 0);
  expect([total(2), total(4)]).toEqual([1000, expect.closeTo(1, 9)]);
  expect(readFileSync(svg, 'utf8')).toMatch(/^<svg.*<title>&#60;b&#62;&#38; against.*<circle/s);
});

test('a long run shows progress in a small heap, and Ctrl-C prints what is done', async () => {
  const run = start(['simulate', '--games', '1e13', '--json'], {
    nodeFlags: ['--max-old-space-size=24'],
  });
  await run.sees(/0%, .* left/);
  run.child.kill('SIGINT');
  const { status, stdout } = await run.ended;
  expect([status, JSON.parse(stdout).meanRounds]).toEqual([130, expect.closeTo(18.75, 0)]);
});
