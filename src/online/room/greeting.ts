// What a member or a screen is told on joining.

import {
  EXTRA_MESSAGES,
  type Message,
  OnlineError,
  PROTOCOL_VERSION,
  serialise,
} from '../protocol.ts';
import { type RoomSettings, settingsToJson } from '../settings.ts';
import { canFollow, NOBODY, type Viewer } from './audience.ts';
import type { Dealer } from './dealer.ts';
import type { Knockout } from './knockout.ts';
import type { RoomMember } from './roster.ts';
import type { Table } from './table.ts';
import type { RoomTools } from './tools.ts';

/** Larger rules are shared by all who have yet to read them. */
const MOST_HANDS_COPIED = 50;

export function welcome<Peer>(
  tools: RoomTools<Peer>,
  peer: Peer,
  you: number,
  room: { readonly settings: RoomSettings; readonly settingsJson: Uint8Array },
): void {
  const head = {
    type: 'welcome',
    protocol: PROTOCOL_VERSION,
    you,
    takes: EXTRA_MESSAGES,
    kept: tools.isKept,
  } as const;
  if (room.settings.rules.hands.length <= MOST_HANDS_COPIED)
    tools.send([peer], serialise({ ...head, settings: settingsToJson(room.settings) }));
  else
    tools.sendInParts(peer, [
      `${JSON.stringify(head).slice(0, -1)},"settings":`,
      room.settingsJson,
      '}',
    ]);
}

type Position = Pick<Message<'join'>, 'match' | 'seen' | 'knockout'>;

function missedOf(viewer: Viewer<unknown>, dealer: Dealer, { match, seen }: Position): string[] {
  if (dealer.number < match || !canFollow(viewer, dealer)) return [];
  const missed = dealer.eventsAfter(dealer.number === match ? seen : 0);
  if (missed || dealer.isOver) return missed ?? [];
  if (dealer.members.includes(viewer.id))
    throw new OnlineError(
      'seat-lost',
      'Your copy of this match is lost, so you cannot go on with it.',
    );
  viewer.cameTooLateFor = dealer;
  return [];
}

/** What one who joins has missed of its own latest play, and of the room's if it may watch. */
export function* missedEvents(
  viewer: Viewer<unknown> & Partial<Pick<RoomMember<unknown>, 'sat' | 'knockout'>>,
  { watched, knockout }: Pick<Table<unknown>, 'watched' | 'knockout'>,
  position: Position,
): Generator<string> {
  // A screen that is opened late still shows the result.
  const wanted = <Play extends Dealer | Knockout>(
    latest: Play | null,
    known: number,
  ): Play | null =>
    latest && (!latest.isOver || latest.number === known || viewer.id === NOBODY) ? latest : null;
  const { match, knockout: known = 0 } = position;
  const entries = knockout
    ? [...new Set([viewer.knockout, wanted(knockout, known)])].flatMap((each) =>
        each && each.number >= known ? each.log : [],
      )
    : new Set([viewer.sat?.dealer, wanted(watched, match)]);
  for (const entry of entries) {
    if (typeof entry === 'string') yield entry;
    else if (entry) yield* missedOf(viewer, entry, position);
  }
}
