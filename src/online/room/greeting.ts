// What a member is told on joining.

import {
  EXTRA_MESSAGES,
  type Message,
  OnlineError,
  PROTOCOL_VERSION,
  serialise,
} from '../protocol.ts';
import { type RoomSettings, settingsToJson } from '../settings.ts';
import type { Dealer } from './dealer.ts';
import type { RoomMember } from './roster.ts';
import type { RoomTools } from './tools.ts';

/** Larger rules are shared by all who have yet to read them. */
const MOST_HANDS_COPIED = 50;

export function welcome<Peer>(
  tools: RoomTools<Peer>,
  peer: Peer,
  you: number,
  room: { readonly settings: RoomSettings; readonly settingsJson: Uint8Array },
): void {
  const head = { type: 'welcome', protocol: PROTOCOL_VERSION, you, takes: EXTRA_MESSAGES } as const;
  if (room.settings.rules.hands.length <= MOST_HANDS_COPIED)
    tools.send([peer], serialise({ ...head, settings: settingsToJson(room.settings) }));
  else
    tools.sendInParts(peer, [
      `${JSON.stringify(head).slice(0, -1)},"settings":`,
      room.settingsJson,
      '}',
    ]);
}

/** What a member missed of its own latest match, and of the room's, if that is to be watched. */
export function* missedEvents(
  { sat }: RoomMember<unknown>,
  latest: Dealer | null,
  { match, seen }: Message<'join'>,
): Generator<string> {
  const watched = latest?.isOver === false || latest?.number === match ? latest : null;
  for (const dealer of new Set([sat?.dealer, watched])) {
    if (!dealer || dealer.number < match) continue;
    const missed = dealer.eventsAfter(dealer.number === match ? seen : 0);
    if (!missed && !dealer.isOver) {
      throw new OnlineError(
        'seat-lost',
        'Your copy of this match is lost, so you cannot go on with it.',
      );
    }
    yield* missed ?? [];
  }
}
