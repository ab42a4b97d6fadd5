import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { Sender, WebSocket, WebSocketServer } from 'ws';
import { findBuiltInRules } from '../../game/built-in-rules.ts';
import { textFrame } from './frame.ts';
import { Line } from './line.ts';
import { Rooms } from './rooms.ts';

const CALLER = { address: 'here', isLocal: true };
const SETTINGS = {
  rules: findBuiltInRules('classic'),
  ending: { kind: 'elimination', pick: 'winner' },
  players: 3,
  turnTime: 60,
};
const TOOLS = {
  send: (lines, text) => lines.map((line) => line.write(textFrame(text))),
  dismiss: (line, why) => line.dismiss(why),
};

test('a quiet line is pinged, and a dead one is closed', async () => {
  const rooms = new Rooms(TOOLS, { maxRooms: 9, maxBytes: 1e9 }, () => {});
  rooms.open('a-b-c', SETTINGS, 0, CALLER, Date.now());
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong: false });
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  const line = new Line(socket, { rooms, code: 'a-b-c', caller: CALLER, wire: request.socket, log() {} }, Date.now());
  client.send(JSON.stringify({ type: 'join', protocol: 1, token: 'a'.repeat(32), name: 'Ann' }));
  await once(client, 'message');

  line.sweep(Date.now() + 20_000);
  await once(client, 'ping');
  expect(client.readyState).toBe(WebSocket.OPEN);
  line.sweep(Date.now() + 40_000);
  expect((await once(client, 'close'))[0]).toBe(1006);
});

test('when memory is short the heaviest room goes, and an unused room expires', () => {
  const rooms = new Rooms(TOOLS, { maxRooms: 9, maxBytes: 10_000 }, () => {});
  rooms.open('light', SETTINGS, 1000, CALLER, 0);
  rooms.open('heavy', SETTINGS, 9500, CALLER, 0);
  rooms.sweep(0);
  expect(rooms.find('light', CALLER, 0).names).toEqual([]);
  expect(() => rooms.find('heavy', CALLER, 0)).toThrow('no room');
  rooms.tick(3_600_000);
  expect(rooms.size).toBe(0);
});

test.each([0, 125, 126, 65_535, 65_536])('a frame of %i bytes is the one that ws would make', (length) => {
  const text = 'é'.repeat(length >> 1) + 'x'.repeat(length & 1);
  expect(textFrame(text).equals(Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 })))).toBe(true);
});
