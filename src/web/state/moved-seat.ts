// A browser keeps storage for each address apart. So when a tunnel's name changes, a seat travels
// in the new link's fragment, which is never sent: whole from the old tab, or as the host's pass.

import * as v from 'valibot';
import { INHERITED } from '../../online/client/memory.ts';
import type { RoomInfo } from '../../online/client/requests.ts';
import { passIn } from '../../online/link.ts';
import { suggestName } from './profile.ts';
import { type Ticket, ticketSchema, withoutRecords } from './ticket.ts';

const CARRIED = '#ticket=';
/** Safari takes the shortest addresses, of about 80,000 characters. */
const LONGEST_WITH_RECORDS = 60_000;

export function carryingLink(link: string, ticket: Ticket): string {
  const carry = (cargo: Ticket): string =>
    link + CARRIED + encodeURIComponent(JSON.stringify(cargo));
  const whole = carry(ticket);
  return whole.length > LONGEST_WITH_RECORDS ? carry(withoutRecords(ticket)) : whole;
}

/** Only in a room that can move: anywhere else, it is a seat that someone wants us to take. */
export function carriedTicket(fragment: string, { mayMove }: RoomInfo): Ticket | undefined {
  if (!mayMove || !fragment.startsWith(CARRIED)) return undefined;
  try {
    return v.parse(ticketSchema, JSON.parse(decodeURIComponent(fragment.slice(CARRIED.length))));
  } catch {
    return undefined;
  }
}

export function passTicket(fragment: string, { hasMoved }: RoomInfo): Ticket | undefined {
  const token = passIn(fragment);
  if (!token || !hasMoved) return undefined;
  // The server knows the seat's name, and ignores this one.
  const identity = { token, name: suggestName(), bot: null };
  return { identity, score: [], records: [], memory: INHERITED, savedAt: Date.now() };
}
