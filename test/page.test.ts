import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { describeInChromium, expectAccessible, sees, tap } from './support/browser.ts';
import { eventually, janken, jankenJson } from './support/janken.ts';
import { openRoom, rawClient, serve } from './support/online.ts';
import { reloadWithRecords, storedRecords } from './support/tab-storage.ts';

const scoreOf = (page) => page.locator('.scoreboard dd').allTextContents();
/** The page's clock moves only when told to, until `clock.resume()`. */
const stopClock = (page) =>
  page.clock.install({ time: 0 }).then(() => page.clock.pauseAt(Date.now()));
const storing = (text) => (page) =>
  page.addInitScript((value) => localStorage.janken ?? localStorage.setItem('janken', value), text);

describeInChromium('the front page', (open) => {
  test('plays the computer off a secure context, proves it, and keeps the score and the match over a reload', async () => {
    const page = await open((await serve()).url, {
      reducedMotion: 'no-preference',
      before: stopClock,
    });
    expect(await page.evaluate('[isSecureContext, typeof crypto.subtle]')).toEqual([
      false,
      'undefined',
    ]);
    await page.getByLabel('Opponent').selectOption('rock');
    await page.getByLabel('Ending').selectOption('best-of 3');
    const seal = await page.locator('.seal code').textContent();
    await tap(page, 'paper');
    await page.clock.runFor(300);
    await page.mouse.down();
    await page.mouse.up();
    await page.clock.resume();
    await page.getByRole('status').getByText('Paper covers rock.').waitFor();
    expect(await scoreOf(page)).toEqual(['1', '0', '0']);

    await page.reload();
    await tap(page, 'paper');
    await sees(page, 'You win the match!');
    expect(await scoreOf(page)).toEqual(['2', '0', '0']);
    await tap(page, 'Fair: round 1');
    expect(await page.getByRole('dialog').textContent()).toMatch(
      new RegExp(`It fits${seal}.*trusts whoever serves`),
    );
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('dialog').getByText('Download record').click(),
    ]);
    expect(await jankenJson(['verify', await download.path()])).toMatchObject([
      { ok: true, matches: 1, seals: 2, results: [{ fingerprint: expect.any(String) }] },
    ]);

    await reloadWithRecords(page, 60);
    await tap(page, 'rock');
    await eventually(async () => expect(await storedRecords(page)).toBe(50));
  });

  test('works by keyboard alone, moves nothing under reduced motion, and passes axe on every screen', async () => {
    const page = await open((await serve()).url, { before: (fresh) => fresh.clock.install() });
    await expectAccessible(page);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press('s');
    await page.clock.runFor(300);
    await page.keyboard.press('s');
    await page.clock.resume();
    await page.getByRole('status').getByText('You: scissors.').waitFor();
    expect(await page.evaluate('document.getAnimations().length')).toBe(0);
    expect(await page.locator('.log li').count()).toBe(1);
    await page.keyboard.press('?');
    expect(await page.locator(':focus').textContent()).toBe('Who beats whom');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await sees(page, 'What the seals prove');
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await page.getByLabel('Opponent').selectOption('mindreader');
    await tap(page, 'What have you noticed?');
    await sees(page, 'no habit');
    await page.getByLabel(/^Rules/).selectOption('rps25');
    await page.getByRole('heading', { name: 'Your game' }).click();
    await page.keyboard.type('dyn\n');
    await page.getByRole('status').getByText('You: dynamite.').waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Friends' }).click();
    await page.getByLabel('Players').selectOption('8');
    await expectAccessible(page);
  });

  test('shows a race to four in a row that the terminal can replay', async () => {
    const page = await open(`${(await serve()).url}#watch`, { before: stopClock });
    await eventually(async () => {
      await page.clock.runFor(200);
      expect(await page.getByText(/Player 1: /).count()).toBeGreaterThan(0);
    });
    await tap(page, 'Skip to end');
    await page.clock.resume();
    const [, winner] = /Player (\d)/.exec(await page.getByText('wins the match!').textContent());
    const [, round, command] = /Round (\d+).*janken (.*)/.exec(
      await page.locator('.seal').textContent(),
    );
    expect((await janken(command.split(' '))).stdout).toMatch(
      new RegExp(`Round: ${round}\n[^R]*(Rock[^R]*)?winner is player ${winner}`),
    );
    await expectAccessible(page);
  });

  test.each([
    [
      'version 1',
      '{"version":1,"name":"Ann","rules":"rpsls","ending":"rounds 1","opponent":"rock","shortcuts":true,"wins":7,"losses":8,"draws":9}',
      25,
    ],
    [
      'partly damaged',
      '{"version":1,"rules":"nope","ending":7,"opponent":"gone","wins":7,"losses":"x"}',
      8,
    ],
    ['unreadable', '{"versi', 1],
    ['from a newer release', '{"version":2,"wins":7}', 1],
  ])('plays on with storage that is %s', async (kind, stored, rounds) => {
    const page = await open((await serve()).url, { before: storing(stored) });
    await tap(page, 'rock');
    await eventually(async () =>
      expect((await scoreOf(page)).reduce((sum, count) => sum + Number(count), 0)).toBe(rounds),
    );
    expect(JSON.parse(await page.evaluate('localStorage.janken')).version).toBe(
      kind.includes('newer') ? 2 : 1,
    );
  });

  test.each([
    ['the game', (url) => url, 'Pick a hand.'],
    ["a room's link", openRoom, 'Take a seat'],
  ])(
    '%s loads under 60 kB, compressed, cacheable and all from its own server',
    async (_, linkOn, ready) => {
      const responses = [];
      const page = await open(await linkOn((await serve()).url), {
        before: (fresh) =>
          fresh.on(
            'response',
            (response) => /\/(info|health)/.test(response.url()) || responses.push(response),
          ),
      });
      await sees(page, ready);
      let bytes = 0;
      for (const response of responses) {
        const headers = response.headers();
        expect(new URL(response.url()).hostname).toBe('janken.test');
        expect(headers['content-encoding']).toBe('gzip');
        expect(headers['cache-control']).toMatch(
          response.url().includes('assets') ? /max-age=31536000, immutable/ : /no-cache/,
        );
        expect(headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);
        bytes += Number(headers['content-length']);
      }
      expect(responses.length).toBeGreaterThanOrEqual(3);
      expect(bytes).toBeLessThan(60_000);
    },
  );
});

test("a link's preview takes no seat, and nothing but the page is served", async () => {
  const { url } = await serve();
  const link = await openRoom(url);
  const preview = await fetch(link.toUpperCase());
  expect(await preview.text()).toBe(readFileSync('dist/web/index.html', 'utf8'));
  expect((await (await fetch(`${link}/info`)).json()).names).toEqual([]);
  expect(
    (await fetch(link, { headers: { 'if-none-match': preview.headers.get('etag') } })).status,
  ).toBe(304);
  expect((await fetch(`${link}/`)).url).toBe(link);

  for (const path of [
    '/../package.json',
    '/assets/../../command.js',
    '/assets/..%2f..%2fcommand.js',
    '/assets/',
    '//etc/passwd',
  ]) {
    const response = await new Promise((resolve) =>
      get({ host: '127.0.0.1', port: new URL(url).port, path }, resolve),
    );
    expect(response.resume().statusCode).toBe(404);
  }
  for (const origin of ['http://other.test', 'null'])
    await expect(rawClient(link, {}, { origin })).rejects.toThrow('403');
});
