import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { listening } from '../../../test/support/listening.ts';
import { freshCode, put, rawClient } from '../../../test/support/online.ts';
import { oneRoomServer } from '../../../test/support/tunnel.ts';
import { sendProbe } from '../tunnel/probe.ts';

/** A tunnel that adds the address in the header `client`, as real ones add the peer's. */
async function namingTunnel(port) {
  const named = ({ headers }) => ({
    ...headers,
    'x-forwarded-for': [headers['x-forwarded-for'] ?? [], headers.client ?? '10.0.0.1']
      .flat()
      .join(', '),
  });
  const proxy = createServer((asked, response) => {
    const onward = { host: '127.0.0.1', port, path: asked.url, headers: named(asked) };
    request(onward, (told) => told.pipe(response.writeHead(told.statusCode))).end();
  }).on('upgrade', (asked, near) => {
    const far = connect(port, '127.0.0.1');
    const headers = Object.entries(named(asked)).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.pipe(far).pipe(near);
  });
  return `http://127.0.0.1:${await listening(proxy)}/`;
}

const probe = ({ gateway }, address) => gateway.withProbe((each) => sendProbe(address, each));
const look = async (link, headers) => (await fetch(`${link}/info`, { headers })).status;

async function guess(url, headers) {
  const statuses = new Set();
  for (let count = 0; count < 155; count++) statuses.add(await look(url + freshCode(), headers));
  return [...statuses];
}

test("each guest has a limit of their own, and cannot spend another's", async () => {
  const server = await oneRoomServer();
  const url = await namingTunnel(server.port);
  expect(await probe(server, url)).toBe(null);
  const forged = { 'x-forwarded-for': '10.0.0.2', 'cf-connecting-ip': '10.0.0.2' };
  expect(await guess(url, { client: '10.0.0.9', ...forged })).toEqual([404, 429]);
  expect(await look(url + server.code, { client: '10.0.0.9' })).toBe(429);
  expect(await look(url + server.code, { client: '10.0.0.2' })).toBe(200);
});

test('where a tunnel adds no address, none is believed, and guessers lock nobody out', async () => {
  const server = await oneRoomServer();
  expect(await probe(server, server.url)).toBe(null);
  const headers = { 'x-forwarded-for': '10.0.0.2' };
  expect(await guess(server.url, headers)).toEqual([404]);
  await expect(rawClient(server.url + freshCode(), {}, { headers })).rejects.toThrow('404');
  expect(await look(server.link, headers)).toBe(200);
  expect(await (await rawClient(server.link, {}, { headers })).next('welcome')).toMatchObject({
    you: 1,
  });
});

test('behind a second proxy, all seem to be where the probe was, and lock nobody out', async () => {
  const server = await oneRoomServer();
  const url = await namingTunnel(server.port);
  await probe(server, url);
  expect(await guess(url, {})).toEqual([404]);
});

test('only a forwarder on this machine is believed', async () => {
  const server = await oneRoomServer();
  await probe(server, await namingTunnel(server.port));
  const from = (remoteAddress) =>
    server.gateway.clientAddressOf({
      socket: { remoteAddress },
      headers: { 'x-forwarded-for': '10.0.0.2' },
    });
  expect(from('127.0.0.1').address).toBe('10.0.0.2');
  expect(from('192.168.1.9')).toEqual({ address: '192.168.1.9', isLocal: false, isShared: false });
});

test('nobody can open another room, not even from this machine', async () => {
  const { url } = await oneRoomServer();
  const refusal = await put(url + freshCode());
  expect([refusal.status, (await refusal.json()).code]).toEqual([403, 'one-room']);
  expect(await (await fetch(`${url}health`)).json()).toMatchObject({ rooms: 1, oneRoom: true });
});

test('a probe passes only at the server that sent it, and only while it is out', async () => {
  const [ours, other] = await Promise.all([oneRoomServer(), oneRoomServer()]);
  expect(await probe(ours, other.url)).toBe('It answers a WebSocket with HTTP status 404.');
  const misled = (each) => sendProbe(ours.url, { ...each, answer: 'another' });
  expect(await ours.gateway.withProbe(misled)).toBe('Another server answers.');
  expect(await sendProbe(ours.url, await ours.gateway.withProbe(async (each) => each))).toMatch(
    /404/,
  );
});
