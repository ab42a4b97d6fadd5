import { quote } from '../../text/quoting.ts';
import { didYouMean, fold } from '../../text/words.ts';
import { MAX_HANDS } from '../rules.ts';
import { checkHands, circleDrafts, type Located, type WorthDraft } from './check.ts';
import { guessHands } from './guess-hands.ts';
import { HandFinder } from './hand-finder.ts';
import { PROBLEMS_SHOWN, RulesError, refuse } from './problems.ts';
import { type Reading, readEach, readingOf } from './reading.ts';
import { readSentence } from './sentence.ts';
import { handsOfMap, scalarOf, statementsOf, tiesOf, wordsOf, worthsOf } from './statements.ts';
import { resemblesRule } from './title.ts';
import { tokensOf } from './tokens.ts';
import { parseTree, type Tree, type TreeEntry } from './tree.ts';
import { readWithGuessedHands } from './worksheet.ts';

const FIRST_KEYS = ['name', 'hands', 'rules', 'circle', 'beats'];
const KEYS = [...FIRST_KEYS, 'ties', 'points', 'labels', 'verbs'];
const SHAPE = 'A rule file has "hands" and "rules", or "circle" alone.';
const LEADING_TITLE = /^([^\w"'{[#%-][^\n]*|\w[^\n]*)\n/;
const KEY_LINE = new RegExp(`^(${KEYS.join('|')})\\s*:`, 'i');

type Fields = Map<string, TreeEntry>;

/** Reads YAML or JSON. A line of plain words above it is the title. */
export function readStructured(text: string, fallbackName: string): Reading {
  const title = LEADING_TITLE.exec(text.trimStart())?.[1];
  const whole = (): Reading => readTree(parseTree(text), fallbackName);
  if (title === undefined || KEY_LINE.test(title) || /^\w+\s*:/.test(title)) return whole();
  function titled(name: string): Reading {
    const reading = readTree(parseTree(text.replace(name, '')), name);
    const tokens = tokensOf({ text: name.slice(0, 400) }, new HandFinder());
    if (resemblesRule(tokens, new HandFinder(reading.rules.labels)) !== 'surely') return reading;
    return refuse(
      1,
      `${quote(name)} reads as a rule, so it cannot be the title. Put it under "rules".`,
    );
  }
  try {
    return whole();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return titled(title);
  }
}

function readTree(tree: Tree, fallbackName: string): Reading {
  if (tree.kind === 'list') return readRules({ text: fallbackName }, undefined, tree, []);
  if (tree.kind !== 'map')
    refuse(tree.line, `this is not a rule set. ${SHAPE} Plain sentences go in a .txt file.`);
  const fields: Fields = new Map();
  for (const entry of tree.entries) {
    if (fields.has(fold(entry.key)))
      refuse(entry.line, `${quote(entry.key)} appears twice. Keep one.`);
    if (fields.size > MAX_HANDS + KEYS.length)
      refuse(entry.line, `there are too many keys. ${SHAPE}`);
    fields.set(fold(entry.key), entry);
  }
  const unknown = tree.entries.filter(({ key }) => !KEYS.includes(fold(key)));
  const isBareMap = FIRST_KEYS.slice(1).every((key) => !fields.has(key)) && unknown.length > 0;
  const slip = unknown.find(({ key }) => didYouMean(key, FIRST_KEYS) !== '');
  // In a bare map, "bears" is a hand if another beats it.
  if (slip && !(isBareMap && unknown.length > 2))
    refuse(slip.line, `unknown key ${quote(slip.key)}.${didYouMean(slip.key, FIRST_KEYS)}`);
  if (isBareMap)
    fields.set('beats', { key: 'beats', line: tree.line, value: { ...tree, entries: unknown } });

  const ignored = ['ties', 'points'].flatMap((key) =>
    fields.get(key)?.value.kind === 'text' ? (fields.get(key) ?? []) : [],
  );
  const warnings = [...(isBareMap ? [] : unknown), ...ignored]
    .slice(0, PROBLEMS_SHOWN)
    .map(({ key, line }) => {
      const hint = KEYS.includes(fold(key)) ? ' It takes a list or a map.' : didYouMean(key, KEYS);
      return { line, cause: `unknown key ${quote(key)} is ignored.${hint}` };
    });
  return { ...readFields(fields, fallbackName), warnings };
}

function readFields(fields: Fields, fallbackName: string): Reading {
  const [named, hands, rules, circle, beats, ties, points, labels, verbs] = KEYS.map((key) =>
    fields.get(key),
  );
  const given = named && scalarOf(named.value, 'the name');
  const name = given && !['', '~', 'null'].includes(given.text) ? given : { text: fallbackName };
  const worths = worthsOf(points?.value);
  if (circle) {
    const extra = hands ?? rules ?? beats ?? (ties?.value.kind === 'text' ? undefined : ties);
    if (extra) refuse(extra.line, `"circle" already gives the hands and the rules. ${SHAPE}`);
    const list = wordsOf(circle.value);
    return readingOf({ name, hands: list, rules: circleDrafts(list, circle.line), worths });
  }
  if (rules && beats)
    refuse(beats.line, '"rules" and "beats" say the same thing in two ways. Keep one.');
  const decisions = rules ?? beats ?? refuse(hands?.line ?? 1, `"rules" is missing. ${SHAPE}`);
  const listed = hands && labelled(wordsOf(hands.value), labels?.value);
  if (listed) checkHands(listed, hands.line);
  return readRules(name, listed, decisions.value, worths, {
    ties: ties?.value,
    verbs: verbs?.value,
    line: decisions.line,
  });
}

/** `rules --json` spells the hands for screens in a list of their own. */
function labelled(hands: Located[], labels: Tree | undefined): Located[] {
  const spellings = new Map(
    labels?.kind === 'list' ? wordsOf(labels).map(({ text }) => [fold(text), text]) : [],
  );
  return hands.map((hand) => ({ ...hand, text: spellings.get(fold(hand.text)) ?? hand.text }));
}

function readRules(
  name: Located,
  listed: Located[] | undefined,
  tree: Tree,
  worths: WorthDraft[],
  extras: { ties?: Tree; verbs?: Tree; line?: number } = {},
): Reading {
  const finder = new HandFinder(
    (listed ?? (tree.kind === 'map' ? handsOfMap(tree) : [])).map(({ text }) => text),
  );
  const parts = [...statementsOf(tree, finder, extras.verbs), ...tiesOf(extras.ties)];
  const sentences = parts.filter((part) => 'tokens' in part);
  const drafts = parts.filter((part) => 'winner' in part);
  if (!listed && tree.kind !== 'map' && drafts.length === 0)
    return readWithGuessedHands(name, sentences, worths);

  const named = listed ?? [
    ...(tree.kind === 'map' ? handsOfMap(tree) : (guessHands(sentences)[0] ?? [])),
    ...drafts.flatMap(({ winner, loser, line }) => [winner, loser].map((text) => ({ text, line }))),
  ];
  const hands = listed ?? distinct(named);
  const all = new HandFinder(checkHands(hands));
  const rules = readEach(parts, (part) => ('tokens' in part ? readSentence(part, all) : [part]));
  return readingOf({ name, hands, rules, worths, endLine: extras.line });
}

function distinct(hands: readonly Located[]): Located[] {
  const seen = new Set<string>();
  return hands.filter(({ text }) => seen.size < seen.add(fold(text)).size);
}
