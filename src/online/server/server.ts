import { hash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { secureRandom } from '../../common/random.ts';
import { freshMatchId } from '../../record/record.ts';
import { OnlineError } from '../protocol.ts';
import { Room } from '../room/room.ts';
import type { RoomTools } from '../room/tools.ts';
import type { RoomSettings } from '../settings.ts';
import { type ClientAddress, clientAddressOf, isFromOtherSite } from './client-address.ts';
import { ClientSocket, type SocketSetting } from './client-socket.ts';
import { Gateway } from './gateway.ts';
import { Page } from './page.ts';
import { RateLimits } from './rate-limit.ts';
import { DEFAULT_LIMITS, type RoomLimits, Rooms } from './rooms.ts';
import { answer, pathOf, type Site } from './routes.ts';

const TICK_MS = 400;
const STALL_MS = 2000;
const SWEEP_MS = 5000;
const GOODBYE_MS = 1000;
const UNREAD_ANSWER_MS = 60_000;
const WARNINGS = { burst: 1, perSecond: 1 / 60 };
const CONNECTIONS = { burst: 400, perSecond: 20 };
/** Up to here an oversized message is answered in words; past it, by WebSocket's own close code. */
const MAX_FRAME_BYTES = 64 * 1024;

const OTHER_SITE =
  "socket refused: its Origin is not this server's Host. A proxy should pass Host on unchanged";
const NO_UPGRADE = 'socket refused: a proxy in front must pass on Upgrade and Connection';

export interface ServerOptions {
  readonly bind: string;
  readonly port: number;
  readonly trustProxy?: boolean;
  /** The address that others use, ending in a slash. */
  readonly publicUrl?: string;
  /** The one room of a server that anyone can reach. Its code must be too long to guess. */
  readonly onlyRoom?: { code: string; settings: RoomSettings; mayMove: boolean };
  /** The folder of the built page. */
  readonly pageFolder?: string;
  readonly limits?: Partial<RoomLimits>;
  /** Events never name a code, a token, a player or a hand. */
  readonly log?: (event: string) => void;
}

export interface RunningServer {
  readonly port: number;
  /** With `onlyRoom`. */
  readonly gateway: Gateway | undefined;
  isNeeded(): boolean;
  /** Tells every client, then closes. */
  stop(message: string): Promise<void>;
}

const ROOM_TOOLS: RoomTools<ClientSocket> = {
  send(peers, text) {
    const bytes = Buffer.from(text);
    for (const peer of peers) peer.send(bytes);
  },
  sendInParts(peer, parts) {
    for (const [at, part] of parts.entries()) peer.send(part, at === parts.length - 1);
  },
  dismiss: (peer, why) => peer.dismiss(why),
  freshMatchId,
  random: secureRandom,
  sha256Hex: (text) => hash('sha256', text),
};

function refuseUpgrade(socket: Duplex, status: number): void {
  socket.on('error', () => {});
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
    () => socket.destroy(),
  );
}

function openOnlyRoom(
  { code, settings, mayMove }: NonNullable<ServerOptions['onlyRoom']>,
  rooms: Rooms<ClientSocket>,
  peers: ReadonlySet<ClientSocket>,
): Gateway {
  const room = new Room(settings, ROOM_TOOLS, Date.now(), mayMove);
  rooms.add(code, room);
  return new Gateway(room, peers);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { bind, port, trustProxy = false, publicUrl, onlyRoom, log = () => {} } = options;
  const rooms = new Rooms(ROOM_TOOLS, { ...DEFAULT_LIMITS, ...options.limits }, log);
  const page = options.pageFolder ? new Page(options.pageFolder) : undefined;
  const peers = new Set<ClientSocket>();
  const gateway = onlyRoom && openOnlyRoom(onlyRoom, rooms, peers);
  const site: Site = {
    rooms,
    trustProxy,
    page,
    publicUrl,
    hasOneRoom: onlyRoom !== undefined,
    addressOf: (request) =>
      gateway?.clientAddressOf(request) ?? clientAddressOf(request, trustProxy),
  };
  const connections = new RateLimits(CONNECTIONS);
  const warnings = new RateLimits(WARNINGS);
  const warn = (event: string): void => {
    if (warnings.spend(event, Date.now())) log(event);
  };
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_FRAME_BYTES,
  });
  const timeouts = {
    headersTimeout: 10_000,
    requestTimeout: 30_000,
    connectionsCheckingInterval: SWEEP_MS,
  };
  const http = createServer(timeouts, (request, response) => {
    if (request.headers['sec-websocket-key']) warn(NO_UPGRADE);
    void answer(site, request, response);
  });

  // Or one who never reads an answer would keep a room's settings in memory after the room.
  http.setTimeout(UNREAD_ANSWER_MS);

  http.on('upgrade', (request, socket, head) => {
    const { path, code, rest } = pathOf(request);
    if (gateway?.expects(path)) {
      return sockets.handleUpgrade(request, socket, head, (webSocket) =>
        gateway.answerProbe(path, request, webSocket),
      );
    }
    const client = site.addressOf(request);
    const isWelcome = code !== null && rooms.welcomesOrigin(code, request.headers.origin);
    if (!isWelcome && isFromOtherSite(request, site)) {
      warn(OTHER_SITE);
      return refuseUpgrade(socket, 403);
    }
    if (!code || rest !== '') return refuseUpgrade(socket, 404);
    const refusal = refusalOfSocket(client, code);
    if (refusal) return refuseUpgrade(socket, refusal);
    sockets.handleUpgrade(request, socket, head, (webSocket) =>
      track(webSocket, { rooms, code, client, log }),
    );
  });

  /** Clients who cannot be told apart have no limit, so only the right code gets a socket. */
  function refusalOfSocket(client: ClientAddress, code: string): number | undefined {
    if (client.isShared) return code === onlyRoom?.code ? undefined : 404;
    return client.isLocal || connections.spend(client.address, Date.now()) ? undefined : 429;
  }

  // Apart from the handler above, so that an open socket does not keep its HTTP request in memory.
  function track(webSocket: WebSocket, setting: SocketSetting): void {
    const peer = new ClientSocket(webSocket, setting, Date.now());
    peers.add(peer);
    webSocket.on('close', () => peers.delete(peer));
  }

  await once(http.listen({ host: bind, port, backlog: 4096 }), 'listening');
  http.on('error', (error: NodeJS.ErrnoException) =>
    log(`cannot accept a connection: ${error.code}`),
  );
  let tickedAt = Date.now();
  const timers = [
    setInterval(() => {
      const [now, gap] = [Date.now(), Date.now() - tickedAt];
      tickedAt = now;
      rooms.tick(now, gap > STALL_MS ? gap : 0);
    }, TICK_MS),
    setInterval(() => {
      const now = Date.now();
      rooms.sweep(now);
      connections.sweep(now);
      for (const peer of peers) peer.sweep(now);
    }, SWEEP_MS),
  ];

  return {
    port: (http.address() as AddressInfo).port,
    gateway,
    isNeeded: () => rooms.isAnyNeeded(Date.now()),
    async stop(message) {
      for (const timer of timers) clearInterval(timer);
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      for (const peer of peers) peer.dismiss(new OnlineError('shutdown', message));
      const impatience = setTimeout(() => {
        for (const peer of peers) peer.terminate();
      }, GOODBYE_MS);
      await closed;
      clearTimeout(impatience);
    },
  };
}
