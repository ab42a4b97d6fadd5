import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules } from '../../test/support/arbitraries.ts';
import { findBuiltInRules } from './built-in.ts';
import { matchHands } from './hand-input.ts';
import { circleRules } from './rules.ts';

const matched = (rules, typed) => matchHands(rules, typed).map((hand) => rules.hands[hand]);

test.each([
  ['rock', [' ROCK ', 'r', '1', '✊', '✊🏽', '🪨', 'ｒ']],
  ['scissors', ['s', 'scissor', '✂️', '✌️', '✌🏿', '3']],
  ['spock', ['sp', 'K', '5', '🖖']],
  [undefined, ['dragon', '1.9x', '1.0', '', '0', '6', '-1', 'rocks', 'constructor', '🔥']],
])('what means %s', (hand, spellings) => {
  for (const typed of spellings)
    expect(matched(findBuiltInRules('rpsls'), typed), typed).toEqual(hand ? [hand] : []);
});

test('an ambiguous prefix gives all its matches, but a key or an exact name comes first', () => {
  expect(matched(findBuiltInRules('rps25'), 'wo')).toEqual(['woman', 'wolf']);
  expect(matched(findBuiltInRules('rps25'), 's')).toEqual(['scissors']);
  expect(matched(circleRules('x', ['princess', 'prince', '1']), 'prince')).toEqual(['prince']);
  expect(matched(circleRules('x', ['princess', 'prince', '1']), '1')).toEqual(['1']);
  expect(matchHands(circleRules('x', ['kağıt', 'İp', 'taş']), 'KAĞIT')).toEqual([0]);
});

test('every hand answers to its name in any case and script, and to its number', () => {
  fc.assert(
    fc.property(anyRules(), (rules) => {
      for (const [hand, label] of rules.labels.entries()) {
        for (const typed of [label.toUpperCase(), label.toLowerCase(), `${hand + 1}`]) {
          expect(matchHands(rules, typed)).toEqual([hand]);
        }
      }
    }),
  );
});

test.each([
  ['rock', 'グー ぐー ｸﾞｰ pedra PIEDRA'],
  ['paper', 'パー ぱー papel'],
  ['scissors', 'チョキ ちょき tesoura tijera'],
])('%s has names in other languages', (hand, names) => {
  for (const name of names.split(' '))
    expect(matched(findBuiltInRules('classic'), name)).toEqual([hand]);
});

test('accents and the kind of kana matter only where several hands fit', () => {
  const rules = circleRules('x', ['água', 'ヘビ', 'pé', 'pê', 'pedrada']);
  const found = ['agua', 'AG', 'へび', 'pé', 'pè', 'pedra', '\u0301'].map((typed) =>
    matched(rules, typed),
  );
  expect(found).toEqual([['água'], ['água'], ['ヘビ'], ['pé'], ['pé', 'pê'], ['pedrada'], []]);
});
