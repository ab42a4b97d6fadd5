import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratch } from '../../../test/support/janken.ts';
import { openRoom, stillServer } from '../../../test/support/online.ts';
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
