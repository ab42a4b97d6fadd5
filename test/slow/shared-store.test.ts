// Several servers, one Redis, and each thing that can fail.
import { expect, test } from 'vitest';
import { joinRoom, verifyRecord } from '../../src/index.ts';
import { freePort } from '../support/free-port.ts';
import { eventually, janken, start } from '../support/janken.ts';
import { behindNginx } from '../support/nginx.ts';
import { host, openRoom, put, rawClient, serve } from '../support/online.ts';
import { describeWith } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import {
  agreedRecord,
  comeBack,
  finishRound,
  halfSealed,
  healthOf,
  restartable,
} from '../support/restarts.ts';

async function twoServers() {
  const redis = await startRedis();
  const args = ['--trust-proxy', '--store', redis.url];
  const [one, other] = await Promise.all([restartable(args), restartable(args)]);
  return { redis, one, other };
}

/** Rooms of two real clients each, who play a round whenever the test lets them. */
async function heldRooms(url, count, rounds) {
  const links = await Promise.all(
    Array.from({ length: count }, () =>
      openRoom(url, { ending: { kind: 'rounds', count: rounds } }),
    ),
  );
  const waiting = [];
  const sit = (link, hand) =>
    joinRoom(link, {
      name: hand,
      choose: () => new Promise((resolve) => waiting.push(() => resolve(hand))),
    });
  const records = Promise.all(links.flatMap((link) => [sit(link, 'rock'), sit(link, 'paper')]));
  const areAsked = () => eventually(() => expect(waiting).toHaveLength(2 * count), 40_000);
  await areAsked();
  return {
    links,
    areAsked,
    play: () => waiting.splice(0).map((go) => go()),
    async expectWhole() {
      const all = await records;
      expect(
        all.map((record) => [record.outcome, record.rounds.length, verifyRecord(record).ok]),
      ).toEqual(all.map(() => ['won', rounds, true]));
      expect(new Set(all.map(({ fingerprint }) => fingerprint)).size).toBe(count);
    },
  };
}

describeWith('redis-server', 'with Redis', () => {
  describeWith('nginx', 'behind nginx', (nginx) => {
    test('no room is lost when a server dies, comes back, and the other is stopped', async () => {
      const { redis, one, other } = await twoServers();
      const rooms = await heldRooms((await behindNginx(nginx, [one, other])).url, 20, 4);
      rooms.play();
      await one.stop();
      await rooms.areAsked();
      await eventually(async () => expect((await healthOf(other)).rooms).toBe(20));

      await one.start();
      await eventually(async () => {
        await Promise.all(rooms.links.map((link) => fetch(`${link}/info`)));
        const counts = await Promise.all([one, other].map(healthOf));
        expect([counts[0].rooms > 0, counts[0].rooms + counts[1].rooms]).toEqual([true, 20]);
      });
      rooms.play();
      await rooms.areAsked();
      rooms.play();
      await other.stop('SIGTERM');
      await rooms.areAsked();
      rooms.play();
      await rooms.expectWhole();
      await eventually(async () => expect(await redis.roomKeys()).toEqual([]));
    });

    test('the rooms of a frozen server go on at the other', async () => {
      const { one, other } = await twoServers();
      const hasty = (site) => site.replace('proxy_read_timeout 25s', 'proxy_read_timeout 2s');
      const rooms = await heldRooms((await behindNginx(nginx, [one, other], hasty)).url, 12, 2);
      one.process.child.kill('SIGSTOP');
      rooms.play();
      await rooms.areAsked();
      const infos = await Promise.all(rooms.links.map((link) => fetch(`${link}/info`)));
      expect(infos.filter(({ ok }) => !ok)).toEqual([]);
      one.process.child.kill('SIGCONT');
      rooms.play();
      await rooms.expectWhole();
    });
  });

  test('a server that thaws deals nothing in a room that has gone on without it', async () => {
    const { one, other } = await twoServers();
    const room = await halfSealed(one.url);
    one.process.child.kill('SIGSTOP');
    room.bo.send(room.bo.prepare('scissors').seal);
    await finishRound(other.url + room.path, room);
    one.process.child.kill('SIGCONT');
    expect(await Promise.all([room.ann.closed, room.bo.closed])).toEqual([1012, 1012]);
    for (const { heard } of [room.ann, room.bo]) expect(heard.at(-1).type).toBe('sealed');
    expect((await healthOf(one)).rooms).toBe(0);
  });

  test('a socket whose room is taken before it joins is sent to look again, not turned away', async () => {
    const { one, other } = await twoServers();
    const { link, path, ann } = await halfSealed(one.url);
    const slow = await rawClient(link, null);
    await fetch(`${other.url}${path}/info`);
    await ann.closed;
    slow.send({ type: 'join', protocol: 1, token: ann.token, name: 'Ann' });
    expect([await slow.closed, slow.heard]).toEqual([1012, []]);
  });

  test('a code is taken on every server, and Redis holds no token', async () => {
    const { redis, one, other } = await twoServers();
    const { path, ann, bo, rock } = await halfSealed(one.url);
    expect((await put(other.url + path)).status).toBe(409);
    const stored =
      (await redis.ask('hgetall', `janken:room:${path}`)) +
      (await redis.ask('get', `janken:moves:${path}`));
    expect([rock.seal.seal, ann.token, bo.token].map((text) => stored.includes(text))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    ['is killed and comes back empty', (redis) => redis.kill(), (redis) => redis.start()],
    ['freezes', (redis) => redis.signal('SIGSTOP'), (redis) => redis.signal('SIGCONT')],
  ])(
    'when Redis %s, play pauses with a message and no timeout, and goes on',
    async (_, fail, mend) => {
      const redis = await startRedis();
      const server = await restartable(['--store', redis.url]);
      const quiet = await halfSealed(server.url);
      const ann = await host([
        '--server',
        server.url,
        '--best-of',
        '1',
        '--turn-time',
        '3',
        '--json',
        '--bot',
        'rock',
      ]);
      const bo = start(['join', ann.link, '--name', 'Bo', '--json']);
      await bo.sees(/Ann has sealed/);
      await fail(redis);
      bo.child.stdin.end('paper\n');
      await bo.sees(/Play is paused, since the server cannot store moves/);
      await expect(comeBack(`${server.url}room-not-here`, quiet.ann)).rejects.toThrow('503');
      await mend(redis);
      await bo.sees(/Play goes on/);
      expect(server.process.stdout).toContain('Redis cannot be reached');
      expect(await agreedRecord(ann, bo)).toMatchObject({ outcome: 'won', winner: 2 });
      await server.restart();
      await finishRound(quiet.link, quiet);
    },
  );

  test('a wrong address, password or database is told plainly, and no password is shown', async () => {
    const { url } = await startRedis('--requirepass', 'right');
    const withPassword = (password) => url.replace('//', `//:${password}@`);
    for (const [store, cause] of [
      [`redis://:right@127.0.0.1:${await freePort()}`, 'Nothing listens there'],
      [withPassword('rightish'), 'WRONGPASS'],
      [url, 'NOAUTH'],
      [`${withPassword('right')}/99`, 'out of range'],
    ]) {
      const { status, stderr } = await janken(['serve', '--port', '0', '--store', store]);
      expect([status, stderr]).toEqual([
        1,
        expect.stringMatching(`^.*Cannot use Redis at .*${cause}.*\n$`),
      ]);
      expect(stderr).not.toContain('right');
      expect(stderr).not.toContain('TLS');
    }
    const server = await serve(['--store', withPassword('right')]);
    await server.sees(/rooms are kept in Redis/);
    expect(server.stdout).not.toContain('right');
  });
});
