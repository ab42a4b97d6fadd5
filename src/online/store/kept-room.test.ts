import fc from 'fast-check';
import { expect, test } from 'vitest';
import { table } from '../../../test/support/table.ts';
import { verifyRecord } from '../../index.ts';
import { defineEnding } from '../../referee/ending.ts';
import { findBuiltInRules } from '../../rules/built-in.ts';
import { KeptRoom } from './kept-room.ts';

const MINUTE = 60_000;
const DUEL = {
  rules: findBuiltInRules('classic'),
  ending: defineEnding({ kind: 'streak', count: 2 }),
  players: 2,
  turnTime: 60,
};
const ENDLESS = { ...DUEL, ending: defineEnding({ kind: 'rounds', count: 1000 }) };
const groupOf = (pick) => ({ ...DUEL, ending: { kind: 'elimination', pick }, players: 3 });
const FORMATS = [
  DUEL,
  {
    ...DUEL,
    rules: findBuiltInRules('glico'),
    ending: defineEnding({ kind: 'first-to', count: 7 }),
  },
  { ...DUEL, noSeat: true },
  ...['winner', 'loser', 'order'].map(groupOf),
  { ...DUEL, ending: defineEnding({ kind: 'rounds', count: 1 }), players: 4, knockout: true },
];

/** A table whose room a test stores, and may replace by what was stored. */
function keptTable(settings, size) {
  const open = (_, tools) => new KeptRoom('a-b-c', settings, tools, 0);
  const { world, players, settle, arrive } = table(settings, size, undefined, open);
  const stored = { moves: [], written: 0 };
  function store() {
    const { change, deliver } = world.room.takeChange(world.now);
    const { snapshot, moves } = change;
    if (snapshot) Object.assign(stored, { settings: change.settings(), snapshot, moves: [] });
    stored.moves.push(...moves);
    stored.written += [snapshot, ...moves].join('').length;
    deliver();
  }
  const restored = (leftAt) =>
    KeptRoom.restore('a-b-c', { ...stored, leftAt }, world.tools, world.now);
  function crash(downMs, returning = players) {
    world.now += downMs;
    world.room = restored(world.now - downMs);
    for (const player of players) player.line = { up: [], down: [] };
    for (const player of returning) player.reconnect();
  }
  function flow() {
    for (let turn = 0; turn < 6; turn++) [settle(), store()];
  }
  function pass(milliseconds) {
    world.now += milliseconds;
    world.room.tick(world.now);
    flow();
  }
  store();
  return { world, players, arrive, stored, store, restored, crash, flow, pass };
}

function startedDuel(settings = DUEL) {
  const kept = keptTable(settings, 2);
  kept.flow();
  const [ann, bo] = kept.players;
  const msLeft = ({ client: { deadline } }) => deadline && deadline - kept.world.now;
  return { ...kept, ann, bo, msLeft };
}

/** All but the clocks and who is connected, read from the objects themselves. */
function stateOf({ table, roster }) {
  const dealerOf = ({ tools, clock, areSealsHeld, ...dealer } = {}) =>
    JSON.parse(JSON.stringify(dealer, (_, value) => (value instanceof Set ? [...value] : value)));
  const knockoutOf = (knockout) =>
    knockout && [knockout.bracket, knockout.results, knockout.entrants, knockout.save()];
  return {
    score: table.score,
    running: table.running.map(dealerOf),
    watched: table.watched?.id,
    knockout: knockoutOf(table.knockout),
    members: roster.members.map(({ id, name, ready, noSeat, sat, knockout }) => [
      [id, name, ready, noSeat, sat?.seat],
      dealerOf(sat?.dealer),
      knockoutOf(knockout),
    ]),
  };
}

test('through crashes at any moment, in every format, nothing that was heard is undone', () => {
  const action = fc.constantFrom(
    ...'up down move move move flush flush store store flow flow flow reconnect reload timeOut crash'.split(
      ' ',
    ),
  );
  const steps = fc.array(fc.tuple(fc.nat(3), action, fc.nat(2)), {
    minLength: 150,
    maxLength: 250,
  });
  const finished = new Map(FORMATS.map((settings) => [settings, 0]));
  fc.assert(
    fc.property(fc.constantFrom(...FORMATS), steps, (settings, all) => {
      const kept = keptTable(settings, settings.players === 2 ? 2 + Boolean(settings.noSeat) : 4);
      const { world, players } = kept;
      for (const [who, what, hand] of all) {
        (players[who % players.length][what] ?? kept[what])(hand);
        if (what === 'store') expect(stateOf(kept.restored(0))).toEqual(stateOf(world.room));
      }
      kept.flow();
      const fingerprints = new Map(world.records.map(({ id, fingerprint }) => [id, fingerprint]));
      for (const record of world.records) {
        expect(verifyRecord(record).ok).toBe(true);
        expect(record.fingerprint).toBe(fingerprints.get(record.id));
      }
      finished.set(settings, finished.get(settings) + fingerprints.size);
    }),
    { numRuns: 50 },
  );
  expect(Math.min(...finished.values())).toBeGreaterThan(3);
});

test('nobody hears of a move until it is stored, not even by a pong', () => {
  const { world, ann, bo, store } = startedDuel();
  ann.move(0);
  ann.flush();
  world.room.afterNews(() => bo.line.down.push('"pong"'));
  expect(bo.line.down).toEqual([]);
  store();
  expect(bo.line.down.map(JSON.parse)).toEqual([{ type: 'sealed', round: 1, seat: 1 }, 'pong']);
});

test('the clock stands while the server is down, and until both are back', () => {
  const { ann, bo, pass, crash, flow, msLeft } = startedDuel();
  pass(20_000);
  crash(30 * MINUTE, []);
  pass(9 * MINUTE);
  ann.reconnect();
  flow();
  pass(29_000);
  expect(ann.client.isClockStopped).toBe(true);
  bo.reconnect();
  flow();
  expect([msLeft(ann), msLeft(bo)]).toEqual([40_000, 40_000]);
});

test('one who stays away holds the clock for 30 seconds, and then runs out of time', () => {
  const { world, ann, pass, crash, flow, msLeft } = startedDuel();
  crash(0, [ann]);
  flow();
  ann.move(0);
  pass(30_000);
  expect(msLeft(ann)).toBe(60_000);
  pass(60_000);
  expect(world.records).toMatchObject([{ outcome: 'forfeit', winner: 1 }]);
});

test('one who was away before the crash is not waited for, and loses no time by it', () => {
  const { world, ann, bo, pass, crash, flow, msLeft } = startedDuel();
  world.room.disconnect(bo.line, 0);
  pass(15_000);
  crash(5 * MINUTE, [ann]);
  flow();
  expect(msLeft(ann)).toBe(45_000);
});

test('a room that nobody comes back to waits 10 minutes and a turn, and then expires', () => {
  const { world, pass, crash } = startedDuel();
  crash(0, []);
  pass(10 * MINUTE);
  expect(world.room.hasExpired(world.now)).toBe(false);
  pass(MINUTE);
  expect(world.room.hasExpired(world.now)).toBe(true);
});

test('one whom the host removed stays out after a restart', () => {
  const { players, flow, crash } = keptTable({ ...groupOf('winner'), players: 5 }, 3);
  flow();
  players[0].client.remove(2);
  flow();
  crash(0, []);
  players[1].reconnect();
  expect(players[1].up).toThrow('The host has removed you');
});

test('a client that is ahead of the store is told so, and forfeits nothing', () => {
  const { world, ann, bo, stored, crash, flow } = startedDuel();
  for (const player of [ann, bo]) player.move(0);
  flow();
  stored.moves.pop();
  crash(0);
  expect(ann.up).toThrow('The server has lost the latest moves');
  expect(world.room.isPlaying).toBe(true);
});

test('a pause is told at once and stops the clock, and moves made in it count afterwards', () => {
  const { world, ann, bo, flow, pass, msLeft } = startedDuel();
  pass(20_000);
  world.room.pause(world.now);
  expect(bo.line.down.map(JSON.parse)).toMatchObject([{ type: 'paused' }, { msLeft: null }]);
  ann.move(0);
  for (const player of [ann, bo]) player.flush();
  expect([bo.client.isPaused, bo.client.match.sealedSeats]).toEqual([true, []]);
  world.now += 5 * MINUTE;
  world.room.resume(world.now);
  flow();
  expect([bo.client.isPaused, bo.client.match.sealedSeats, msLeft(bo)]).toEqual([
    false,
    [1],
    40_000,
  ]);
});

test.each([
  ['a duel', ENDLESS, 2],
  ['a match that keeps every round for watchers', { ...ENDLESS, noSeat: true }, 3],
])('what is written for %s grows no faster than its rounds', (_, settings, size) => {
  const { players, stored, flow } = keptTable(settings, size);
  flow();
  const [first, second] = [100, 400].map((rounds) => {
    for (let round = 0; round < rounds; round++) [players.map(({ move }) => move(0)), flow()];
    return stored.written;
  });
  expect(players.at(-1).client.match.round).toBe(501);
  expect(second / first).toBeLessThan(7);
  expect(stored.moves.join('').length).toBeLessThanOrEqual(Math.max(4096, stored.snapshot.length));
});

test('a lot is stored as it was drawn', () => {
  const settings = FORMATS.at(-1);
  const { world, players, flow, pass, restored } = keptTable(settings, 4);
  flow();
  for (let match = 0; match < 3; match++) {
    for (const milliseconds of [0, 4000]) pass(milliseconds);
    for (const player of players) player.move(0);
    flow();
  }
  expect(world.room.table.knockout.bracket.stages[0].map(({ by }) => by)).toEqual(['lot', 'lot']);
  for (let times = 0; times < 8; times++) expect(stateOf(restored(0))).toEqual(stateOf(world.room));
});

test('a big screen that is back first does not start the wait for the players', () => {
  const { world, arrive, pass, crash } = startedDuel();
  crash(0, []);
  arrive({ screen: true });
  for (const milliseconds of [MINUTE, 2 * MINUTE]) pass(milliseconds);
  expect(world.room.isPlaying).toBe(true);
});

test('a pause lets out no move that is unstored, and is told to one who comes during it', () => {
  const { world, ann, bo } = startedDuel();
  const types = () => bo.line.down.map((text) => JSON.parse(text).type);
  ann.move(0);
  ann.flush();
  world.room.pause(0);
  expect(types()).toEqual(['paused']);
  bo.reconnect();
  bo.up();
  expect(types()).toEqual(['paused']);
});

test('a match is kept for an hour and a turn without its server', () => {
  expect(startedDuel().world.room.takeChange(0).change.keepMs).toBe(61 * MINUTE);
});
