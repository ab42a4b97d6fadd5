// A place in a room. The tab keeps it for a reload, and the browser for when the tab is gone.

import * as v from 'valibot';
import { secureHex } from '../../common/random.ts';
import { identitySchema, memorySchema, STORED_SEAT_MS } from '../../online/client/memory.ts';
import { codeOf } from '../../online/link.ts';
import { checkName } from '../../text/names.ts';
import { updateProfile } from './profile.ts';
import { Slot, STORAGE_VERSION } from './storage.ts';

const SHARED = 'janken-seat-';
/** The scoreboard and other seats need the same few megabytes. */
const MOST_SHARED_RECORD_BYTES = 200_000;
/** How long a tab has to say that it is still there. A reload should not feel slow. */
const ROLL_CALL_MS = { own: 200, other: 1000 };

export const ticketSchema = v.object({
  identity: identitySchema,
  score: v.fallback(v.array(v.tuple([v.string(), v.number()])), []),
  records: v.fallback(v.array(v.unknown()), []),
  matchesBefore: v.optional(v.fallback(v.number(), 0)),
  memory: v.fallback(v.optional(memorySchema), undefined),
  savedAt: v.fallback(v.number(), 0),
});

export type Ticket = v.InferOutput<typeof ticketSchema>;

const slots = new Map<string, Slot<Ticket>>();

function tabSlot(link: string): Slot<Ticket> {
  const slot =
    slots.get(link) ?? new Slot('sessionStorage', `janken-room-${codeOf(link)}`, ticketSchema);
  slots.set(link, slot);
  return slot;
}

const sharedKey = (link: string, token = ''): string => `${SHARED}${codeOf(link)}:${token}`;

function inBrowser<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** The browser's tickets for a room, the latest first. Old ones of any room are deleted. */
function sharedTickets(link: string): Ticket[] {
  const keys = inBrowser(Object.keys)?.filter((key) => key.startsWith(SHARED)) ?? [];
  const tickets = keys.flatMap((key) => {
    const slot = new Slot('localStorage', key, ticketSchema);
    const ticket = slot.read();
    if (ticket && Date.now() - ticket.savedAt < STORED_SEAT_MS)
      return key.startsWith(sharedKey(link)) ? [ticket] : [];
    slot.write(undefined);
    return [];
  });
  return tickets.sort((a, b) => b.savedAt - a.savedAt);
}

export function withoutRecords(ticket: Ticket): Ticket {
  const { records, matchesBefore = 0 } = ticket;
  return { ...ticket, records: [], matchesBefore: matchesBefore + records.length };
}

export function storeTicket(link: string, ticket: Ticket): void {
  const key = sharedKey(link, ticket.identity.token);
  tabSlot(link).write(ticket);
  inBrowser((storage) => {
    // If there is no room for the new copy, one that lags behind its match must not stay.
    storage.removeItem(key);
    const isLarge = JSON.stringify(ticket.records).length > MOST_SHARED_RECORD_BYTES;
    const shared = isLarge ? withoutRecords(ticket) : ticket;
    storage.setItem(key, JSON.stringify({ version: STORAGE_VERSION, ...shared }));
  });
}

/** The browser's copy stays where another tab has taken over the seat. */
export function dropTicket(link: string, { identity }: Ticket, isTakenOver = false): void {
  tabSlot(link).write(undefined);
  if (!isTakenOver) inBrowser((storage) => storage.removeItem(sharedKey(link, identity.token)));
}

export function issueTicket(link: string, typedName: string): Ticket {
  const identity = { token: secureHex(16), name: checkName(typedName), bot: null };
  const ticket = { identity, score: [], records: [], memory: undefined, savedAt: Date.now() };
  updateProfile({ name: identity.name });
  tabSlot(link).write(ticket);
  return ticket;
}

async function isInUse({ identity }: Ticket, milliseconds: number): Promise<boolean> {
  const channel = new BroadcastChannel(identity.token);
  const isAnswered = await new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === 'here' && resolve(true);
    channel.postMessage('anyone?');
    setTimeout(resolve, milliseconds, false);
  });
  channel.close();
  return isAnswered;
}

/** A ticket that no open tab is using: this tab's own, or else one that a closed tab left. */
export async function findTicket(link: string): Promise<Ticket | undefined> {
  const own = tabSlot(link).read();
  const shared = sharedTickets(link);
  // Another tab may have played on with it since.
  const isOwn = ({ identity }: Ticket): boolean => identity.token === own?.identity.token;
  const latest =
    shared.find((ticket) => isOwn(ticket) && ticket.savedAt > (own?.savedAt ?? 0)) ?? own;
  if (latest && !(latest.memory && (await isInUse(latest, ROLL_CALL_MS.own)))) return latest;
  for (const ticket of shared) {
    if (!isOwn(ticket) && !(await isInUse(ticket, ROLL_CALL_MS.other))) return ticket;
  }
  return undefined;
}
