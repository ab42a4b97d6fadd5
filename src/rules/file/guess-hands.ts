// A worksheet lists no hands, so they are guessed from where its words stand.
// A wrong guess leaves a word unexplained or a pair undecided, and so is found out.

import { itemAt } from '../../common/lists.ts';
import { fold, nearest } from '../../text/words.ts';
import { isFamiliar } from '../hand-input.ts';
import { type Located, unknownHand } from './check.ts';
import { isJoint, verbOf } from './clauses.ts';
import { HandFinder } from './hand-finder.ts';
import {
  AND,
  ARTICLE,
  castsDoubt,
  FILLER,
  isGlue,
  PREPOSITION,
  resultNamed,
  SUBJECT_ARTICLE,
  VERB_TAIL,
  VERSUS,
} from './lexicon.ts';
import type { Problem } from './problems.ts';
import { type Sentence, splitAt, type Token, textOf, tokenOf } from './tokens.ts';

const MOST_WORDS_IN_HAND = 3;

const isVerb = (tokens: readonly Token[]): boolean => verbOf(tokens)?.isGuess === false;
const isMark = ({ text, key }: Token): boolean =>
  text === '' || /^[-<>=:,()/–—→⇒⟶←⇐⟵≻≺]+$/.test(key);

/** Words such as "a" and "tie" are hands where they stand as only a hand could. */
function plainHands(sentences: readonly (readonly Token[])[]): Set<string> {
  const keys = new Set<string>();
  for (const tokens of sentences) {
    const [first, second, last] = [tokens[0], tokens[1], tokens.at(-1)];
    if (!first || !second || !last || tokens.length < 3) continue;
    const isBeforeVerb =
      VERSUS.test(second.key) || [2, 3, 4].some((end) => isVerb(tokens.slice(1, end)));
    if (tokens.length === 3 || isBeforeVerb || !SUBJECT_ARTICLE.test(first.key))
      keys.add(first.key);
    if (tokens.length === 3 ? !isJoint(second.key) : isGlue(last.key) && !VERB_TAIL.test(last.key))
      keys.add(last.key);
  }
  return keys;
}

/** The sentence from its first hand to its last. */
function trimmed(all: readonly Token[], isHand: (token: Token) => boolean): Token[] {
  const tokens = all.slice(all[0] && SUBJECT_ARTICLE.test(all[0].key) && !isHand(all[0]) ? 1 : 0);
  const isVersus = tokens.slice(1, 5).some(({ key }) => VERSUS.test(key) || AND.test(key));
  const isResult = (key: string): boolean =>
    /^(is|are|it's|match|font|sont|spielen)$/.test(key) ||
    ARTICLE.test(key) ||
    resultNamed(key) !== undefined;
  const isTail = (token: Token): boolean =>
    !isHand(token) &&
    (isMark(token) ||
      FILLER.test(token.key) ||
      VERB_TAIL.test(token.key) ||
      (isVersus && isResult(token.key)));
  const passive = tokens.findLastIndex(({ key }) => key === 'wird' || key === 'werden');
  if (passive > 0 && /^(ge|be|zer|ver|um|ein|uber)\w+(t|en)$/.test(tokens.at(-1)?.key ?? ''))
    tokens.pop();
  return tokens.slice(0, tokens.findLastIndex((token) => !isTail(token)) + 1);
}

/** The words in mid-sentence that end a clause, stand alone in a list, or start a clause. */
function innerHands(tokens: readonly Token[], isHand: (token: Token) => boolean): Token[] {
  const isBreak = (token: Token): boolean =>
    !isHand(token) && (isMark(token) || isJoint(token.key) || VERSUS.test(token.key));
  const isWord = (token: Token): boolean =>
    isHand(token) ||
    !(
      isGlue(token.key) ||
      FILLER.test(token.key) ||
      VERB_TAIL.test(token.key) ||
      resultNamed(token.key) ||
      castsDoubt([token.key]) ||
      isVerb([token])
    );
  const inParts = splitAt(tokens, isBreak).flatMap((part, at) => {
    const words = part.filter((token) => isHand(token) || !ARTICLE.test(token.key));
    const [first, second, last] = [words[0], words[1], words.at(-1)];
    if (!first || !last || (at === 0 && words.length === 2)) return [];
    const isClause =
      at > 0 &&
      words.length >= 3 &&
      second &&
      !PREPOSITION.test(second.key) &&
      !/^(is|are|wird|which)$/.test(first.key);
    return isClause ? [first, last] : [last];
  });
  const inChain = tokens.filter(
    (_, at) => at > 1 && isVerb(tokens.slice(at - 1, at)) && isVerb(tokens.slice(at + 1, at + 2)),
  );
  return [...inParts, ...inChain].filter(isWord);
}

/** Joins the words of each name, such as "old ninja", that both starts one sentence and ends one. */
function withLongNames(sentences: readonly Token[][]): readonly Token[][] {
  const phrases = (take: (tokens: Token[], length: number) => Token[]): string[] =>
    sentences.flatMap((tokens) =>
      [MOST_WORDS_IN_HAND, 2].flatMap((length) =>
        tokens.length > length + 1 ? [fold(textOf(take(tokens, length)))] : [],
      ),
    );
  const endings = new Set(phrases((tokens, length) => tokens.slice(-length)));
  const names = new HandFinder(
    phrases((tokens, length) => tokens.slice(0, length)).filter((name) => endings.has(name)),
  );
  if (names.labels.length === 0) return sentences;
  return sentences.map((tokens) => {
    const joined: Token[] = [];
    for (let at = 0, length = 0; at < tokens.length; at += length || 1) {
      const token = itemAt(tokens, at);
      length = names.lengthAt(tokens, at);
      joined.push(length ? tokenOf(textOf(tokens.slice(at, at + length)), token.line) : token);
    }
    return joined;
  });
}

/** A hand where it first appears, spelt as in mid-sentence, where a capital is meant. */
export interface GuessedHand extends Located {
  readonly mentions: number;
}

function handsOf(
  sentences: readonly Token[][],
  pick: (tokens: Token[]) => (Token | undefined)[],
): GuessedHand[] {
  const picked = new Set(sentences.flatMap(pick).map((token) => token && fold(token.text)));
  const hands = new Map<
    string,
    { text: string; line: number | undefined; mentions: number; isSpelt: boolean }
  >();
  for (const tokens of sentences) {
    for (const [at, { text, line }] of tokens.entries()) {
      const key = fold(text);
      if (key === '' || !picked.has(key)) continue;
      const hand = hands.get(key) ?? { text, line, mentions: 0, isSpelt: false };
      if (at > 0 && !hand.isSpelt) Object.assign(hand, { text, isSpelt: true });
      hand.mentions++;
      hands.set(key, hand);
    }
  }
  return [...hands.values()];
}

/** Lists of hands to try, the likeliest first. The last has only each sentence's two ends. */
export function guessHands(all: readonly Sentence[]): GuessedHand[][] {
  const words = all.map(({ tokens }) => tokens.filter(({ points }) => points === undefined));
  const plain = plainHands(words);
  const isHand = ({ key }: Token): boolean => plain.has(key);
  const sentences = words.map((tokens) => trimmed(tokens, isHand));
  const ends = (tokens: Token[]): (Token | undefined)[] => [tokens[0], tokens.at(-1)];
  const everywhere = (tokens: Token[]): (Token | undefined)[] => [
    ...ends(tokens),
    ...(tokens.length > 3 ? innerHands(tokens, isHand) : []),
  ];
  const fewest = handsOf(words, ends);
  const guesses = [handsOf(withLongNames(sentences), everywhere), handsOf(sentences, everywhere)];
  // With two hands, one sentence is the whole game, and no other would show up a missed hand.
  const isChecked = fewest.length > 2 || !words.flat().some(({ key }) => isJoint(key));
  if (isChecked && !fewest.some(({ text }) => /^the$/i.test(text))) guesses.push(fewest);
  const names = guesses.map((hands) => hands.map(({ text }) => text).join('\n'));
  return guesses.filter((_, at) => names.indexOf(itemAt(names, at)) === at);
}

/** With no list of hands, a misspelling shows as a hand met once that is close to another. */
export function likelySlips(hands: readonly GuessedHand[]): Problem[] {
  const mostMentions = Math.max(...hands.map(({ mentions }) => mentions));
  return hands.flatMap(({ text, line, mentions }, index) => {
    if (mentions > 1) return [];
    // Between two spellings that are met once each, a familiar hand is right, or else the first.
    const outranks = (other: GuessedHand, place: number): boolean =>
      other.mentions > 1 ||
      (isFamiliar(other.text) === isFamiliar(text) ? place < index : isFamiliar(other.text));
    const { word, edits } = nearest(
      text,
      hands.filter(outranks).map((other) => other.text),
    );
    const isSlip = edits <= Math.min(2, text.length / 2 - 0.5) || mostMentions >= 4;
    return isSlip && word !== '' ? [{ line, cause: unknownHand(text, word) }] : [];
  });
}
