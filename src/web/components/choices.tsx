import type { JSX } from 'preact';
import { describeEnding } from '../../messages/match.ts';
import { defineEnding, type Ending, type EndingOptions } from '../../referee/ending.ts';
import { BUILT_IN_RULES, findBuiltInRules } from '../../rules/built-in.ts';
import { hasPoints, type Rules, titleOf } from '../../rules/rules.ts';
import { MAX_NAME_LENGTH } from '../../text/names.ts';
import { capitalise } from '../../text/words.ts';

export type Options = readonly (readonly [value: string, label: string])[];

const ENDINGS = (
  [
    { kind: 'rounds', count: 1 },
    { kind: 'first-to', count: 1 },
    { kind: 'best-of', count: 3 },
    { kind: 'best-of', count: 5 },
    { kind: 'first-to', count: 10 },
    { kind: 'first-to', count: 20 },
    { kind: 'streak', count: 3 },
    { kind: 'streak', count: 4 },
    { kind: 'rounds', count: 10 },
    { kind: 'rounds', count: 50 },
  ] satisfies EndingOptions[]
).map(defineEnding);

const keyOfEnding = ({ kind, count }: Ending): string => `${kind} ${count}`;

/** Offered only with points: twenty wins would be a long match. */
const POINTS_ENDING = 'first-to 20';

export function endingOptions(rulesName: string): Options {
  const rules = rulesNamed(rulesName);
  return ENDINGS.map(
    (ending) => [keyOfEnding(ending), capitalise(describeEnding(ending, rules))] as const,
  ).filter(([key]) => key !== POINTS_ENDING || hasPoints(rules));
}

/** The ending to go with newly chosen rules: the `current` one wherever it suits them. */
export function suitedEnding(rulesName: string, current: string, usual: string): string {
  if (hasPoints(rulesNamed(rulesName))) return POINTS_ENDING;
  return current === POINTS_ENDING ? usual : current;
}

export const RULES_OPTIONS: Options = BUILT_IN_RULES.map((name) => {
  const rules = rulesNamed(name);
  return [name, rules.hands.length <= 5 ? titleOf(rules) : `RPS-${rules.hands.length}`];
});

export function rulesNamed(name: string): Rules {
  return findBuiltInRules(name) ?? rulesNamed('classic');
}

export function endingNamed(key: string): Ending {
  return ENDINGS.find((ending) => keyOfEnding(ending) === key) ?? endingNamed('rounds 1');
}

export function Choice(props: {
  label: string;
  value: string;
  options: Options;
  onChoose(value: string): void;
}): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <select value={props.value} onChange={(event) => props.onChoose(event.currentTarget.value)}>
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NameField({
  value,
  onType,
}: {
  value: string;
  onType(name: string): void;
}): JSX.Element {
  return (
    <label class="field">
      Your name
      <input
        required
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        value={value}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </label>
  );
}
