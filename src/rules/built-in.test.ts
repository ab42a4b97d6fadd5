import { expect, test } from 'vitest';
import { explainRound } from '../messages/match.ts';
import { BUILT_IN_RULES, findBuiltInRules } from './built-in.ts';
import { rulesFromJson } from './json.ts';
import { rulesToJson } from './rules.ts';

const beatsOf = (name) => rulesToJson(findBuiltInRules(name)).beats;

test.each(BUILT_IN_RULES)('%s decides every pair once', (name) => {
  const json = rulesToJson(findBuiltInRules(name));
  expect(rulesToJson(rulesFromJson(json))).toEqual(json);
  expect(json.beats.paper).toContain('rock');
  if (/\d/.test(name)) expect(json.hands).toHaveLength(Number(name.slice(3)));
});

test('rpsls has its ten sentences', () => {
  const rules = findBuiltInRules('RPSLS');
  const sentences = rules.hands.flatMap((_, a) =>
    rules.hands.slice(0, a).map((_, b) => explainRound(rules, [a, b])),
  );
  expect(sentences.sort().join(' ')).toBe(
    'Lizard eats paper. Lizard poisons Spock. Paper covers rock. Paper disproves Spock. Rock breaks scissors. ' +
      'Rock crushes lizard. Scissors cut paper. Scissors decapitate lizard. Spock smashes scissors. Spock vaporizes rock.',
  );
});

test('the uneven rule sets, and a circle', () => {
  expect(beatsOf('well').well).toEqual(['rock', 'scissors']);
  expect(beatsOf('fire-water')).toMatchObject({
    fire: ['rock', 'paper', 'scissors'],
    water: ['fire'],
  });
  expect(beatsOf('rps7').water).toEqual(['rock', 'fire', 'scissors']);
});
