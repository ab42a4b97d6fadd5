import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, janken, jankenJson, scratch, scratchFile, start } from './support/janken.ts';

const leadIn = ({ rounds }) => rounds.reduce((lead, { winner }) => lead + (winner ? 3 - 2 * winner : 0), 0);

test('standings follow from the table', async () => {
  const [{ standings, table }] = await jankenJson(['arena', 'rock', 'paper', 'cycle:s,s,s,r', '--rounds', '100']);
  expect(table.rock).toEqual({ paper: -100, 'cycle:s,s,s,r': 75 });
  expect(standings[0]).toEqual({
    bot: 'paper',
    meanReturn: 25,
    margin: 0,
    exploitability: 50,
    aggregate: -25,
    forfeits: 0,
  });
});

test('two random bots are too close to call, with the interval and the noise that theory gives', async () => {
  const field = scratchFile(
    'field.txt',
    Buffer.from(`\ufeffOur field\r\n# all alike\r\n\r\n${'RANDOM # again\r\n'.repeat(15)}`, 'utf16le'),
  );
  const [results] = await jankenJson(['arena', 'random', 'random', '--against', field, '--seed', 'x']);
  expect(Object.keys(results.table['random#2'])).toHaveLength(15);
  expect(results.tooClose).toHaveLength(1);
  expect(results.noiseExploitability).toBeCloseTo(10.02, 1);
  expect(results.standings[0].margin / (1.96 * Math.sqrt(2000 / 3 / 300))).toBeCloseTo(1, 0.6);
});

test('workers change nothing, and the printed command replays a match', async () => {
  const args = [
    'arena',
    'drift',
    'm=markov',
    'js:examples/bots/follower.js',
    '--rules',
    'rpsls',
    '--matches',
    '1',
    '--seed',
    's',
  ];
  const [[one], [three]] = await Promise.all(['1', '3'].map((workers) => jankenJson([...args, '--workers', workers])));
  expect(three).toEqual(one);
  const { stdout } = await janken([...args, '--replay', 'js:examples/bots/follower.js,m,1']);
  const [record] = await jankenJson(stdout.trim().split(' ').slice(1));
  expect(leadIn(record)).toBe(one.table.m['js:examples/bots/follower.js']);
});

test('a killed run resumes to the same result, and --resume spoils no other file', async () => {
  const journal = join(scratch(), 'run.jsonl');
  const args = ['arena', 'exec:sh examples/bots/echo.sh', 'random', 'markov', '--rounds', '300', '--matches', '40'];
  const killed = start([...args, '--resume', journal]);
  await eventually(() => expect(readFileSync(journal, 'utf8').split('\n').length).toBeGreaterThan(4));
  killed.child.kill('SIGKILL');
  expect((await killed.ended).stdout).toBe('');
  appendFileSync(journal, '{"version":1,"pairing":0,"fr');
  const [resumed] = await jankenJson([...args, '--resume', journal]);
  expect(await jankenJson([...args, '--seed', resumed.seed])).toEqual([resumed]);
  expect(readFileSync(journal, 'utf8').match(/"cell"/g)).toHaveLength(81);

  expect((await janken(['arena', '--resume', journal])).stderr).toContain('belongs to another tournament');
  const notes = scratchFile('notes.txt', 'my notes');
  expect([(await janken(['arena', '--resume', notes])).status, readFileSync(notes, 'utf8')]).toEqual([2, 'my notes']);
});

test('bots that fail lose the rest of the match, and the report says why, as text', async () => {
  const report = join(scratch(), 'report.html');
  const afterTwo = (name, then) => `${name}=exec:read s; echo paper; read h; echo paper; read h; ${then}`;
  const bots = [
    afterTwo('<b>', 'echo "<script>" >&2; exit 3'),
    afterTwo('hang', 'sleep 99'),
    afterTwo('liar', 'echo r'),
    'flood=exec:yes paper',
  ];
  const args = [
    '--against',
    scratchFile('field', 'rock'),
    '--rounds',
    '10',
    '--matches',
    '2',
    '--move-time',
    '0.7',
    '--report',
    report,
  ];
  const [{ table, standings }] = await jankenJson(['arena', ...bots, ...args]);
  expect(Object.values(table)).toEqual([-6, -6, -6, -10].map((rock) => ({ rock })));
  expect(standings.map(({ forfeits }) => forfeits)).toEqual([2, 2, 2, 2]);
  const html = readFileSync(report, 'utf8');
  expect(html).toMatch(/class="forfeit".*status 3 in round 3.*&#60;script.*no hand within 0.7 s.*not a hand.*64 kB/s);
  expect(html).not.toMatch(/<b>|<script|https?:/);

  const [open] = await jankenJson(['arena', bots[0], 'rock', '--first-to', '3', '--matches', '1']);
  expect(open.table['<b>']).toEqual({ rock: -1 });
});

test('a bot that cannot start is reported before any match', async () => {
  const { status, stdout, stderr } = await janken(['arena', 'random', 'exec:no-such-program']);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/cannot start.*127.*not found/s);
});

test.each([
  ['Ctrl-C', 'sleep 99', 130],
  ['the end', 'yes rock | head -5; sleep 99', 0],
])('no child outlives %s', async (_, rest, expected) => {
  const pids = scratchFile('pids', '');
  const bot = `exec:sleep 99 & echo $! $$ >> ${pids}; echo rock; ${rest}`;
  const run = start(['arena', bot, 'random', '--rounds', '5', '--matches', '2', '--move-time', '50']);
  const started = () => readFileSync(pids, 'utf8').trim().split(/\s+/);
  await eventually(() => expect(started().length).toBeGreaterThan(2));
  if (expected) run.child.kill('SIGINT');
  expect((await run.ended).status).toBe(expected);
  const isAlive = (pid) => {
    try {
      return (
        process.kill(pid, 0) &&
        (process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
      );
    } catch {
      return false;
    }
  };
  await eventually(() => expect(started().filter(isAlive)).toEqual([]));
});

test('a mistyped first bot in a field is an error, not a title', async () => {
  const { stderr } = await janken(['arena', 'markov', '--against', scratchFile('field.txt', 'python3 bot.py\ncopy')]);
  expect(stderr).toMatch(/field.txt:1: "python3 bot.py" is neither/);
});
