import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { freePort } from '../../../test/support/free-port.ts';
import { scratch } from '../../../test/support/janken.ts';
import { freshCode, openRoom, put, stillServer } from '../../../test/support/online.ts';
import { startServer } from '../server/server.ts';
import { FolderStore } from './folder-store.ts';

test('a quiet room is refreshed each minute, and leaves the store when it expires', async () => {
  const folder = scratch();
  const store = await FolderStore.open(folder);
  const write = vi.spyOn(store, 'write');
  const server = await stillServer({ openStore: async () => store });
  await openRoom(server.url);
  async function after(minutes) {
    server.pass(minutes * 60_000);
    await fetch(`${server.url}health`);
    const kept = write.mock.calls
      .splice(0)
      .flatMap(([changes]) => changes.map(({ keepMs }) => keepMs));
    return [kept, readdirSync(folder).filter((name) => name.endsWith('.room')).length];
  }
  expect(await after(0.75)).toEqual([[], 1]);
  expect(await after(0.25)).toEqual([[600_000], 1]);
  expect(await after(9)).toEqual([[0], 0]);
});

async function serverOnFolder() {
  const store = await FolderStore.open(scratch());
  return { store, ...(await stillServer({ openStore: async () => store })) };
}

test('a room that has closed is not taken back while the store has yet to forget it', async () => {
  const { store, url, pass } = await serverOnFolder();
  const link = await openRoom(url);
  let finish = null;
  const take = vi.spyOn(store, 'take');
  vi.spyOn(store, 'write').mockReturnValue(
    new Promise((resolve) => {
      finish = resolve;
    }),
  );
  pass(600_000);
  const { status } = await fetch(`${link}/info`);
  finish([]);
  expect([status, take.mock.calls]).toEqual([404, []]);
});

test("a room that cannot be added pauses the server, and the log has no file's name", async () => {
  const { store, url, log } = await serverOnFolder();
  const code = freshCode();
  vi.spyOn(store, 'add').mockRejectedValue(new Error(`EIO: i/o error, open '${code}.room'`));
  expect((await put(url + code)).status).toBe(503);
  expect(await (await fetch(`${url}health`)).json()).toMatchObject({ paused: true });
  expect(log).toEqual(['play is paused, since the store failed: EIO: i/o error']);
});

test('an address with no guesses left does not set the store to work', async () => {
  const { store, url } = await serverOnFolder();
  const take = vi.spyOn(store, 'take');
  for (let guess = 0; guess < 160; guess++) await (await fetch(`${url}${freshCode()}/info`)).text();
  expect(take).toHaveBeenCalledTimes(150);
});

test('until the store is read, a connection is cut at once, so that the client tries again', async () => {
  const port = await freePort();
  let outcome = null;
  async function openStore() {
    const asking = fetch(`http://127.0.0.1:${port}/health`, { signal: AbortSignal.timeout(5000) });
    outcome = await asking.catch(({ message }) => message);
  }
  await (await startServer({ bind: '127.0.0.1', port, openStore })).stop('');
  expect(outcome).toBe('fetch failed');
});
