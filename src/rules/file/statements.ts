// The ways in which YAML and JSON state rules, ties and points.

import { quote } from '../../text/quoting.ts';
import { fold, foldLoosely, tidy } from '../../text/words.ts';
import { MAX_HANDS } from '../rules.ts';
import { checkRuleCount, type Located, type RuleDraft, type WorthDraft } from './check.ts';
import { draftOf, verbOf } from './clauses.ts';
import { HandFinder } from './hand-finder.ts';
import { resultNamed } from './lexicon.ts';
import { refuse } from './problems.ts';
import { partsOfWord, type Sentence, sentencesOf, tokenOf, tokensOf } from './tokens.ts';
import type { Tree, TreeEntry } from './tree.ts';

const RULE_FORMS = 'a rule is a sentence such as "paper covers rock", or [winner, verb, loser].';
const NUMBER = /^[-+]?\d+(\.\d+)?$/;

/** A rule, or a sentence that can be read once all the hands are known. */
type Statement = RuleDraft | Sentence;

export function scalarOf(tree: Tree, what: string): Located {
  if (tree.kind !== 'text')
    refuse(tree.line, `${what} must be plain text. If it holds a colon, put it in quotes.`);
  // An alias could repeat one huge value on every line.
  if (tree.text.length > 1000) refuse(tree.line, `${what} is far too long. Shorten it.`);
  return tree;
}

/** A list of hands, also where it was typed without its brackets. */
export function wordsOf(tree: Tree): Located[] {
  if (tree.kind === 'list') return tree.items.map((item) => scalarOf(item, 'a hand'));
  if (tree.kind === 'map')
    refuse(tree.line, 'this should be a list of hands, such as [rock, paper, scissors].');
  return tree.text === ''
    ? []
    : tree.text.split(',', 1000).map((text) => ({ text, line: tree.line }));
}

function pointsOf(tree: Tree | undefined): number | undefined {
  const text = tree && scalarOf(tree, 'points').text;
  if (text === undefined || NUMBER.test(text)) return text === undefined ? undefined : Number(text);
  return refuse(
    tree?.line,
    `points are a whole number, not ${quote(text)}. Several hands go in a list of their own: [well, beats, [rock, scissors]].`,
  );
}

/** Each subject against each object. Hands are taken as they stand, so any name is safe here. */
function draftsOf(
  subjects: readonly Located[],
  verb: Located,
  objects: readonly Located[],
  points?: number,
): RuleDraft[] {
  const { text, line } = verb;
  const meaning = verbOf(
    tidy(text)
      .split(' ')
      .flatMap((word) => partsOfWord(word, line)),
  );
  if (!meaning)
    refuse(
      line,
      `${quote(text)} is not clear enough to say who wins. Write "beats", "loses to" or "ties with".`,
    );
  const worded = { ...meaning, text: meaning.text && text };
  checkRuleCount(subjects.length * objects.length, line);
  return subjects.flatMap((subject) =>
    objects.map((object) =>
      draftOf(subject.text, worded, object.text, { line: object.line, points }),
    ),
  );
}

const handsIn = (tree: Tree): Located[] =>
  tree.kind === 'list' ? wordsOf(tree) : [scalarOf(tree, 'a hand')];

function statementsOfItem(item: Tree, hands: HandFinder): Statement[] {
  if (item.kind === 'text') return sentencesOf(tokensOf(item, hands));
  const fields = new Map(
    item.kind === 'map' ? item.entries.map(({ key, value }) => [fold(key), value]) : [],
  );
  const parts =
    item.kind === 'list'
      ? item.items
      : ['winner', 'verb', 'loser', 'points'].map((key) => fields.get(key));
  const [winner, verb, loser, points, extra] = parts;
  if (winner && loser && !extra && fields.size <= parts.filter(Boolean).length) {
    const how = verb ? scalarOf(verb, 'a verb') : { text: '>', line: item.line };
    return draftsOf(handsIn(winner), how, handsIn(loser), pointsOf(points));
  }
  // To YAML, "Rule 5: paper covers rock" and "rock vs paper: paper wins" are a key and a value.
  const [entry, other] = item.kind === 'map' ? item.entries : [];
  if (!entry || other) refuse(item.line, RULE_FORMS);
  if (entry.value.kind !== 'text') return statementsOfHand(entry, hands);
  const { text } = scalarOf(entry.value, 'a rule');
  const isLabel = /\d$/.test(entry.key) && !hands.has(entry.key) && !/ vs?\b/i.test(entry.key);
  return sentencesOf(
    tokensOf({ text: isLabel ? text : `${entry.key}: ${text}`, line: item.line }, hands),
  );
}

/** `rock: [scissors]`, `rock: crushes scissors`, `rock: {scissors: 3}` or `rock: {loses to: paper}`. */
function statementsOfHand(
  { key, line, value }: TreeEntry,
  hands: HandFinder,
  verbs: Located[] = [],
): Statement[] {
  const subject = [scalarOf({ kind: 'text', text: key, line }, 'a hand')];
  if (value.kind === 'map') {
    return value.entries.flatMap((entry) => {
      const named = {
        text: entry.key
          .replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
          .replace(/^(tie|draw)s?$/i, 'ties with'),
        line: entry.line,
      };
      if (!hands.has(entry.key)) return draftsOf(subject, named, wordsOf(entry.value));
      const how = scalarOf(entry.value, 'a verb');
      const object = [{ text: entry.key, line: entry.line }];
      if (NUMBER.test(how.text))
        return draftsOf(subject, { text: '>', line }, object, Number(how.text));
      return draftsOf(
        subject,
        { ...how, text: SIGNS[resultNamed(foldLoosely(how.text)) ?? 'none'] ?? how.text },
        object,
      );
    });
  }
  const objects = wordsOf(value);
  const isPhrase = ({ text }: Located): boolean => !hands.has(text) && hands.endsWithHand(text);
  if (!objects.some(isPhrase)) {
    const verbAt = (at: number): string | undefined =>
      verbs.length === objects.length ? verbs[at]?.text : undefined;
    return objects.map(({ text, line }, at) => ({
      winner: key,
      verb: verbAt(at),
      loser: text,
      line,
    }));
  }
  const phrases = value.kind === 'text' ? [value] : objects;
  return phrases.flatMap(({ text, line }) => {
    const tokens = tokensOf({ text, line }, hands);
    const verb = hands.lengthAt(tokens, 0) > 0 ? [tokenOf('>', line)] : [];
    return sentencesOf([...tokensOf({ text: key, line }, hands), ...verb, ...tokens]);
  });
}

const SIGNS: Record<string, string> = { wins: '>', loses: '<', ties: '=' };

/** The hands of a map with no list of them: its keys, and any plain name among its values. */
export function handsOfMap({ entries }: Tree & { kind: 'map' }): Located[] {
  const keys = entries.map(({ key, line }) => ({ text: key, line }));
  const finder = new HandFinder(keys.map(({ text }) => text));
  const values = entries
    .slice(0, MAX_HANDS)
    .flatMap(({ value }) => (value.kind === 'map' ? [] : wordsOf(value).slice(0, MAX_HANDS)));
  return [...keys, ...values.filter(({ text }) => !finder.has(text) && !finder.endsWithHand(text))];
}

export function statementsOf(tree: Tree, hands: HandFinder, verbs?: Tree): Statement[] {
  const statements: Statement[] = [];
  const add = (more: readonly Statement[], line: number): void => {
    for (const statement of more) checkRuleCount(statements.push(statement), line);
  };
  if (tree.kind === 'list')
    for (const item of tree.items) add(statementsOfItem(item, hands), item.line);
  else if (tree.kind === 'text') {
    for (const [at, text] of tree.text.split('\n').entries())
      add(sentencesOf(tokensOf({ text, line: tree.line + at }, hands)), tree.line);
  } else {
    const verbsByHand = new Map(
      verbs?.kind === 'map' ? verbs.entries.map(({ key, value }) => [key, value]) : [],
    );
    for (const entry of tree.entries) {
      const own = verbsByHand.get(entry.key);
      add(statementsOfHand(entry, hands, own?.kind === 'list' ? wordsOf(own) : []), entry.line);
    }
  }
  return statements;
}

/** Pairs, as `rules --json` prints them, or a map of each hand to those that it ties with. */
export function tiesOf(tree: Tree | undefined): RuleDraft[] {
  const tie = (pair: Located[], line: number): RuleDraft => {
    const [first, second, extra] = pair;
    if (!first || !second || extra)
      refuse(line, '"ties" is a list of pairs, such as [[paper, well]].');
    return { winner: first.text, loser: second.text, isTie: true, line };
  };
  if (tree?.kind === 'list') return tree.items.map((item) => tie(wordsOf(item), item.line));
  return (tree?.kind === 'map' ? tree.entries : []).flatMap(({ key, line, value }) =>
    wordsOf(value)
      .slice(0, MAX_HANDS)
      .map((other) => tie([{ text: key }, other], line)),
  );
}

/** `{rock: 3}` for each of a hand's wins, or `{rock: {scissors: 3}}` for one. */
export function worthsOf(tree: Tree | undefined): WorthDraft[] {
  if (tree?.kind === 'list')
    refuse(tree.line, '"points" gives each hand a number, as in {rock: 3, paper: 6}.');
  const entries = tree?.kind === 'map' ? tree.entries : [];
  checkRuleCount(
    entries.reduce((sum, { value }) => sum + (value.kind === 'map' ? value.entries.length : 1), 0),
    tree?.line,
  );
  return entries.flatMap(({ key: winner, line, value }): WorthDraft[] => {
    if (value.kind !== 'map') return [{ winner, line, points: pointsOf(value) ?? 1 }];
    return value.entries.map((entry) => ({
      winner,
      loser: entry.key,
      line: entry.line,
      points: pointsOf(entry.value) ?? 1,
    }));
  });
}
