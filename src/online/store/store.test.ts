import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { eventually, scratch } from '../../../test/support/janken.ts';
import { describeWith } from '../../../test/support/programs.ts';
import { startRedis } from '../../../test/support/redis.ts';
import { FolderStore } from './folder-store.ts';
import { RedisStore } from './redis-store.ts';

const CODE = 'one-two-three';
const SETTINGS = '{"rules":"じゃんけん"}';
const change = (parts) => ({
  code: CODE,
  keepMs: 60_000,
  settings: () => SETTINGS,
  moves: [],
  ...parts,
});
const FIRST = change({ snapshot: '[0]' });

async function closedAfterTest(opening) {
  const store = await opening;
  onTestFinished(() => store.close());
  return store;
}

/** `setUp` gives a way to open one place again and again, to list what it holds, and to age it. */
function contract(setUp) {
  async function withRoom(first = FIRST) {
    const place = await setUp();
    const store = await place.open();
    expect(await store.add(first)).toBe(true);
    return { ...place, store, successor: () => store.close().then(place.open) };
  }

  test('the next server gets the latest snapshot, the moves since, and when the last one ran', async () => {
    const { store, successor } = await withRoom();
    for (const parts of [
      { moves: ['1'] },
      { snapshot: '[1]' },
      { moves: ['2', '3'] },
      {},
      { moves: ['4'] },
    ])
      expect(await store.write([change(parts)], 1000)).toEqual([]);
    await store.write([], 5000);
    const next = await successor();
    expect(await next.take('no-such-room')).toBeUndefined();
    expect(await next.take(CODE)).toEqual({
      settings: SETTINGS,
      snapshot: '[1]',
      moves: ['2', '3', '4'],
      leftAt: 5000,
    });
    expect(await next.write([change({ snapshot: '[2]' })], 6000)).toEqual([]);
    await next.write([change({ moves: ['5'] })], 7000);
    expect(await next.take(CODE)).toMatchObject({ snapshot: '[2]', moves: ['5'] });
  });

  test('a code that is in use is refused, by the next server too', async () => {
    const { store, successor } = await withRoom();
    const second = change({ snapshot: '[9]' });
    expect(await store.add(second)).toBe(false);
    const next = await successor();
    expect(await next.add(second)).toBe(false);
    expect(await next.take(CODE)).toMatchObject({ snapshot: '[0]' });
  });

  test('a room that has closed leaves no trace, and its code is free', async () => {
    const { store, rooms } = await withRoom();
    await store.write([change({ moves: ['1'] })], 0);
    expect(await rooms()).not.toEqual([]);
    await store.write([change({ keepMs: 0 })], 0);
    expect([await rooms(), await store.take(CODE), await store.add(FIRST)]).toEqual([
      [],
      undefined,
      true,
    ]);
  });

  test('a room expires once its server has been gone for its time, and not while it is refreshed', async () => {
    const keepMs = 700;
    const { store, successor, rooms } = await withRoom({ ...FIRST, keepMs });
    for (const end = Date.now() + keepMs; Date.now() < end; await sleep(20))
      await store.write([change({ keepMs })], Date.now());
    expect(await store.take(CODE)).toBeDefined();
    await sleep(keepMs + 50);
    expect([await (await successor()).take(CODE), await rooms()]).toEqual([undefined, []]);
  });

  test("a newer version's room is refused, and left as it is", async () => {
    const { successor, makeNewer } = await withRoom();
    const read = await makeNewer();
    const [before, next] = [await read(), await successor()];
    await expect(next.take(CODE)).rejects.toThrow('stored by a newer janken');
    expect([await next.add(FIRST), await read()]).toEqual([false, before]);
  });

  test('one write takes many rooms', async () => {
    const { store } = await withRoom();
    const codes = Array.from({ length: 1100 }, (_, index) => `room-${index}`);
    await Promise.all(codes.map((code) => store.add({ ...FIRST, code })));
    await store.write(
      codes.map((code) => change({ code, moves: [code] })),
      0,
    );
    const taken = await Promise.all(codes.map((code) => store.take(code)));
    expect(taken.flatMap(({ moves }) => moves)).toEqual(codes);
  });
}

describe('a folder', () => {
  function setUp(folder = join(scratch(), 'rooms')) {
    const file = join(folder, `${CODE}.room`);
    return {
      folder,
      file,
      open: () => closedAfterTest(FolderStore.open(folder)),
      rooms: () => readdirSync(folder).filter((name) => name.endsWith('.room')),
      makeNewer() {
        writeFileSync(
          file,
          `${crc32('janken-room 2').toString(16).padStart(8, '0')} janken-room 2\nwho knows`,
        );
        return () => readFileSync(file, 'utf8');
      },
    };
  }
  contract(setUp);

  test('goes on after a torn write, and only its owner can read it', async () => {
    const { open, file, folder } = setUp();
    const first = await open();
    await first.add(FIRST);
    await first.close();
    appendFileSync(file, '0123abcd move [12');
    const next = await open();
    expect(await next.take(CODE)).toMatchObject({ snapshot: '[0]', moves: [] });
    await next.write([change({ snapshot: '[1]' })], 0);
    expect(await next.take(CODE)).toMatchObject({ snapshot: '[1]' });
    expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  test('is not written once it has been deleted and another server has its place', async () => {
    const { open, folder, rooms } = setUp();
    const first = await open();
    await first.add(FIRST);
    rmSync(folder, { recursive: true });
    await open();
    await expect(first.write([FIRST], 0)).rejects.toThrow('moved or deleted');
    await expect(first.write([FIRST], 0)).rejects.toThrow('Another server');
    expect(rooms()).toEqual([]);
  });

  test('that takes no writing is refused at the start', async () => {
    const { open, folder } = setUp();
    mkdirSync(join(folder, 'draft.tmp'), { recursive: true });
    await expect(open()).rejects.toThrow('EISDIR');
  });

  test("takes a file that cannot be read for one room's damage", async () => {
    const { open, file } = setUp();
    mkdirSync(file, { recursive: true });
    await expect((await open()).take(CODE)).rejects.toThrow('is damaged');
  });

  test("a long match's file stays small", async () => {
    const { open, file } = setUp();
    const store = await open();
    await store.add(FIRST);
    for (let times = 0; times < 300; times++)
      await store.write([change({ snapshot: 'x'.repeat(1000) })], 0);
    expect(statSync(file).size).toBeLessThan(40_000);
  });

  test.each([5, 150])(
    'of servers that start at once in a folder of %i letters, one gets it',
    async (length) => {
      const { open } = setUp(join(scratch(), 'x'.repeat(length)));
      const results = await Promise.allSettled([open(), open(), open()]);
      expect(results.filter(({ value }) => value)).toHaveLength(1);
      await expect(open()).rejects.toThrow('Another server keeps its rooms in');
    },
  );
});

describeWith('redis-server', 'Redis', () => {
  async function setUp() {
    const redis = await startRedis();
    const key = `janken:room:${CODE}`;
    return {
      redis,
      open: () => closedAfterTest(RedisStore.open(redis.url)),
      rooms: redis.roomKeys,
      async makeNewer() {
        await redis.ask('hset', key, 'version', '2');
        return () => redis.ask('hgetall', key);
      },
    };
  }
  contract(setUp);

  async function twoServers() {
    const { redis, open } = await setUp();
    const [one, other] = [await open(), await open()];
    await one.add(FIRST);
    return { redis, open, one, other };
  }

  test.each([[{ moves: ['late'] }], [{ snapshot: 'late' }], [{ keepMs: 0 }]])(
    'a server whose room was taken cannot write %j, even if it missed the notice',
    async (late) => {
      const { redis, one, other } = await twoServers();
      await other.take(CODE);
      await redis.ask('del', await redis.ask('keys', 'janken:taken:*'));
      expect(await one.write([change(late)], 0)).toEqual([CODE]);
      expect(await other.take(CODE)).toMatchObject({ snapshot: '[0]', moves: [] });
    },
  );

  test('a server hears that its room was taken, unless it has taken it back', async () => {
    const { one, other } = await twoServers();
    await other.take(CODE);
    expect(await one.write([], 0)).toEqual([CODE]);
    await one.take(CODE);
    await other.take(CODE);
    expect([await other.write([], 0), await one.write([], 0)]).toEqual([[], [CODE]]);
  });

  test('once Redis has lost data, a server does not take or deny a room that is yet to be put back', async () => {
    const { redis, other } = await twoServers();
    await redis.ask('flushall');
    await expect(other.take(CODE)).rejects.toThrow('Try again in a moment');
    await expect(other.write([], 0)).rejects.toThrow('Redis has lost');
    await expect(other.take(CODE)).rejects.toThrow('Try again in a moment');
  });

  test('a write that arrives after a later one is not stored', async () => {
    const { redis, one, other } = await twoServers();
    await one.take(CODE);
    await redis.ask(
      'hset',
      `janken:server:${await redis.ask('hget', `janken:room:${CODE}`, 'owner')}`,
      'count',
      '99',
    );
    await expect(one.write([change({ snapshot: 'late' })], 0)).rejects.toThrow('out of turn');
    expect(await other.take(CODE)).toMatchObject({ snapshot: '[0]' });
  });

  test('a server that has been away for an hour does not put back rooms that have expired', async () => {
    const { redis, one } = await twoServers();
    await redis.ask('flushall');
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
    onTestFinished(() => clock.mockRestore());
    await expect(one.write([], 0)).rejects.toThrow('Redis has lost');
    expect([await one.write([FIRST], 0), await redis.roomKeys()]).toEqual([[CODE], []]);
  });

  test('a room that has ended elsewhere is not brought back', async () => {
    const { redis, one, other } = await twoServers();
    await other.take(CODE);
    await other.write([change({ keepMs: 0 })], 0);
    await redis.ask('del', await redis.ask('keys', 'janken:taken:*'));
    expect([await one.write([FIRST], 0), await redis.roomKeys()]).toEqual([[CODE], []]);
  });

  test('when Redis comes back with older data, the latest owner puts its room back', async () => {
    const { redis, open, one, other } = await twoServers();
    await redis.ask('save');
    await other.take(CODE);
    await other.write([change({ snapshot: '[1]' })], 0);
    await redis.kill();
    await redis.start();
    await eventually(() => expect(other.write([], 0)).rejects.toThrow('Redis has lost'));
    expect(await other.write([change({ snapshot: '[2]' })], 0)).toEqual([]);
    expect(await eventually(() => one.write([change({ snapshot: 'stale' })], 0))).toEqual([CODE]);
    expect(await (await open()).take(CODE)).toMatchObject({ settings: SETTINGS, snapshot: '[2]' });
  });
});
