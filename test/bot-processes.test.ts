import { expect, test } from 'vitest';
import { eventually, scratchFile, start } from './support/janken.ts';
import { isAlive, pidsIn } from './support/processes.ts';

const PATIENT = ['--move-time', '50'];

test.each([
  ['SIGINT', 'sleep 99', 130],
  ['SIGQUIT', 'sleep 99', null],
  ['SIGKILL', 'sleep 99', null],
  ['the end', 'yes rock | head -5; sleep 99', 0],
])('no child outlives %s', async (signal, rest, expected) => {
  const pids = scratchFile('pids', '');
  const bot = `exec:read setup; sleep 99 & echo $! $$ >> ${pids}; echo rock; ${rest}`;
  const run = start(['arena', bot, 'random', '--rounds', '5', '--matches', '2', ...PATIENT]);
  await eventually(() => expect(pidsIn(pids).length).toBeGreaterThan(2));
  if (expected !== 0) run.child.kill(signal);
  expect((await run.ended).status).toBe(expected);
  await eventually(() => expect(pidsIn(pids).filter(isAlive)).toEqual([]));
});
