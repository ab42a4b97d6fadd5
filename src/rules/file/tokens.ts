// Cuts a line of rules into sentences, and those into words, marks and points.

import { foldLoosely, tidy } from '../../text/words.ts';
import type { Located } from './check.ts';
import { HandFinder } from './hand-finder.ts';
import { japaneseWords } from './japanese.ts';
import { AND, BECAUSE, BUT, meaningOf } from './lexicon.ts';
import { refuse } from './problems.ts';

const MAX_SENTENCE_LENGTH = 400;

export interface Token {
  readonly text: string;
  /** For finding it in the lexicon. */
  readonly key: string;
  readonly line: number | undefined;
  readonly hasSpaceBefore: boolean;
  /** Where it stands for "(3)" or "for 3 points". */
  readonly points?: number;
}

export interface Sentence {
  readonly tokens: readonly Token[];
  /** Remarks in brackets or after "because", which are no part of the rule. */
  readonly asides: readonly Token[];
}

/** What a worksheet puts before a rule, in the order in which it is taken off. */
const NUMBERING = [
  /^(?:(?:[-*+>]\s)+(?:\[[ x]\]\s)?|[•‣◦▪●·–—・\uf0b7]|-(?=\p{L}))\s*/u,
  /^(?:(?:rule|regra|regla|règle|regel)\s*#?\d+\s*[:.)–—-]?|\(?#?\p{Nd}+\s*[:.)．）–—-](?=\s|\p{L})|\(?[a-z][.)](?=\s))\s*/iu,
  /^\d+\s+(?=[^\d<>=]\S*\s\S+\s\S)/,
];
const NUMBER = String.raw`([+\-−]?\d+(?:[.,]\d+)?)`;
const POINTS = new RegExp(
  String.raw`[(\[] ?(?:worth |scores? |vale |[x×])?${NUMBER} ?[\p{L}.]* ?[)\]]` +
    String.raw`|(?:[,:=–—-] ?|\b(?:and (?:scores|gets|wins|earns)|for|worth|scoring|vale|por|pour|für) )?` +
    String.raw`(?<![\p{L}\d])${NUMBER} ?(?:points?|pts?|pontos?|puntos?|punkte?|点)(?!\p{L})`,
  'giu',
);
const EMPHASIS =
  /\*+(?=[^\s*])|(?<=[^\s*])\*+|[`"“”„«»「」]|(?<![\p{L}\d])['‘]|['’](?![\p{L}\d])/gu;
const SYMBOL = /(<?[-=–—]+>|<[-=–—]+|[<>]+=?|[→⇒⟶←⇐⟵＞＜≻≺＝])/u;
const WORD_PARTS = /^([(¡¿]*)((?:[ldns]|qu)['’](?=\p{L}))?(.*?)([.,;:!)。।۔،؛]*)$/iu;
const FULL_STOP = /^[.;!。।۔؛]$/;

export function withoutNumbering(text: string): string {
  return NUMBERING.reduce((rest, numbering) => rest.replace(numbering, ''), text);
}

export function tokenOf(text: string, line: number | undefined, hasSpaceBefore = true): Token {
  return { text, key: foldLoosely(text).replace('’', "'"), line, hasSpaceBefore };
}

export function textOf(tokens: readonly Token[]): string {
  return tokens
    .map(({ text, hasSpaceBefore }) => (hasSpaceBefore ? ` ${text}` : text))
    .join('')
    .trim();
}

export function keysOf(tokens: readonly Token[]): string[] {
  return tokens.map(({ key }) => key);
}

/** The parts of one word. A word of a listed hand stays whole, whatever marks it holds. */
function partsOf(word: string, splitsEquals: boolean, listed: HandFinder): string[] {
  if (/^[\p{L}\d]+$/u.test(word) || /^vs?\.$/i.test(word) || listed.hasWord(word)) return [word];
  const [, opening = '', elided = '', core = '', closing = ''] = WORD_PARTS.exec(word) ?? [];
  if (listed.hasWord(elided + core)) return [...opening, elided + core, ...closing];
  const pieces = core
    .split(SYMBOL)
    .flatMap((piece, at) =>
      at % 2 === 0 ? piece.split(splitsEquals ? /([=,:])/ : /([,:])(?=\p{L})/u) : piece,
    );
  return [...opening.replace(/[¡¿]/g, ''), elided, ...pieces, ...closing].filter(Boolean);
}

function tokensOfWords(text: string, line: number | undefined, listed: HandFinder): Token[] {
  const japanese = japaneseWords(text, listed);
  if (japanese) return japanese.map(({ text, key }) => ({ ...tokenOf(key ?? text, line), text }));
  const words = text
    .split(' ')
    .map((word) => (listed.hasWord(word) ? word : word.replace(EMPHASIS, '')));
  // A hand's name may hold "=", so it is a verb only among other such verbs.
  const splitsEquals = words.every((word) => word === '' || /[<>=]/.test(word));
  return words
    .filter(Boolean)
    .flatMap((word) =>
      partsOf(word, splitsEquals, listed).map((part, at) => tokenOf(part, line, at === 0)),
    );
}

export function tokensOf({ text, line }: Located, listed: HandFinder): Token[] {
  if (
    text.length > MAX_SENTENCE_LENGTH &&
    text.split(/[.,;] |。/).some(({ length }) => length > MAX_SENTENCE_LENGTH)
  ) {
    refuse(
      line,
      `this rule is longer than ${MAX_SENTENCE_LENGTH} characters. Write one short rule a line.`,
    );
  }
  const tidied = tidy(text);
  const plain = listed.hasWord(tidied.split(' ', 1).join())
    ? tidied
    : withoutNumbering(tidied.replace(/\*\*/g, ''));
  const rule = plain
    .replace(/ # .*|\(?\bas it always has[,)]?/i, '')
    .replace(/[（）０-９]/g, (wide) => wide.normalize('NFKC'));
  const tokens: Token[] = [];
  let from = 0;
  for (const { 0: whole, 1: inBrackets, 2: inWords, index } of rule.matchAll(POINTS)) {
    if (listed.hasWord(whole)) continue;
    const points = Number((inBrackets ?? inWords)?.replace(',', '.').replace('−', '-'));
    for (const word of tokensOfWords(rule.slice(from, index), line, listed)) tokens.push(word);
    tokens.push({ ...tokenOf(whole, line), points });
    from = index + whole.length;
  }
  return tokens.concat(tokensOfWords(rule.slice(from), line, listed));
}

/** Where the remark that starts here ends, or undefined if none starts. */
function endOfAside(tokens: readonly Token[], start: number): number | undefined {
  const [key, next = ''] = keysOf(tokens.slice(start, start + 2));
  if (start < 3) return undefined;
  const isPassive = (): boolean =>
    meaningOf(keysOf(tokens.slice(start - 1, start + 1)))?.result === 'loses';
  const saysHow = key === 'by' && /..ing$/.test(next) && !isPassive();
  if (saysHow || BECAUSE.test(key ?? '')) return tokens.length;
  if (key !== '(' || AND.test(next) || BUT.test(next)) return undefined;
  const length = tokens.slice(start, start + 50).findIndex((token) => token.key === ')') + 1;
  const after = tokens[start + length]?.key ?? ',';
  return length > 0 && (after === ',' || AND.test(after) || BUT.test(after))
    ? start + length
    : undefined;
}

function sentenceOf(all: readonly Token[]): Sentence {
  const [tokens, asides]: [Token[], Token[]] = [[], []];
  let asideEnd = 0;
  for (const [at, token] of all.entries()) {
    if (at >= asideEnd) asideEnd = endOfAside(all, at) ?? 0;
    (at < asideEnd ? asides : tokens).push(token);
  }
  while (/^[,)،]$/.test(tokens.at(-1)?.key ?? '')) tokens.pop();
  const start = tokens.length > 3 ? tokens.findIndex(({ key }) => !/^(and|but|\()$/.test(key)) : 0;
  return { tokens: tokens.slice(Math.max(0, start)), asides };
}

export function sentencesOf(tokens: readonly Token[]): Sentence[] {
  // In "Otter: beats crab; loses to eel", the second part has no hand of its own.
  const goesOn = (at: number): boolean =>
    tokens[at]?.key === ';' &&
    [2, 3, 4].some((end) => meaningOf(keysOf(tokens.slice(at + 1, at + end)))?.isGuess === false);
  const joined = tokens.map((token, at) => (goesOn(at) ? { ...token, key: ',' } : token));
  return splitAt(joined, ({ key }) => FULL_STOP.test(key))
    .filter(({ length }) => length > 0)
    .map(sentenceOf)
    .filter((sentence) => sentence.tokens.length > 0);
}

export function splitAt(tokens: readonly Token[], isBreak: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isBreak(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** One word of a verb that stands apart from any sentence. */
export function partsOfWord(word: string, line: number | undefined): Token[] {
  return partsOf(word, false, new HandFinder()).map((part, at) => tokenOf(part, line, at === 0));
}
