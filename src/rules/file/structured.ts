import { quote } from '../../text/quoting.ts';
import { didYouMean, fold } from '../../text/words.ts';
import type { Rules } from '../rules.ts';
import {
  checkCircle,
  checkHands,
  checkRuleCount,
  checkRules,
  type Located,
  type RuleDraft,
} from './check.ts';
import { RulesError, refuse } from './problems.ts';
import { parseSentence } from './sentence.ts';
import { parseTree, type Tree } from './tree.ts';

const KEYS = ['name', 'hands', 'rules', 'circle', 'beats'];
const SHAPE = 'A rule file has "hands" and "rules", or "circle" alone.';
const LEADING_TITLE = /^([^\w"'{[#%-][^\n]*|\w[^\n]*)\n/;
const KEY_LINE = /^(name|hands|rules|circle|beats)\s*:/i;

type Fields = Map<string, { line: number; value: Tree }>;

/** Reads YAML or JSON. A line of plain words above it is the title. */
export function parseStructured(text: string, fallbackName: string): Rules {
  const body = text.trimStart();
  const title = LEADING_TITLE.exec(body)?.[1];
  if (title === undefined || KEY_LINE.test(title))
    return fromFields(fieldsOf(parseTree(text)), fallbackName);
  try {
    return fromFields(fieldsOf(parseTree(text)), fallbackName);
  } catch (error) {
    if (!(error instanceof RulesError) || /^\w+\s*:/.test(title)) throw error;
    return fromFields(fieldsOf(parseTree(text.replace(title, ''))), title);
  }
}

function fieldsOf(tree: Tree): Fields {
  if (tree.kind !== 'map')
    refuse(tree.line, `this is not a rule set. ${SHAPE} Plain sentences go in a .txt file.`);
  const fields: Fields = new Map();
  for (const { key, line, value } of tree.entries) {
    const name = fold(key);
    if (fields.has(name)) refuse(line, `${quote(key)} appears twice. Keep one.`);
    const hint = KEYS.includes(name) ? '' : didYouMean(name, KEYS);
    if (hint) refuse(line, `unknown key ${quote(key)}.${hint}`);
    if (fields.size > 100) refuse(line, `there are too many keys. ${SHAPE}`);
    fields.set(name, { line, value });
  }
  return fields;
}

function nameIn(tree: Tree | undefined): Located | undefined {
  const given = tree && textOf(tree, 'the name');
  return given && !['', '~', 'null'].includes(given.text) ? given : undefined;
}

function fromFields(fields: Fields, fallbackName: string): Rules {
  const [named, hands, rules, circle, beats] = KEYS.map((key) => fields.get(key));
  const name = nameIn(named?.value) ?? { text: fallbackName };
  if (circle) {
    const extra = hands ?? rules ?? beats;
    if (extra) refuse(extra.line, `"circle" already gives the hands and the rules. ${SHAPE}`);
    return checkCircle(name, wordsOf(circle.value), circle.line);
  }
  if (rules && beats)
    refuse(beats.line, '"rules" and "beats" say the same thing in two ways. Keep one.');
  const decisions = rules ?? beats;
  if (!hands || !decisions)
    refuse((hands ?? decisions)?.line ?? 1, `"${hands ? 'rules' : 'hands'}" is missing. ${SHAPE}`);

  const handList = wordsOf(hands.value);
  const knownKeys = new Set(checkHands(handList, hands.line).map(fold));
  const drafts = rules ? rulesOf(rules.value, knownKeys) : beatsOf(decisions.value);
  return checkRules({ name, hands: handList, rules: drafts, endLine: decisions.line });
}

function textOf(tree: Tree, what: string): Located {
  if (tree.kind !== 'text')
    refuse(tree.line, `${what} must be plain text. If it holds a colon, put it in quotes.`);
  // An alias could repeat one huge value on every line.
  if (tree.text.length > 1000) refuse(tree.line, `${what} is far too long. Shorten it.`);
  return tree;
}

/** A list of hands, also where it was typed without its brackets. */
function wordsOf(tree: Tree): Located[] {
  if (tree.kind === 'list') return tree.items.map((item) => textOf(item, 'a hand'));
  if (tree.kind === 'map')
    refuse(tree.line, 'this should be a list of hands, such as [rock, paper, scissors].');
  return tree.text === ''
    ? []
    : tree.text.split(',', 1000).map((text) => ({ text, line: tree.line }));
}

function rulesOf(tree: Tree, knownKeys: ReadonlySet<string>): RuleDraft[] {
  if (tree.kind === 'text' && tree.text === '') return [];
  if (tree.kind !== 'list')
    refuse(tree.line, '"rules" should be a list, with a line such as "- paper covers rock".');
  checkRuleCount(tree.items.length, tree.line);
  return tree.items.map((item) => {
    const { line } = item;
    if (item.kind === 'text') return parseSentence(item, knownKeys);
    if (item.kind === 'map') {
      // To YAML, the worksheet line "Rule 5: paper covers rock" is a key and a value.
      const [entry, extra] = item.entries;
      if (entry && !extra && /\d$/.test(entry.key))
        return parseSentence(textOf(entry.value, 'a rule'), knownKeys);
    } else {
      const [winner, verb, loser, extra] = item.items
        .slice(0, 4)
        .map((part) => textOf(part, 'a part of a rule').text);
      if (winner !== undefined && loser !== undefined && extra === undefined)
        return { winner, verb, loser, line };
    }
    return refuse(
      line,
      'a rule is a sentence such as "paper covers rock", or [winner, verb, loser].',
    );
  });
}

function beatsOf(tree: Tree): RuleDraft[] {
  if (tree.kind !== 'map')
    refuse(tree.line, '"beats" should give each hand a list of the hands that it beats.');
  const drafts: RuleDraft[] = [];
  for (const { key, value } of tree.entries) {
    for (const { text, line } of wordsOf(value)) {
      const winner = textOf({ kind: 'text', text: key, line: value.line }, 'a hand').text;
      checkRuleCount(drafts.push({ winner, loser: text, line }), line);
    }
  }
  return drafts;
}
