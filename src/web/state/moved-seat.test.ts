import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INHERITED } from '../../online/client/memory.ts';
import { carriedTicket, carryingLink, passTicket } from './moved-seat.ts';

const LINK = 'https://two.test/maple-otter-lunch';
const MOVED = { mayMove: true, hasMoved: true };
const TOKEN = 'ab'.repeat(16);

const ticketOf = (name, records = []) => ({
  identity: { token: TOKEN, name, bot: null },
  score: [[name, 1]],
  records,
  memory: { ...INHERITED, secret: { round: 1, hand: name, salt: TOKEN } },
  savedAt: 1,
});
const fragmentOf = (ticket) => new URL(carryingLink(LINK, ticket)).hash;

test('a ticket travels whole, and only in the fragment', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => {
      expect(carryingLink(LINK, ticketOf(name)).split('#')[0]).toBe(LINK);
      expect(carriedTicket(fragmentOf(ticketOf(name)), MOVED)).toEqual(ticketOf(name));
    }),
  );
});

test('one that is cut short is no ticket', () => {
  const whole = fragmentOf(ticketOf('Bo'));
  fc.assert(
    fc.property(fc.nat(whole.length - 1), (length) => {
      expect(carriedTicket(whole.slice(0, length), MOVED)).toBeUndefined();
    }),
  );
});

test('past matches stay behind where the link would be too long', () => {
  const heavy = ticketOf('Bo', ['x'.repeat(70_000)]);
  expect(carriedTicket(fragmentOf(heavy), MOVED)).toEqual({ ...ticketOf('Bo'), matchesBefore: 1 });
});

test("a link cannot put us in someone's seat in a room that stays where it is", () => {
  const still = { mayMove: false, hasMoved: false };
  expect(carriedTicket(fragmentOf(ticketOf('Bo')), still)).toBeUndefined();
  expect(passTicket(`#seat=${TOKEN}`, still)).toBeUndefined();
  expect(passTicket(`#seat=${TOKEN}`, MOVED).identity.token).toBe(TOKEN);
});
