import * as v from 'valibot';
import { JankenError } from '../common/errors.ts';
import { quote } from '../text/quoting.ts';
import { checkRules, type RuleDraft } from './file/check.ts';
import { MAX_HANDS, plainVerb, type Rules, type RulesJson, rulesToJson } from './rules.ts';

const handList = v.pipe(v.array(v.string()), v.maxLength(MAX_HANDS));

// Taken as it is: a schema would drop a hand that is named "constructor".
const listsByHand = v.custom<Record<string, string[]>>((lists) => {
  const all = typeof lists === 'object' && lists !== null ? Object.values(lists) : [null];
  return all.length <= MAX_HANDS && all.every((list) => v.is(handList, list));
});

const rulesSchema = v.object({
  name: v.string(),
  hands: handList,
  beats: listsByHand,
  labels: v.optional(handList),
  verbs: v.optional(listsByHand),
});

/** Rules with what a screen needs too: `labels` runs beside `hands`, and `verbs` beside `beats`. */
export interface WordedRulesJson extends RulesJson {
  labels?: string[];
  verbs?: Record<string, string[]>;
}

export function rulesToWordedJson(rules: Rules): WordedRulesJson {
  const verbs = rules.hands.flatMap((name, hand) => {
    const own = rules.verbs[hand]?.filter((verb) => verb !== null) ?? [];
    return own.every((verb) => verb === plainVerb(name)) ? [] : [[name, own]];
  });
  return { ...rulesToJson(rules), labels: [...rules.labels], verbs: Object.fromEntries(verbs) };
}

export function rulesFromJson(value: unknown): Rules {
  if (!v.is(rulesSchema, value))
    throw new JankenError('"rules" needs a name, a list of hands and what each one beats');
  const verbs = new Map(Object.entries(value.verbs ?? {}));
  const drafts = Object.entries(value.beats).flatMap(([winner, losers]) =>
    losers.map((loser, place): RuleDraft => ({ winner, verb: verbs.get(winner)?.[place], loser })),
  );
  const hands = value.hands.map((text, hand) => ({ text: value.labels?.[hand] ?? text }));
  const rules = checkRules({ name: { text: value.name }, hands, rules: drafts });
  const misspelt = value.hands.find((name, hand) => name.normalize('NFC') !== rules.hands[hand]);
  if (misspelt !== undefined)
    throw new JankenError(`the hand ${quote(misspelt)} should be in plain lower case`);
  return rules;
}

const recent = new Map<string, Rules>();
const RECENT_LIMIT = 32;

/** For a file of records, which repeats a few rule sets many times over. */
export function recurringRulesFromJson(value: unknown): Rules {
  if (!v.is(rulesSchema, value)) return rulesFromJson(value);
  const { name, hands, beats } = value;
  const key = JSON.stringify([name, hands, beats]);
  const rules = recent.get(key) ?? rulesFromJson({ name, hands, beats });
  if (recent.size >= RECENT_LIMIT) recent.clear();
  recent.set(key, rules);
  return rules;
}
