import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { eventually } from '../../../test/support/janken.ts';
import {
  CLASSIC,
  freshCode,
  openRoom,
  put,
  rawClient,
  stillServer,
} from '../../../test/support/online.ts';
import { DUEL } from '../../../test/support/records.ts';

const MB = 1024 * 1024;
const BODY = JSON.stringify({ protocol: 1, settings: { rules: CLASSIC, ending: DUEL } });
// With this header a call is not taken for a local one.
const FAR = { 'x-forwarded-for': '192.0.2.1' };

/** The status and any error code. Unlike `fetch`, this sends whatever headers it is given. */
async function ask(link, { method = 'PUT', body = BODY, headers } = {}) {
  const [response] = await once(request(link, { method, headers }).end(body), 'response');
  const { code } = JSON.parse(Buffer.concat(await response.toArray()).toString() || '{}');
  return [response.statusCode, code].join(' ').trim();
}

/** The status with which a socket is answered. */
const knock = (link, headers) =>
  rawClient(link, null, { headers }).then(
    ({ socket }) => socket.terminate() ?? 101,
    ({ message }) => Number(message.slice(-3)),
  );

async function tally(times, action) {
  const counts = {};
  for (let time = 0; time < times; time++) {
    const answer = await action();
    counts[answer] = (counts[answer] ?? 0) + 1;
  }
  return counts;
}

/** A match that has just begun, with Eve in seat 2. */
async function duel(options) {
  const server = await stillServer(options);
  const link = await openRoom(server.url);
  const ann = await rawClient(link, { name: 'Ann' });
  await ann.next('synced');
  const eve = await rawClient(link);
  await eve.next('match');
  return { server, link, ann, eve };
}

describe('over HTTP', () => {
  test.each([
    ['201', 'settings of 8 MB', { body: BODY.padEnd(8 * MB) }],
    [
      '413 too-large',
      'a byte more, unread',
      { body: '', headers: { 'content-length': 8 * MB + 1 } },
    ],
    ['411 no-length', 'no length', { headers: { 'transfer-encoding': 'chunked' } }],
    ['400 malformed', 'no JSON', { body: '{nope' }],
    ['400 protocol', 'another protocol', { body: BODY.replace('"protocol":1', '"protocol":2') }],
    ['404 no-route', 'another method', { method: 'POST' }],
  ])('a new room gets %s for %s', async (answer, _, options) => {
    const { url } = await stillServer();
    expect(await ask(url + freshCode(), options)).toBe(answer);
    expect((await (await fetch(`${url}health`)).json()).rooms).toBe(answer === '201' ? 1 : 0);
  });

  test('a full server answers 503', async () => {
    const { url } = await stillServer({ limits: { maxRooms: 1 } });
    expect(await tally(2, () => ask(url + freshCode()))).toEqual({ 201: 1, '503 busy': 1 });
  });

  test('a refused PUT is hung up on, so that its body is never read', async () => {
    const { url } = await stillServer();
    expect((await put(url)).headers.get('connection')).toBe('close');
    expect((await fetch(url)).headers.get('connection')).toBe('keep-alive');
  });

  test.each([
    ['PUT', 'd-e-f-g-h-i', '201'],
    ['PUT', 'A-B-C', '409 taken'],
    ['PUT', 'd-e', '404 no-route'],
    ['PUT', 'd-e-f-g-h-i-j', '404 no-route'],
    ['PUT', 'd-e-7', '404 no-route'],
    ['PUT', 'a-b-c/info', '404 no-route'],
    ['PUT', 'health', '404 no-route'],
    ['POST', 'a-b-c/', '404 no-route'],
    ['GET', 'a-b-c/', '308'],
    ['GET', 'a-b-c/info?x', '200'],
    ['GET', 'a-b-c/other/', '404 no-route'],
    ['GET', 'd-e-f/info', '404 no-room'],
    ['GET', 'd-e/info', '404 no-route'],
    ['GET', 'd-e/', '404 no-route'],
    ['HEAD', 'healthz', '200'],
  ])('%s /%s gets %s beside the room a-b-c', async (method, path, answer) => {
    const { url } = await stillServer();
    await put(`${url}a-b-c`);
    expect(await ask(url + path, { method, body: method === 'PUT' ? BODY : '' })).toBe(answer);
  });

  test.each([
    [false, { host: 'Games.test', origin: 'https://games.test' }, true],
    [false, { host: 'games.test', origin: 'https://other.test' }, false],
    [false, { host: 'games.test', origin: 'http://games.test:81' }, false],
    [false, { origin: 'null' }, false],
    [false, { origin: 'https://games.test', 'x-forwarded-host': 'games.test' }, false],
    [true, { origin: 'https://games.test', 'x-forwarded-host': 'games.test' }, true],
  ])(
    'with trust in a proxy %s, %j may open a room or a socket: %s',
    async (trustProxy, headers, isAllowed) => {
      const link = (await stillServer({ trustProxy })).url + freshCode();
      const answers = [await ask(link, { headers }), await knock(link, headers)];
      expect(answers).toEqual(isAllowed ? ['201', 101] : ['403 other-site', 403]);
    },
  );

  test('an address opens 150 rooms, each 64 kB counting as another, and a local program any number', async () => {
    const { url } = await stillServer();
    const open = (headers, body) => ask(url + freshCode(), { headers, body });
    expect(await open(FAR, BODY.padEnd(100 * 64 * 1024))).toBe('201');
    expect(await tally(50, () => open(FAR))).toEqual({ 201: 49, '429 slow-down': 1 });
    expect(await open()).toBe('201');
  });

  test('an address opens 400 sockets, then 20 a second, and a local program any number', async () => {
    const server = await stillServer();
    const link = server.url + freshCode();
    expect([await knock(server.url), await knock(`${link}/info`)]).toEqual([404, 404]);
    expect(await tally(401, () => knock(link, FAR))).toEqual({ 101: 400, 429: 1 });
    server.pass(1000);
    expect(await tally(21, () => knock(link, FAR))).toEqual({ 101: 20, 429: 1 });
    expect(await knock(link)).toBe(101);
  });
});

describe('on a line', () => {
  const padded = (bytes) => '{"type":"ping"}'.padEnd(bytes);

  test.each([
    ['too-large', 1008, (eve) => eve.socket.send(padded(2049))],
    ['too-large', 1008, (eve) => eve.socket.send(padded(64 * 1024))],
    [undefined, 1009, (eve) => eve.socket.send(padded(64 * 1024 + 1))],
    ['malformed', 1008, (eve) => eve.socket.send(Buffer.from(padded(0)))],
    [
      'out-of-turn',
      1008,
      (eve) => eve.send({ type: 'join', protocol: 1, token: eve.token, name: 'Eve' }),
    ],
  ])(
    'a message of 2,048 bytes is read, and a bad one costs the match: %s, %i',
    async (code, closeCode, offend) => {
      const { server, ann, eve } = await duel();
      eve.socket.send(padded(2048));
      await eve.next('pong');
      offend(eve);
      expect([await eve.closed, eve.heard.at(-1).code]).toEqual([closeCode, code]);
      expect((await ann.next('result')).forfeits).toEqual([{ seat: 2, reason: 'dropped' }]);
      expect(server.log).toEqual([
        'room opened (1 open)',
        ...(code ? [`client dropped: ${code}`] : []),
      ]);
    },
  );

  test.each([
    ['pings', (eve) => eve.send({ type: 'ping' })],
    ["WebSocket's own pings", (eve) => eve.socket.ping()],
    ["WebSocket's own pongs", (eve) => eve.socket.pong()],
    ['pointless wishes', (eve) => eve.send({ type: 'again' })],
  ])('a client may send 30 %s, then 5 a second, and its moves are free', async (_, idle) => {
    const { server, eve } = await duel();
    const spend = (count) => Array.from({ length: count - 1 }, () => idle(eve)) && eve.catchUp();
    await spend(30);
    server.pass(1000);
    eve.send(eve.prepare('rock').seal);
    await spend(5);
    idle(eve);
    expect((await eve.next('error')).code).toBe('flood');
  });

  test('a client must join first, and one that talks on after its dismissal is cut off unheard', async () => {
    const server = await stillServer();
    const link = await openRoom(server.url);
    const eve = await rawClient(link, null);
    eve.send({ type: 'again' });
    eve.send({ type: 'join', protocol: 1, token: eve.token, name: 'Eve' });
    expect((await eve.next('error')).code).toBe('out-of-turn');
    server.pass(5000);
    await eve.closed;
    expect((await (await fetch(`${link}/info`)).json()).names).toEqual([]);
  });

  // Lines are looked at every 5 seconds, so each silence is timed to end on a look.
  test.each([
    [10_000, null, { pings: 0, last: 'pong' }],
    [10_001, null, { pings: 0, last: 'error' }],
    [15_000, {}, { pings: 0, last: 'pong' }],
    [15_001, {}, { pings: 1, last: 'pong' }],
    [35_000, {}, { pings: 4, last: 'pong' }],
    [35_001, {}, { pings: 4, last: 'synced' }],
  ])('a silence of %i ms after the greeting %j ends in %j', async (silence, greeting, expected) => {
    const server = await stillServer();
    const link = await openRoom(server.url);
    server.pass(40_000 - silence);
    const eve = await rawClient(link, greeting, { autoPong: false });
    let pings = 0;
    eve.socket.on('ping', () => pings++);
    if (greeting) await eve.next('synced');
    server.pass(silence);
    if (expected.last === 'pong') await eve.catchUp();
    else await eve.closed;
    expect({ pings, last: eve.heard.at(-1).type }).toEqual(expected);
    expect((await (await fetch(`${link}/info`)).json()).names).toEqual(greeting ? ['Eve'] : []);
  });

  test('a line that breaks keeps its seat, and the others are told', async () => {
    const { ann, eve } = await duel();
    eve.socket.terminate();
    let members = [];
    while (members[1]?.connected !== false) ({ members } = await ann.next('members'));
    expect(members.map(({ name }) => name)).toEqual(['Ann', 'Eve']);
  });

  test('a client that leaves over 16 MB unread is cut off', async () => {
    const { server, eve } = await duel();
    const unread = vi.spyOn(WebSocket.prototype, 'bufferedAmount', 'get').mockReturnValue(16 * MB);
    onTestFinished(() => unread.mockRestore());
    server.pass(5000);
    await eve.catchUp();
    unread.mockReturnValue(16 * MB + 1);
    server.pass(5000);
    expect(await eve.closed).toBe(1006);
  });

  test('a token takes its seat over from its old socket, and leaving gives the seat up', async () => {
    const { link, ann, eve } = await duel();
    const twin = await rawClient(link, { token: eve.token });
    expect([await eve.closed, eve.heard.at(-1).code]).toEqual([1008, 'replaced']);
    twin.send({ type: 'leave' });
    expect(await twin.closed).toBe(1000);
    expect((await ann.next('result')).forfeits).toEqual([{ seat: 2, reason: 'left' }]);
  });

  test('a turn takes 60 seconds in which the server ran', async () => {
    const { server, ann } = await duel();
    server.pass(30_000);
    await ann.catchUp();
    server.pass(29_200);
    server.stall(2400);
    server.pass(400);
    await ann.catchUp();
    expect(ann.heard.map(({ type }) => type)).not.toContain('result');
    server.pass(1200);
    expect((await ann.next('result')).end).toEqual({ outcome: 'forfeit', winner: null });
  });

  test('a server that is short of memory closes the room, and one that stops says so', async () => {
    const { server, link, eve } = await duel({ limits: { maxBytes: 1 } });
    server.pass(5000);
    expect((await eve.next('error')).code).toBe('too-long');
    expect(server.log.at(-1)).toBe('room closed to free memory (0 open)');
    const late = await rawClient(link, null);
    await server.stop('Bye.');
    expect([await late.closed, late.heard]).toEqual([
      1001,
      [{ type: 'error', code: 'shutdown', message: 'Bye.' }],
    ]);
  });

  test('neither a deaf client nor half a request keeps a server from stopping', async () => {
    const { server, eve } = await duel();
    const half = request(server.url + freshCode(), {
      method: 'PUT',
      headers: { 'content-length': 9, expect: '100-continue' },
    });
    await once(half, 'continue');
    eve.socket.pause();
    const [[error]] = await Promise.all([once(half, 'error'), server.stop('Bye.')]);
    expect(error.code).toBe('ECONNRESET');
  });
});

test.each([
  ['hung up', 'close', false],
  ['was cut off', 'terminate', true],
])('for a player who %s before the end, %s, the wait goes on: %s', async (_, how, isNeeded) => {
  const server = await stillServer();
  const link = await openRoom(server.url);
  const [ann, bo] = [await rawClient(link), await rawClient(link, { patience: 600 })];
  await ann.next('match');
  bo.socket[how]();
  await eventually(() => expect(JSON.stringify(ann.heard.at(-1))).toContain('"connected":false'));
  ann.send({ type: 'leave' });
  await ann.closed;
  server.pass(9000);
  expect(server.isNeeded()).toBe(isNeeded);
});
