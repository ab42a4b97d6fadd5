import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEnding, richRules } from '../../../test/support/arbitraries.ts';
import { CLASSIC, correspondent, readMessage } from '../../../test/support/by-message.ts';
import { verifyRecord } from '../../index.ts';
import { withFingerprint } from '../../record/fingerprint.ts';
import { plannedHand } from '../../record/plan.ts';
import { termsOf } from '../../record/seal.ts';
import { defineEnding } from '../../referee/ending.ts';
import { boundedEnding, canClaim, makeAnswer } from './exchange.ts';
import { digestOf, writeMessage } from './message.ts';
import { recordOf } from './result.ts';

function played(annPicks, boPicks, ending, rules = CLASSIC) {
  const [ann, bo] = ['Ann', 'Bo'].map((name) => correspondent(name, { rules }));
  const challenge = ann.challenge(annPicks, ending);
  const answer = bo.answer(challenge, boPicks);
  const reveal = ann.reveal(answer);
  const finish = () => [ann.mailbox.all()[0], bo.takes(reveal).match].map(recordOf);
  return { ann, bo, challenge, answer, reveal, finish };
}

const reasonOf = (receipt) => receipt.refusal?.reason;
const edited = (text, change) => writeMessage({ ...readMessage(text), ...change });

test('three messages finish any match, with the hands that were picked, and both records hold', () => {
  const picks = fc.array(fc.nat(), { maxLength: 12 });
  fc.assert(
    fc.property(richRules(), anyEnding, picks, picks, (rules, ending, ...numbers) => {
      const both = numbers.map((list) => list.map((number) => number % rules.hands.length));
      const [first, second] = played(both[0], both[1], ending, rules).finish();
      expect(second).toEqual({ ...first, seat: 2 });
      expect(first).toMatchObject({ mode: 'message', version: 3, seat: 1, ending });
      expect(first.outcome).toMatch(/^(won|drawn|capped)$/);
      for (const [seat, own] of both.entries()) {
        const shown = first.rounds.slice(0, own.length).map(({ hands }) => hands[seat]);
        expect(shown).toEqual(own.slice(0, shown.length).map((hand) => rules.hands[hand]));
      }
      expect(verifyRecord(JSON.parse(JSON.stringify(first)))).toEqual({ ok: true, seals: 1 });
    }),
    { numRuns: 40 },
  );
});

test('a thousand drawn picks still end in a win, from the seeds', () => {
  const [record] = played(Array(1000).fill(0), Array(1000).fill(0)).finish();
  expect(record.outcome).toBe('won');
  expect(record.rounds.length).toBeGreaterThan(1000);
});

test('hands from a seed are spread evenly, and are those that the manual gives', () => {
  const plan = { seed: '0'.repeat(32), picks: [] };
  const hands = Array.from({ length: 3000 }, (_, round) => plannedHand(plan, round + 1, CLASSIC));
  for (const hand of [0, 1, 2])
    expect(Math.abs(hands.filter((each) => each === hand).length - 1000)).toBeLessThan(90);
  expect(hands.slice(0, 8)).toEqual([0, 1, 1, 2, 1, 0, 0, 0]);
});

test('an ending with no cap gets one, and too many rounds are refused', () => {
  const endless = defineEnding({ kind: 'streak', count: 60, maxRounds: 0 });
  expect(boundedEnding(endless)).toEqual({ ...endless, maxRounds: 100_000 });
  const long = defineEnding({ kind: 'rounds', count: 100_001 });
  expect(() => boundedEnding(long)).toThrow(/at most 100,000 rounds/);
});

test('challenges differ only in their seal, whatever was picked, and no two seals are alike', () => {
  const ann = correspondent('Ann');
  const all = [[], [0], [0], Array(50).fill(2)].map((picks) => readMessage(ann.challenge(picks)));
  expect(new Set(all.map(({ text }) => text.length)).size).toBe(1);
  expect(new Set(all.map(({ seal }) => seal)).size).toBe(4);
  for (const { seal, text, ...open } of all) expect(all[0]).toMatchObject(open);
});

test('no reveal but the true one is taken, and a false one changes nothing', () => {
  const { bo, reveal } = played([0, 1], [1]);
  const { plan } = readMessage(reveal);
  for (const other of [
    { picks: [2, 1] },
    { picks: [0] },
    { picks: [0, 1, 0] },
    { seed: '0'.repeat(32) },
  ])
    expect(reasonOf(bo.takes(edited(reveal, { plan: { ...plan, ...other } })))).toBe(
      'false-reveal',
    );
  expect(reasonOf(bo.takes(edited(reveal, { bot: 'rock' })))).toBe('false-reveal');
  expect(bo.entries).toHaveLength(1);
  expect(bo.takes(reveal).kind).toBe('settled');
});

test('a seal over a hand that the rules lack settles nothing, nor does an answer with one', () => {
  const { bo, reveal } = played([3], [1]);
  expect(reasonOf(bo.takes(reveal))).toBe('false-reveal');
  const ann = correspondent('Ann');
  const challenge = ann.challenge();
  expect(reasonOf(ann.takes(correspondent('Bo').answer(challenge, [3])))).toBe('damaged');
  expect(ann.takes(correspondent('Cy').answer(challenge)).kind).toBe('settled');
});

test("somebody else's seal cannot be passed off under another name or ending", () => {
  const ann = correspondent('Ann');
  const challenge = ann.challenge();
  const { ending } = readMessage(challenge);
  for (const change of [{ name: 'Eve' }, { ending: { ...ending, count: 2 } }]) {
    const [copy, bo] = [edited(challenge, change), correspondent('Bo')];
    const settles = digestOf(readMessage(bo.answer(copy)));
    const { id, plan } = ann.entries[0];
    const reveal = writeMessage({ step: 'reveal', id, plan, settles, bot: null });
    expect(reasonOf(bo.takes(reveal))).toBe('false-reveal');
    expect(reasonOf(ann.takes(copy))).toBe('damaged');
  }
});

test('the first answer binds, and the reveal settles no other', () => {
  const { ann, bo, challenge, answer, reveal } = played([0], [1]);
  const cy = correspondent('Cy');
  const late = cy.answer(challenge, [2]);
  expect(ann.takes(late).refusal).toEqual({ reason: 'second-answer', name: 'Cy', first: 'Bo' });
  expect(reasonOf(cy.takes(reveal))).toBe('settles-another');
  expect(recordOf(cy.mailbox.all()[0])).toBeNull();
  expect(reasonOf(bo.takes(late))).toBe('rival');
  // As if another program had stored its answer a moment too late.
  ann.entries.push({ id: readMessage(late).id, answer: late });
  expect(ann.reveal(answer)).toBe(reveal);
});

test('your own message, a repeat and one for another place each change nothing', () => {
  const { ann, bo, challenge, answer, reveal, finish } = played([0], [1]);
  expect(bo.takes(challenge).kind).toBe('repeat');
  finish();
  expect([ann.takes(challenge), bo.takes(answer), ann.takes(reveal)].map(reasonOf)).toEqual(
    Array(3).fill('own'),
  );
  expect(
    [bo.takes(challenge), ann.takes(answer), bo.takes(reveal)].map(({ kind }) => kind),
  ).toEqual(Array(3).fill('repeat'));
  for (const text of [answer, reveal])
    expect(reasonOf(correspondent('Cy').takes(text))).toBe('elsewhere');
  expect([ann.entries.length, bo.entries.length]).toEqual([2, 2]);
});

test('of a thread, what is new here is taken, and a rematch beside it is not lost', () => {
  const { ann, bo, challenge, answer, reveal } = played([0], [1]);
  const rematch = ann.challenge();
  const thread = `Again? ${rematch}\n${reveal}\n> ${answer.slice(0, 50)}…\n>> ${challenge}`;
  expect(bo.takes(thread)).toMatchObject({ kind: 'settled', hasMore: true });
  expect(bo.takes(thread)).toMatchObject({ kind: 'challenged', text: rematch, hasMore: false });
  expect(reasonOf(correspondent('Cy').takes(`${answer}\n> ${challenge}`))).toBe('elsewhere');
  const second = bo.answer(rematch);
  expect(reasonOf(ann.takes(`> ${rematch}\n${second.slice(0, -5)}`))).toBe('damaged');
  expect(ann.takes(`${answer}\nPreview: ${answer.slice(0, 30)}…`).kind).toBe('repeat');
  expect(ann.takes(`${second} ${answer}`).kind).toBe('settled');
});

test('an answer that another tab has beaten is told so', () => {
  const { bo, challenge, answer } = played([0], [1]);
  const move = { rules: CLASSIC, player: { name: 'Bo', bot: null }, picks: [2], now: new Date() };
  expect(makeAnswer(bo.mailbox, move, readMessage(challenge))).toMatchObject({
    isRepeat: true,
    match: { answer: { text: answer } },
  });
});

test('only the friend can claim, after a day by their own clock, and a late reveal replaces it', () => {
  const day = (hours) => new Date(Date.UTC(2030, 0, 9, hours));
  const [ann, bo] = [
    correspondent('Ann', { now: day(-100) }),
    correspondent('Bo', { now: day(0) }),
  ];
  const answer = bo.answer(ann.challenge([1]), [0]);
  const [waiting] = bo.mailbox.all();
  expect([23.9, 24].map((hours) => canClaim(waiting, day(hours)))).toEqual([false, true]);
  expect(canClaim(ann.mailbox.all()[0], day(1000))).toBe(false);
  const claim = recordOf(bo.mailbox.add({ id: waiting.id, isClaimed: true }));
  expect(claim).toMatchObject({ outcome: 'forfeit', winner: 2 });
  expect(verifyRecord(claim)).toEqual({ ok: true, seals: 0 });
  expect(recordOf(bo.takes(ann.reveal(answer)).match)).toMatchObject({ outcome: 'won', winner: 1 });
});

test('a record that strays from its seal or plans fails, even with a fresh fingerprint', () => {
  const [record] = played([0], [1]).finish();
  const [first, second] = record.plans;
  const turned = { rounds: [{ hands: ['scissors', 'paper'], winner: 1 }], winner: 1 };
  const forfeit = { hands: [null, null], forfeits: [{ seat: 2, reason: 'no-reveal' }] };
  for (const [change, reason] of [
    [turned, /seat 1's hand is not the one in its plan/],
    [{ ...turned, plans: [{ ...first, picks: [2] }, second] }, /seal does not fit/],
    [{ rounds: [{ hands: ['rock', 'scissors'], winner: 1 }], winner: 1 }, /seat 2's hand/],
    [{ plans: undefined }, /needs a seal and two plans/],
    [{ plans: [null, second] }, /not played to its end/],
    [{ rounds: [], outcome: 'abandoned', winner: null }, /not played to its end/],
    [{ id: 'other' }, /not the start of its seal/],
    [{ startedAt: '2001-01-01T00:00:00.000Z' }, /seal does not fit/],
    [{ rounds: [forfeit], outcome: 'forfeit', winner: 1, plans: [null, second] }, /only forfeit/],
    [{ mode: 'online' }, /has no seal/],
  ]) {
    const forged = withFingerprint({ ...record, ...change }, termsOf(CLASSIC, record.ending, 2));
    expect(verifyRecord(forged).reason).toMatch(reason);
  }
  expect(verifyRecord({ ...record, fingerprint: undefined }).reason).toMatch(
    /fingerprint is missing/,
  );
});
