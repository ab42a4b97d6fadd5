import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../common/random.ts';
import { findBuiltInRules } from '../rules/built-in.ts';
import { circleRules } from '../rules/rules.ts';
import { botSetup } from './bot.ts';
import { parseBot } from './spec.ts';

const rpsls = findBuiltInRules('rpsls');

function handsOf(spec, count, rules = rpsls) {
  const strategy = parseBot(rules, spec).bot(botSetup(rules, null, seededRandom('x', 1)));
  return Array.from({ length: count }, () => strategy.choose());
}

test('a cycle plays its hands in turn, under any label', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(4), { minLength: 1 }),
      fc.constantFrom('', 'Ann Lee='),
      (hands, label) => {
        const spec = `${label}cycle:${hands.map((hand) => rpsls.labels[hand]).join(', ')}`;
        expect(handsOf(spec, hands.length * 2)).toEqual([...hands, ...hands]);
      },
    ),
  );
});

test.each(['mix:rock=3,spock=1', 'a=mix:r=.75,k=0.25,p=0', 'mix:1=3/4,5=25%'])(
  '%s follows its weights',
  (spec) => {
    const hands = handsOf(spec, 20_000);
    expect(new Set(hands)).toEqual(new Set([0, 4]));
    expect(hands.filter((hand) => hand === 0).length / 20_000).toBeCloseTo(0.75, 1.7);
  },
);

test("a built-in bot's name wins over a hand's, unless hand: forces it", () => {
  const rules = circleRules('x', ['a', 'random', 'b']);
  expect(new Set(handsOf('random', 50, rules)).size).toBe(3);
  expect(new Set(handsOf('hand:random', 50, rules))).toEqual(new Set([1]));
});

test.each([
  ['randm', /Did you mean "random"/],
  ['cycle:', /empty place/],
  ['cycle:rock,papr', /nearest is paper/],
  ['mix:rock=-1', /A weight is/],
  ['mix:rock=1/0', /A weight is/],
  ['mix:rock=0', /Every weight/],
  ['mix:rock=1,r=2', /rock twice/],
  ['=rock', /label/],
  ['\x1b[2J=rock', /control character/],
])('%j is refused', (spec, message) => {
  expect(() => parseBot(rpsls, spec)).toThrow(message);
});
