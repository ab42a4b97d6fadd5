import { expect, test } from 'vitest';
import { janken } from './support/janken.ts';

test.each([
  ['wach', /Did you mean "watch"/],
  ['--round 3', /Did you mean "--rounds"/],
  ['score --seed 1', /score has no flag "--seed"/],
  ['--rules', /needs a value/],
  ['--seed --json', /needs a value/],
  ['--rules rpsl', /Did you mean "rpsls"/],
  ['--rules missing.yaml', /missing.yaml: there is no such file/],
  ['--rules ./src', /it is a folder/],
  ['rules package.json', /package.json:\d+: /],
  ['--best-of 4', /odd number/],
  ['--rounds -1', /whole number/],
  ['watch --streak 3 --first-to 2', /exclude each other/],
  ['watch --ties maybe', /keep or reset/],
  ['watch 1 2 3', /one word too many/],
  ['watch 6', /neither a bot nor a hand/],
  ['verify LICENSE', /holds no record/],
  ['arena markov', /two bots or more/],
  ['arena js:missing.js random', /no such file/],
  ['watch kaggle:LICENSE --rules well', /cannot play well/],
  ['watch --move-time soon', /takes seconds/],
  ['host --players 3 --bot markov', /a group has many/],
  ['simulate --svg no/such/plot.svg', /folder does not exist/],
  ['join', /needs a LINK/],
  ['join maple-otter-lunch', /not a room's link/],
  ['host --players 51', /from 2 to 50/],
  ['host --server 127.0.0.1:1 --turn-time 86401', /from 1 to 86,400/],
  ['host --players 4 --first-to 1', /one elimination/],
  ['host --server 127.0.0.1:1 --port 5', /built-in server/],
  ['history --json --csv', /exclude each other/],
])('janken %s is refused in one line', async (args, message) => {
  const { status, stdout, stderr } = await janken(args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^janken: .*\n$/);
});

test('of a flag that is given twice the last counts, with a warning if they differ', async () => {
  const line = 'arena paper --against rock --against scissors --rounds 3 --rounds 3 --json';
  const { stdout, stderr } = await janken(line.split(' '));
  expect(JSON.parse(stdout).table).toEqual({ paper: { scissors: -3 } });
  expect(stderr.match(/--\w+ is given more than once/g)).toEqual([
    '--against is given more than once',
  ]);
});

test('help and version', async () => {
  expect((await janken(['--help'])).stdout).toMatch(/watch \[BOT\] \[BOT\].*--best-of/s);
  expect((await janken(['help', 'watch'])).stdout).toMatch(/--streak K .*\(default: 4\)/);
  expect((await janken(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
