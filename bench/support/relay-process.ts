// The baseline: the same messages in and out as a real room, but nothing is parsed, checked, hashed
// or kept.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { answerProbes } from './probe.ts';

const [seal, salt] = ['a'.repeat(64), 'b'.repeat(32)];
const REPLIES = [
  { type: 'sealed', round: 1, seat: 1 },
  { type: 'seals', round: 1, seals: [seal, seal] },
  null,
  {
    type: 'result',
    round: 1,
    hands: ['rock', 'rock'],
    salts: [salt, salt],
    winner: null,
    end: null,
  },
].map((message) => message && JSON.stringify(message));

const pairs = new Map<string | undefined, { sockets: WebSocket[]; received: number }>();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on(
  'connection',
  (socket, { url }) => {
    const pair = pairs.get(url) ?? { sockets: [], received: 0 };
    pairs.set(url, pair);
    pair.sockets.push(socket);
    socket.on('message', () => {
      const reply = REPLIES[pair.received++ % REPLIES.length];
      if (reply) for (const each of pair.sockets) each.send(reply);
    });
  },
);
await once(server, 'listening');
answerProbes((server.address() as AddressInfo).port);
