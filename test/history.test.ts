import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { janken, jankenJson, scratch, scratchFile } from './support/janken.ts';

async function historyOf(hands, args = ['--vs', 'rock'], home = scratch()) {
  const records = await jankenJson(args, { home, input: [...hands].join('\n') });
  return { home, records, file: join(home, 'history.jsonl') };
}

test('the scoreboard has totals, opponents, hands and streaks', async () => {
  const { home } = await historyOf(`sssssss${'r'.repeat(90)}`);
  await historyOf('sss', ['--vs', 'paper', '--rounds', '3'], home);
  const { stdout } = await janken(['score'], { home });
  expect(stdout).toContain('100 rounds in 98 matches\nWins: 3  Losses: 7  Draws: 90');
  expect(stdout).toMatch(/rock +0 +7 +90\npaper +3 +0 +0.*rock +90 +90%.*scissors +10 +10%/s);
  expect(stdout).toContain('3 wins, 7 losses\nIn 100 rounds, fair play deals 7 losses running 2.85% of the time.');
});

test('a reset starts the score afresh and deletes no match', async () => {
  const { home } = await historyOf('pp');
  await janken(['score', '--reset'], { home });
  await historyOf('s', undefined, home);
  expect(await jankenJson(['score'], { home })).toMatchObject([{ wins: 0, losses: 1, draws: 0 }]);
  expect(await jankenJson(['history'], { home })).toHaveLength(3);
  expect((await janken(['verify'], { home })).status).toBe(0);
});

test('eight games at once lose no match', async () => {
  const home = join(scratch(), 'not', 'yet', 'made');
  await Promise.all(Array.from({ length: 8 }, () => historyOf('p'.repeat(200), undefined, home)));
  const { stdout, stderr } = await janken(['score', '--json'], { home });
  expect([JSON.parse(stdout).wins, stderr]).toEqual([1600, '']);
});

test('a torn line is reported and kept, and costs no other match', async () => {
  const { home, file } = await historyOf('pp');
  const [first, second] = readFileSync(file, 'utf8').split('\n');
  const torn = `${first}\n${first.slice(0, 200)}${second}\n${first.slice(0, 99)}`;
  writeFileSync(file, torn);
  await historyOf('s', undefined, home);
  const { stdout, stderr, status } = await janken(['score', '--json'], { home });
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { wins: 2, losses: 1 }]);
  expect(stderr).toMatch(/Line 2 .* damaged.*\n.*Line 3 .* damaged/);
  expect(readFileSync(file, 'utf8').startsWith(`${torn}\n`)).toBe(true);
  expect(await janken(['verify'], { home })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/3 other matches hold/),
  });
});

test('verify names the first round that does not hold', async () => {
  const { records, home, file } = await historyOf('pppp', ['--vs', 'rock', '--rounds', '4']);
  for (const round of records[0].rounds.slice(2)) round.hands[1] = 'scissors';
  appendFileSync(file, JSON.stringify(records[0]));
  const { status, stdout } = await janken(['verify'], { home });
  expect(status).toBe(1);
  expect(stdout).toContain(
    `Line 2, match ${records[0].id}: round 3 does not hold: seat 2's seal does not fit "scissors"`,
  );
});

test('verify reads records as people save them', async () => {
  const { records } = await historyOf('pr');
  const lines = records.map((record) => JSON.stringify(record)).join('\r\n\r\n');
  const forms = [
    Buffer.from(`\ufeff${lines}`, 'utf16le'),
    `\ufeffOur matches\n${lines}`,
    JSON.stringify(records),
    JSON.stringify(records, null, 2),
    records.map((record) => JSON.stringify(record, null, 2)).join('\n'),
  ];
  for (const form of forms) {
    expect(await jankenJson(['verify', scratchFile('r.json', form)])).toMatchObject([
      { ok: true, matches: 2, seals: 2 },
    ]);
  }
});

test('history lists the latest, and CSV cells stay text', async () => {
  const { home, records } = await historyOf('prs', ['--vs', '@a,"b"=rock', '--name', '=1+1']);
  expect(await jankenJson(['history', '--last', '2'], { home })).toEqual(records.slice(1));
  expect((await janken(['history'], { home })).stdout).toMatch(/won +1-0-0.*drawn +0-0-1.*lost +0-1-0/s);
  expect((await janken(['history', '--csv'], { home })).stdout).toContain(`,1,'=1+1,"'@a,""b""",won,won,1,1,0,0\n`);
});

test('a match that stands twice in the file is scored once', async () => {
  const { home, file } = await historyOf('p');
  appendFileSync(file, readFileSync(file));
  expect(await jankenJson(['score'], { home })).toMatchObject([{ wins: 1 }]);
});
