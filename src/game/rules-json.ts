import * as v from 'valibot';
import { JankenError } from './errors.ts';
import { checkRules, type RuleDraft } from './rule-file/check.ts';
import { MAX_HANDS, type Rules } from './rules.ts';
import { quote } from './text.ts';

const handList = v.pipe(v.array(v.string()), v.maxLength(MAX_HANDS));

// `beats` is taken as it is: a schema would drop a hand that is named "constructor".
const rulesSchema = v.object({
  name: v.string(),
  hands: handList,
  beats: v.custom<Record<string, string[]>>(
    (beats) =>
      typeof beats === 'object' && beats !== null && Object.values(beats).every((list) => v.is(handList, list)),
  ),
});

// A file of records repeats a few rule sets many times over.
const recent = new Map<string, Rules>();
const RECENT_LIMIT = 32;

/** The inverse of `rulesToJson`, but for verbs and capitals, which that leaves out. */
export function rulesFromJson(value: unknown): Rules {
  if (!v.is(rulesSchema, value)) throw new JankenError('"rules" needs a name, a list of hands and what each one beats');
  const key = JSON.stringify([value.name, value.hands, value.beats]);
  const known = recent.get(key);
  if (known) return known;

  const drafts = Object.entries(value.beats).flatMap(([winner, losers]) =>
    losers.map((loser): RuleDraft => ({ winner, loser })),
  );
  const rules = checkRules({ name: { text: value.name }, hands: value.hands.map((text) => ({ text })), rules: drafts });
  const misspelt = value.hands.find((name, hand) => name.normalize('NFC') !== rules.hands[hand]);
  if (misspelt !== undefined) throw new JankenError(`the hand ${quote(misspelt)} should be in plain lower case`);
  if (recent.size >= RECENT_LIMIT) recent.clear();
  recent.set(key, rules);
  return rules;
}
