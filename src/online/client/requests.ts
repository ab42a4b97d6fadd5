import { JankenError } from '../../common/errors.ts';
import { secureRandom } from '../../common/random.ts';
import { printable } from '../../text/quoting.ts';
import { listWords } from '../../text/words.ts';
import { FEATURES, featuresNeeded } from '../features.ts';
import { codeOf, ORIGIN_HEADER, parseServerUrl } from '../link.ts';
import { checkProtocol, OnlineError, PROTOCOL_VERSION } from '../protocol.ts';
import {
  areSameSettings,
  type RoomSettings,
  settingsFromJson,
  settingsToJson,
} from '../settings.ts';
import { isPublicLink } from './public-link.ts';

const REQUEST_TIMEOUT_MS = 10_000;
const CODE_ATTEMPTS = 3;

const CHECK_NETWORK =
  'Check the address, that the host is still running, and that you are on its network.';
const ASK_HOST =
  'The host may have stopped, or their tunnel may be down or have a new name. ' +
  'Ask for their latest link.';

export function unreachable(
  link: string,
  wayOut = isPublicLink(link) ? ASK_HOST : CHECK_NETWORK,
): OnlineError {
  return new OnlineError(
    'unreachable',
    `Cannot reach a janken server at ${new URL(link).host}. ${wayOut}`,
  );
}

/** A server's own words, made safe for a screen. */
export function refusalFrom(code: string, message: string): OnlineError {
  return new OnlineError(code, printable(message.slice(0, 300)));
}

async function request(url: string, init: RequestInit = {}): Promise<Record<string, unknown>> {
  // A page names its origin, for a server whose proxy hides the address that the page came from.
  const { origin } = globalThis as { origin?: string };
  let response: Response | undefined;
  let body: Record<string, unknown>;
  try {
    response = await fetch(url, {
      ...init,
      headers: { ...init.headers, ...(origin && { [ORIGIN_HEADER]: origin }) },
      redirect: 'manual',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    body = Object(await response.json());
    if (!('protocol' in body)) throw unreachable(url);
  } catch (error) {
    if (origin) throw unreachable(url);
    const { explainFailure } = await import('./failure.ts');
    const why = explainFailure(url, response, error);
    // A tunnel's service answers for a dead name with an error page of its own.
    const isDeadName = why && response && response.status >= 400 && isPublicLink(url);
    throw unreachable(url, isDeadName ? `${why} ${ASK_HOST}` : why);
  }
  if (body.type === 'error') throw refusalFrom(String(body.code), String(body.message));
  checkProtocol(body.protocol, 'server');
  return body;
}

async function putRoom(server: string, settings: RoomSettings): Promise<string> {
  const { drawCode } = await import('./room-code.ts');
  const body = JSON.stringify({ protocol: PROTOCOL_VERSION, settings: settingsToJson(settings) });
  for (let attempt = 1; ; attempt++) {
    const link = server + drawCode(secureRandom);
    try {
      await request(link, { method: 'PUT', body, headers: { 'content-type': 'application/json' } });
      return link;
    } catch (error) {
      if (!(error instanceof OnlineError) || error.code !== 'taken' || attempt === CODE_ATTEMPTS)
        throw error;
    }
  }
}

/** Opens a room under a code of our own drawing, and returns its link. */
export async function createRoom(server: string, settings: RoomSettings): Promise<string> {
  const needed = [...featuresNeeded(settings), ...(settings.noSeat ? ['--no-seat'] : [])];
  if (needed.length === 0) return putRoom(server, settings);
  // An older server either takes what it does not know for a mistake, or silently drops it.
  try {
    const link = await putRoom(server, settings);
    if (areSameSettings(settings, (await fetchRoom(link)).settings)) return link;
  } catch (error) {
    if (!(error instanceof OnlineError) || error.code !== 'malformed') throw error;
  }
  throw new OnlineError(
    'old-server',
    `To play with ${listWords(needed)}, update the server: the janken there is too old.`,
  );
}

export interface RoomInfo {
  readonly settings: RoomSettings;
  /** Who is there, the host first. */
  readonly names: readonly string[];
  /** Why a newcomer would find no place, if the server says that they would not. */
  readonly whyFull: string | undefined;
  /** The link to send to others, which may not be the one that we came by. */
  readonly publicLink: string;
  /** Whether it is behind a tunnel, whose name can change. */
  readonly mayMove: boolean;
  /** Whether that has happened, and someone has yet to come back. */
  readonly hasMoved: boolean;
}

/** Looks into a room without taking a seat. */
export async function fetchRoom(link: string): Promise<RoomInfo> {
  const info = await request(`${link}/info?features=${FEATURES.join()}`);
  const { settings, names, publicUrl } = info;
  try {
    const listed = Array.isArray(names)
      ? names.map((name) => printable(String(name).slice(0, 60)))
      : [];
    return {
      settings: settingsFromJson(settings),
      names: listed,
      whyFull: typeof info.full === 'string' ? printable(info.full.slice(0, 300)) : undefined,
      publicLink: typeof publicUrl === 'string' ? parseServerUrl(publicUrl) + codeOf(link) : link,
      mayMove: info.mayMove === true,
      hasMoved: info.hasMoved === true,
    };
  } catch (error) {
    throw error instanceof JankenError
      ? new OnlineError('dishonest', `This room's settings are broken: ${error.message}`)
      : error;
  }
}
