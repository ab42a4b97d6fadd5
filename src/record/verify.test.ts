import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEnding, anyRules, richRules } from '../../test/support/arbitraries.ts';
import { stairs, tied } from '../../test/support/variants.ts';
import { parseBot } from '../bots/spec.ts';
import { judgeRound, playMatch, verifyRecord } from '../index.ts';
import { SoloSession } from '../match/solo-session.ts';
import { defineEnding } from '../referee/ending.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { sha256Hex, termsOf } from './seal.ts';

function played(
  rules = findBuiltInRules('classic'),
  ending = defineEnding({ kind: 'rounds', count: 3 }),
  bot = 'rock',
) {
  const session = new SoloSession({
    rules,
    ending,
    opponent: parseBot(rules, bot),
    name: 'you',
    seed: 'x',
  });
  for (;;) {
    session.seal();
    const { finished } = session.play(1);
    if (finished) return JSON.parse(JSON.stringify(finished));
  }
}

test('a seal is the hash of the documented line', () => {
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');
  const { id, rounds } = played();
  const terms = sha256(
    'janken-terms-1\nseats 2\nending rounds 3 keep 0\nhand 001 rock\nhand 100 paper\nhand 010 scissors\n',
  );
  expect(rounds[2].seals[1]).toBe(
    sha256(`janken-seal-1 ${id} ${terms} 3 2 ${rounds[2].salts[1]} rock`),
  );
});

test('every honest record holds', () => {
  fc.assert(
    fc.property(richRules(), anyEnding, (rules, ending) => {
      const record = played(rules, ending, 'random');
      expect(verifyRecord(record)).toEqual({ ok: true, seals: record.rounds.length });
      expect(verifyRecord(playMatch({ rules, ending, seed: 'x' }))).toEqual({ ok: true, seals: 0 });
    }),
  );
});

const unseal = (record) => ({ rounds: record.rounds.map(({ hands }) => ({ hands })) });

test.each([
  ["the computer's hand", 2, (r) => r.rounds[1].hands.fill('scissors', 1)],
  ["the person's hand", 2, (r) => r.rounds[1].hands.fill('rock', 0, 1)],
  ['a hand that does not exist', 2, (r) => r.rounds[1].hands.fill('dragon', 0, 1)],
  ['a salt', 3, (r) => r.rounds[2].salts.fill('0'.repeat(32), 1)],
  ['a missing salt', 3, (r) => delete r.rounds[2].salts],
  ['the order of rounds', 1, (r) => r.rounds.reverse()],
  ['the id', 1, (r) => Object.assign(r, { id: 'other' })],
  ['the ending', 1, (r) => Object.assign(r.ending, { kind: 'first-to' })],
  ['the rules', 1, (r) => Object.assign(r.rules.beats, { rock: ['paper', 'scissors'], paper: [] })],
  ['the winner', 3, (r) => Object.assign(r, { winner: 2 })],
  ['a dropped round', 2, (r) => r.rounds.pop()],
  ['an added round', 4, (r) => r.rounds.push(r.rounds[0])],
  ['all seals removed', 1, (r) => Object.assign(r, unseal(r))],
  [
    'all seals removed, posing as watched',
    1,
    (r) => Object.assign(r, unseal(r), { mode: 'watch', seat: null }),
  ],
])('tampering with %s is caught at round %i', (_, round, tamper) => {
  const record = played();
  tamper(record);
  expect(verifyRecord(record)).toMatchObject({ ok: false, round });
});

test('any value in any checked field gives a verdict, never a crash', () => {
  const record = played();
  const field = fc.constantFrom('version', 'id', 'rules', 'ending', 'players', 'rounds', 'outcome');
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      expect(verifyRecord({ ...record, [name]: value }).ok).toBe(value === record[name]);
    }),
  );
  expect(verifyRecord({ ...record, version: 4 }).reason).toMatch(/newer janken/);
});

test.each([
  ['2026-99-99T00:00:00Z', false],
  ['2026-02-30T00:00:00Z', false],
  ['2026-01-01T25:00:00Z', false],
  ['2028-02-29T23:59:59.999-05:00', true],
  ['2026-01-01 10:00', true],
])('a match that started at %s holds: %s', (startedAt, ok) => {
  expect(verifyRecord({ ...played(), startedAt }).ok).toBe(ok);
});

test('a match past the longest that is recorded plays to its end, with no record', () => {
  const rules = findBuiltInRules('classic');
  const finish = (count) => {
    const ending = defineEnding({ kind: 'rounds', count });
    const session = new SoloSession({
      rules,
      ending,
      opponent: parseBot(rules, 'rock'),
      name: 'you',
      longestRecorded: 2,
    });
    return Array.from({ length: count }, () => session.seal() && session.play(1)).at(-1);
  };
  expect(finish(2).finished.rounds).toHaveLength(2);
  expect(finish(3)).toMatchObject({ referee: { outcome: 'won' }, finished: null });
});

test('the terms with ties and points are the documented text', () => {
  const ending = defineEnding({ kind: 'first-to', count: 20 });
  const start = 'janken-terms-1\nseats 2\nending first-to 20 keep 10000\n';
  const hands = 'hand 0010 rock\nhand 1000 paper\nhand 0100 scissors\nhand 1010 well\n';
  const points = 'points 0 0 3 0\npoints 1 0 0 0\npoints 0 1 0 0\npoints 1 0 1 0\n';
  expect(termsOf(tied, ending, 2)).toBe(sha256Hex(start + hands));
  expect(termsOf(stairs, ending, 2)).toBe(sha256Hex(start + hands + points));
});

// None of these changes the result of a round that was played.
test.each([
  ['a worth', (rules) => Object.assign(rules.points.rock, { scissors: 4 }), /seal/],
  ['all points', (rules) => delete rules.points, /seal/],
  ['a tie made a win', (rules) => rules.ties.pop() && rules.beats.well.push('paper'), /seal/],
  ['a win made a tie', (rules) => rules.ties.push(['well', rules.beats.well.pop()]), /seal/],
  ['all ties', (rules) => delete rules.ties, /undecided/],
  ['a worth out of range', (rules) => Object.assign(rules.points.rock, { scissors: 0 }), /1 to/],
])('tampering with %s in the rules is caught', (_, tamper, reason) => {
  const record = played(stairs);
  expect(verifyRecord(record).ok).toBe(true);
  tamper(record.rules);
  expect(verifyRecord(record).reason).toMatch(reason);
});

test('a record with seals is version 2 only with ties or points', () => {
  const all = [findBuiltInRules('classic'), findBuiltInRules('glico'), tied];
  const ending = defineEnding({ kind: 'best-of', count: 1 });
  expect(all.map((rules) => played(rules, ending).version)).toEqual([1, 2, 2]);
});

test('the library takes rules that were kept from before there were points', () => {
  fc.assert(
    fc.property(anyRules(), anyEnding, (whole, ending) => {
      const { points, ...kept } = whole;
      const [before, now] = [kept, whole].map((rules) => playMatch({ rules, ending, seed: 'x' }));
      expect(before).toEqual({ ...now, id: before.id, startedAt: before.startedAt });
      expect(judgeRound(kept, '1', '2')).toBe(points[0][1] ? 1 : 2);
    }),
    { numRuns: 20 },
  );
  expect(() => judgeRound(null, 'rock', 'paper')).toThrow('not built in');
});
