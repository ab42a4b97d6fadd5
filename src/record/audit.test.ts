import { expect, test } from 'vitest';
import { CLASSIC } from '../../test/support/online.ts';
import {
  DUEL,
  FAKE_SEAL,
  fingerprintOf,
  MATCH_ID,
  PICK_LOSER,
  PICK_WINNER,
  SALT,
  STARTED_AT,
  sealedRound,
} from '../../test/support/records.ts';
import { verifyRecord } from '../index.ts';

function recordOf(ending, rounds, result) {
  return {
    version: 1,
    id: MATCH_ID,
    startedAt: STARTED_AT,
    mode: 'online',
    rules: CLASSIC,
    ending,
    players: [...rounds[0][0]].map((_, index) => ({ name: `P${index + 1}`, bot: null })),
    seat: 1,
    rounds: rounds.map(([keys, rest], index) => ({
      ...sealedRound(ending, index + 1, keys),
      ...rest,
    })),
    ...result,
  };
}

const left = (...seats) => seats.map((seat) => ({ seat, reason: 'left' }));
const duel = () =>
  recordOf(DUEL, [['pr', { winner: 1 }], ['ss', { winner: null }], ['rs']], {
    outcome: 'won',
    winner: 1,
  });
const group = () =>
  recordOf(
    PICK_WINNER,
    [
      ['rrs-', { forfeits: left(4), out: [3, 4] }],
      ['pr--', { out: [2] }],
    ],
    { outcome: 'won', winner: 1 },
  );
const walkout = () =>
  recordOf(PICK_LOSER, [['---', { forfeits: left(3, 2) }]], {
    outcome: 'forfeit',
    winner: null,
    loser: 3,
  });

/** Seat 2 forfeits for showing this hand. */
function cheated(hand = 'scissors', sealedKeys = 'rp') {
  const { seals } = sealedRound(DUEL, 1, sealedKeys);
  const forfeits = [{ seat: 2, reason: 'bad-seal', shown: { hand, salt: SALT } }];
  return recordOf(DUEL, [['r-', { seals, forfeits }]], { outcome: 'forfeit', winner: 1 });
}

/** A forger can work the fingerprint out again, so it must not be what catches these. */
function verdictOn(record, forge = () => {}) {
  forge(record, ...record.rounds);
  return verifyRecord({ ...record, fingerprint: fingerprintOf(record) });
}

test.each([
  ['a duel', duel, 6],
  ['a group', group, 5],
  ['a forfeit before any hand', walkout, 0],
  ['a forfeit for a hand that does not fit', cheated, 1],
  ['a forfeit for a sealed non-hand', () => cheated('dragon', 'rd'), 1],
])('the record of %s holds, with the documented fingerprint', (_, honest, seals) => {
  expect(verdictOn(honest())).toEqual({ ok: true, seals });
});

test.each([
  [
    'a fingerprint of its own',
    (r) => Object.assign(r, { fingerprint: '0000-0000-0000-0000-0000' }),
  ],
  ['a player renamed', (r) => Object.assign(r.players[1], { name: 'Cy' })],
  [
    'another reason for a forfeit',
    (r) => Object.assign(r.rounds[0].forfeits[0], { reason: 'no-show' }),
  ],
  ['a seal that was never opened', (r) => r.rounds[0].seals.fill(FAKE_SEAL, 3)],
])('the fingerprint alone gives away %s', (_, forge) => {
  const record = { ...group(), fingerprint: fingerprintOf(group()) };
  forge(record);
  expect(verifyRecord(record)).toEqual({
    ok: false,
    round: null,
    reason: expect.stringContaining('fingerprint'),
  });
});

const set = Object.assign;

test.each([
  ['seat 2 forfeits for a hand that fits its seal', 1, () => cheated('paper'), undefined],
  ['seat 2 forfeits, yet has a hand', 1, cheated, (_, first) => first.hands.fill('paper', 1)],
  ['seat 2 forfeits, yet has a hand', 1, cheated, (_, first) => first.salts.fill(SALT, 1)],
  ['seat 1 has no hand', 1, cheated, (_, first) => first.hands.fill(null)],
  ['against the computer has no forfeits', 1, cheated, (r) => set(r, { mode: 'play' })],
  [
    'a forfeit by a seat that was not in',
    1,
    group,
    (_, first) => set(first, { forfeits: left(4, 4) }),
  ],
  [
    'a forfeit by a seat that was not in',
    2,
    group,
    (_, __, second) => set(second, { forfeits: left(3) }),
  ],
  ['seat 3 is out, yet plays', 2, group, (_, __, second) => second.hands.fill('rock', 2, 3)],
  ['seat 3 is out, yet plays', 2, group, (_, __, second) => second.seals.fill(FAKE_SEAL, 2, 3)],
  ['seat 3 is out, yet plays', 2, group, (_, __, second) => second.salts.fill(SALT, 2, 3)],
  ['seat 4 has no hand', 1, group, (_, first) => delete first.forfeits],
  ['drop out are [3, 4], not [2, 4]', 1, group, (_, first) => set(first, { out: [2, 4] })],
  [
    'with seat 3 paying after it, not "forfeit" with seat 2 paying',
    1,
    walkout,
    (r) => set(r, { loser: 2 }),
  ],
  ['not one to a seat', 1, duel, (_, first) => first.hands.push('rock')],
  ['not one to a seat', 1, duel, (_, first) => first.seals.pop()],
  ['not one to a seat', 1, duel, (_, first) => first.salts.push(SALT)],
  ['seat 1 shows "dragon", which is not a hand', 1, duel, (_, first) => first.hands.fill('dragon')],
  ['seat 1 has no seal', 1, duel, (_, first) => delete first.seals && delete first.salts],
  ['seat 1 has no salt', 1, duel, (_, first) => delete first.salts],
  ['seat 1 has no salt', 1, duel, (_, first) => first.salts.fill(`${SALT} ${SALT}`)],
  ["seat 2's seal does not fit", 1, duel, (_, first) => first.hands.fill('scissors', 1)],
  ['is a win for seat 1, not a draw', 1, duel, (_, first) => set(first, { winner: null })],
  ['is a draw, not a win for seat 2', 2, duel, (_, __, second) => set(second, { winner: 2 })],
  [
    'stands at "won" for seat 1 after it, not "won" for seat 2',
    3,
    duel,
    (r) => set(r, { winner: 2 }),
  ],
  ['stands at "abandoned" after it', null, duel, (r) => set(r, { rounds: [] })],
  ['after the end of the match', 4, duel, (r) => r.rounds.push(sealedRound(DUEL, 4, 'rp'))],
])('a forgery is named: %s (%#)', (reason, round, honest, forge) => {
  expect(verdictOn(honest(), forge)).toEqual({
    ok: false,
    round,
    reason: expect.stringContaining(reason),
  });
});

// The last column is the seats whose seals are taken out.
test.each([
  [true, 'play', [null, 'rock'], 1, [1]],
  [false, 'play', [null, 'rock'], 1, [2]],
  [false, 'play', [null, null], 1, [1]],
  [false, 'play', ['rock', 'rock'], null, [1, 2]],
  [true, 'watch', ['rock', 'rock'], null, [1, 2]],
  [false, 'watch', ['rock', 'rock'], 1, [1, 2]],
  [false, 'watch', [null, 'rock'], null, [1, 2]],
  [false, 'online', [null, 'rock'], 1, [1]],
])(
  'holding is %s for a record of %s between %j, kept by %s, with %j unsealed',
  (ok, mode, bots, seat, unsealed) => {
    const record = { ...duel(), mode, seat, players: bots.map((bot) => ({ name: 'x', bot })) };
    const strip = (list) =>
      record.rounds.map((round) => unsealed.map((each) => round[list].fill(null, each - 1, each)));
    strip('seals');
    expect(verdictOn(record).reason).toMatch('has no seal');
    strip('salts');
    expect(verdictOn(record).ok).toBe(ok);
  },
);
