import { CLASSIC, sha256 } from './online.ts';

// Matches made from the docs alone, so that a test does not take the source's word for what is
// honest.

export const DUEL = { kind: 'first-to', count: 2, ties: 'keep', maxRounds: 10_000 };
export const PICK_WINNER = { kind: 'elimination', pick: 'winner' };
export const PICK_LOSER = { kind: 'elimination', pick: 'loser' };
export const MATCH_ID = 'first';
export const STARTED_AT = '2026-01-01T00:00:00.000Z';
export const SALT = '5'.repeat(32);
export const FAKE_SEAL = 'f'.repeat(64);

function termsOf({ kind, pick, count, ties, maxRounds }, seats) {
  const ending = `ending ${kind} ${pick ?? `${count} ${ties} ${maxRounds}`}`;
  return sha256(
    `janken-terms-1\nseats ${seats}\n${ending}\nhand 001 rock\nhand 100 paper\nhand 010 scissors\n`,
  );
}

/**
 * A round from one letter a seat: r, p or s, d for a dragon, which is no hand, or a dash for a seat
 * with none.
 */
export function sealedRound(ending, number, keys) {
  const hands = [...keys].map(
    (key) => [...CLASSIC.hands, 'dragon'].find((hand) => hand[0] === key) ?? null,
  );
  const start = `janken-seal-1 ${MATCH_ID} ${termsOf(ending, keys.length)} ${number}`;
  return {
    hands,
    seals: hands.map((hand, index) => hand && sha256(`${start} ${index + 1} ${SALT} ${hand}`)),
    salts: hands.map((hand) => hand && SALT),
  };
}

export function fingerprintOf({ id, ending, players, rounds, outcome }) {
  const lines = [
    `janken-fingerprint-1 ${id} ${termsOf(ending, players.length)}`,
    ...players.map(({ name }) => `player ${name}`),
    ...rounds.flatMap(({ hands, seals = [], salts = [], forfeits = [] }) => [
      'round',
      ...hands.map(
        (hand, index) => `seat ${seals[index] ?? '-'} ${salts[index] ?? '-'} ${hand ?? '-'}`,
      ),
      ...forfeits.map(({ seat, reason }) => `forfeit ${seat} ${reason}`),
    ]),
    `outcome ${outcome}`,
  ];
  const digits = sha256(`${lines.join('\n')}\n`).slice(0, 20);
  return digits.match(/..../g).join('-');
}
