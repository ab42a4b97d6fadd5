import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEnding } from '../../../test/support/arbitraries.ts';
import { correspondent, readMessage } from '../../../test/support/by-message.ts';
import { BUILT_IN_RULES, findBuiltInRules } from '../../rules/built-in.ts';
import { checkPage, enclose, pageOfLink } from './envelope.ts';
import { writeMessage } from './message.ts';

const hex = (digits) => fc.stringMatching(new RegExp(`^[0-9a-f]{${digits}}$`));
const name = fc.constantFrom('Ann', 'Bo #2', 'じゃんけん', '🦎'.repeat(24), '<b>_*', 'janken1c0');
const bot = fc.option(name);
const plan = fc.record({ seed: hex(32), picks: fc.array(fc.nat(254), { maxLength: 40 }) });
const anyMessage = fc.oneof(
  fc.record({
    step: fc.constant('challenge'),
    name,
    startedAt: fc.nat().map((seconds) => new Date(seconds * 1000).toISOString()),
    ending: anyEnding,
    rulesName: name,
    hasBuiltInRules: fc.boolean(),
    termsStart: hex(16),
    seal: hex(64),
  }),
  fc.record({ step: fc.constant('answer'), id: hex(24), name, bot, plan }),
  fc.record({ step: fc.constant('reveal'), id: hex(24), settles: hex(32), bot, plan }),
);

const wrap = (text, width, joint) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);
const CHATS = [
  (text) => `${text}.`,
  (text) => `Hi! Let's play janken, 1 round: ${text} and see you at 8`,
  (text) => `_${text}_`,
  (text) => `**${text}**`,
  (text) => `“${text}”`,
  (text) => `[play](https://example.org/my_janken/#${text})`,
  (text) => `https://out.example/?u=https%3A%2F%2Fexample.org%2F%23${text}&h=1`,
  (text) => text.toUpperCase(),
  (text) => text.replace(/\w/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  ...[
    '\n',
    '\r\n> ',
    '\n>> ',
    '\n&gt; ',
    '-\n',
    ' ',
    '\u200b',
    '\u00ad',
    '%0A',
    '<wbr>',
    '</p><p>',
    '\nAB> ',
    '\n[12:01] <ann> ',
  ].map((joint) => (text, width) => `On Friday, Ann wrote:\n> ${wrap(text, width, joint)}\n\nBo`),
];

test('a message is letters and digits, and reads back whatever a chat does to it', () => {
  fc.assert(
    fc.property(anyMessage, fc.integer({ min: 1, max: 80 }), (message, width) => {
      const text = writeMessage(message);
      expect(text).toMatch(/^janken1[a-z0-9]+$/);
      for (const chat of CHATS)
        expect(readMessage(chat(text, width))).toEqual({ ...message, text });
    }),
    { numRuns: 40 },
  );
});

test('a message with any character changed, dropped or added, or cut short, is never read', () => {
  fc.assert(
    fc.property(anyMessage, fc.nat(), fc.constantFrom(...'07amz'), (message, place, letter) => {
      const text = writeMessage(message);
      const at = place % (text.length - 1);
      const [before, after] = [text.slice(0, at), text.slice(at + 1)];
      const changed = [
        before + letter + after,
        before + after,
        before,
        before + letter + text.slice(at),
      ];
      for (const each of changed.filter((other) => !other.includes(text)))
        expect(readMessage(each)).toMatch(at > 8 ? /^damaged$/ : /^(damaged|newer|no-message)$/);
    }),
  );
});

test('content that is made up is damaged or has one spelling, and never throws', () => {
  const step = fc.constantFrom('challenge', 'answer', 'reveal');
  fc.assert(
    fc.property(step, fc.stringMatching(/^[0-9a-z]{0,200}$/), (kind, content) => {
      const read = readMessage(enclose(kind, content));
      expect(read === 'damaged' || writeMessage(read) === enclose(kind, content)).toBe(true);
    }),
  );
});

test('a name with control codes, an endless ending, or too many picks is damage', () => {
  const challenge = readMessage(correspondent('Ann').challenge());
  const answer = readMessage(correspondent('Bo').answer(challenge.text));
  for (const message of [
    { ...challenge, name: '\x1b[2J' },
    { ...answer, bot: '\u202e' },
    { ...challenge, ending: { ...challenge.ending, maxRounds: 0 } },
    { ...challenge, ending: { kind: 'rounds', count: 100_001, ties: 'keep', maxRounds: 0 } },
    { ...challenge, ending: { ...challenge.ending, kind: 'best-of', count: 2 } },
    { ...answer, plan: { ...answer.plan, picks: Array(1001).fill(0) } },
  ])
    expect(readMessage(writeMessage(message))).toBe('damaged');
});

test('tells a newer version, no message and a flood apart', () => {
  const text = correspondent('Ann').challenge();
  expect(readMessage(text.replace('janken1', 'janken2'))).toBe('newer');
  expect(readMessage(`see ${text.replace('janken1c', 'janken12x')}.`)).toBe('newer');
  for (const chat of ['', 'janken 2 rounds, if you can spare the time', 'janken 1 round at 10'])
    expect(readMessage(chat)).toBe('no-message');
  expect(readMessage(text.slice(30))).toBe('damaged');
  expect(readMessage(text.padEnd(100_001))).toBe('too-long');
});

test('every message of every built-in game is under 200 characters, which leaves room for a link', () => {
  for (const rules of BUILT_IN_RULES.map(findBuiltInRules)) {
    const [ann, bo] = ['Alexandra Montgomery-Lee', '山田 花子'].map((who) =>
      correspondent(who, { rules }),
    );
    const picks = Array(40).fill(rules.hands.length - 1);
    const challenge = ann.challenge(picks);
    const answer = bo.answer(challenge, picks);
    for (const text of [challenge, answer, ann.reveal(answer)])
      expect(text.length).toBeLessThan(200);
  }
});

test("a link's page is kept without a chat's tracking, and only if it is that message's", () => {
  const [text, other] = ['Ann', 'Bo'].map((who) => correspondent(who).challenge());
  for (const pasted of [
    `go: <https://a.example/j/?fbclid=1#${text}>`,
    `https://b.example/#${other} and https://a.example/j/\n> #${text}`,
    `https://filter.example/?url=https%3A%2F%2Fa.example%2Fj%2F%23${text}&data=1`,
  ])
    expect(pageOfLink(pasted, text)).toBe('https://a.example/j/');
  for (const start of ['', 'https://me:pw@a.example/#', 'https://a/\x1b#'])
    expect(pageOfLink(start + text, text)).toBeUndefined();
  expect(['a.example/j/#play', 'localhost:8000'].map(checkPage)).toEqual([
    'https://a.example/j/',
    'http://localhost:8000/',
  ]);
  expect(() => checkPage('javascript:alert(1)')).toThrow(/not the address of a page/);
});
