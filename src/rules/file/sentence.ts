// Reads a sentence whose hands are known. Every word between two hands has to be understood as a
// verb or as a joint, or else the sentence is refused: skipping one could turn a rule round.

import { itemAt } from '../../common/lists.ts';
import { quote } from '../../text/quoting.ts';
import { fold, nearest } from '../../text/words.ts';
import { type RuleDraft, unknownHand } from './check.ts';
import { ClauseReader, draftOf, isListGap, type Mention } from './clauses.ts';
import type { HandFinder } from './hand-finder.ts';
import {
  ARTICLE,
  castsDoubt,
  FILLER,
  resultNamed,
  SUBJECT_ARTICLE,
  VERB_TAIL,
  VERSUS,
} from './lexicon.ts';
import { refuse } from './problems.ts';
import { keysOf, type Sentence, type Token, textOf } from './tokens.ts';

const FORMS = 'Write one rule a line, such as "paper beats rock" or "paper ties with well".';

function takesPoints({ points, after }: Mention, token: Token, isLast: boolean): boolean {
  return token.points !== undefined && points === undefined && (after.length === 0 || isLast);
}

export function mentionsIn(
  tokens: readonly Token[],
  hands: HandFinder,
): { lead: Token[]; mentions: Mention[] } {
  const [lead, mentions]: [Token[], Mention[]] = [[], []];
  for (let at = 0; at < tokens.length; ) {
    const [token, last, length] = [itemAt(tokens, at), mentions.at(-1), hands.lengthAt(tokens, at)];
    if (length > 0)
      mentions.push({ hand: textOf(tokens.slice(at, at + length)), line: token.line, after: [] });
    else if (last && takesPoints(last, token, at === tokens.length - 1)) last.points = token.points;
    else (last?.after ?? lead).push(token);
    at += length || 1;
  }
  return { lead, mentions };
}

export function isVersusGap([first, ...rest]: readonly Token[]): boolean {
  return VERSUS.test(first?.key ?? '') && rest.every(({ key }) => ARTICLE.test(key));
}

function resultWords(tokens: readonly Token[]): string {
  const padding = [/^([-:,=>–—→⇒()]+|is|are|it|it's|c'est|e|es|ist|sind)$/, ARTICLE, FILLER];
  return keysOf(tokens)
    .filter((key) => !padding.some((words) => words.test(key)))
    .join(' ');
}

/** "A vs B: A wins", "A vs B: a draw" or "A and B tie". */
function readVersus([first, second, third, fourth]: readonly Mention[]): RuleDraft | undefined {
  if (!first || !second || fourth) return undefined;
  const isVersus = isVersusGap(first.after);
  if (!isVersus && !isListGap(first.after)) return undefined;
  const said = resultWords([...second.after, ...(third?.after ?? [])]);
  const named = [first, second].find(({ hand }) => fold(hand) === fold(third?.hand ?? first.hand));
  const result = third && said === '' ? 'wins' : resultNamed(said);
  // "A and B win" and "A and B beat A" say nothing of A against B.
  const isVerdict = third ? /[:=>,→]/.test(second.after[0]?.key ?? '') : result === 'ties';
  if (!named || !result || !(isVersus || isVerdict)) return undefined;
  const other = named === first ? second : first;
  const worth = { line: first.line, points: third?.points ?? second.points };
  return draftOf(named.hand, { result, isGuess: false, text: undefined }, other.hand, worth);
}

/** Moves the end of a split verb, as in "wraps rock up", back to the rest of it. */
function joinVerb(mentions: readonly Mention[]): boolean {
  const tail = itemAt(mentions, mentions.length - 1).after.filter(({ key }) => !FILLER.test(key));
  const gap = mentions.slice(0, -1).findLast(({ after }) => !isListGap(after))?.after;
  const isGermanPassive = gap?.some(({ key }) => key === 'wird' || key === 'werden');
  if (tail.length > 1 || (tail[0] && !isGermanPassive && !VERB_TAIL.test(tail[0].key)))
    return false;
  gap?.push(...tail);
  return true;
}

function refuseUnknownHand(words: readonly Token[], hands: HandFinder): never {
  const endings = [1, 2, 3].map((length) => textOf(words.slice(-length)));
  const names = endings.map((text) => ({ text, ...nearest(text, hands.labels) }));
  const { text, word } = names.reduce((best, name) =>
    name.edits <= Math.min(2, best.edits) && name.word.includes(' ') ? name : best,
  );
  return refuse(words.at(-1)?.line, unknownHand(text, word));
}

/** Where a sentence starts or ends with something else than a hand, that is likely a misspelt one. */
function checkEnds(
  lead: readonly Token[],
  [first, second]: readonly Mention[],
  hands: HandFinder,
): void {
  const name = lead.slice(SUBJECT_ARTICLE.test(lead[0]?.key ?? '') ? 1 : 0);
  if (name.length > 0)
    refuseUnknownHand(
      second ? name : name.slice(0, Math.max(1, name.length - (first ? 1 : 2))),
      hands,
    );
  if (first && !second && first.after.length > 1) refuseUnknownHand(first.after.slice(1), hands);
}

/** A remark may say how, but not bring in another hand or result. */
function checkAsides(
  { asides }: Sentence,
  mentions: readonly Mention[],
  hands: HandFinder,
): boolean {
  if (asides.length === 0) return true;
  const named = new Set(mentions.map(({ hand }) => fold(hand)));
  const keys = keysOf(asides);
  const isRemark = mentionsIn(asides, hands).mentions.every(({ hand }) => named.has(fold(hand)));
  const isResult =
    keys.length <= 4 && (castsDoubt(keys) || keys.some((key) => /^(tie|draw)s?$|^\d+$/.test(key)));
  return isRemark && !isResult && asides.every(({ points }) => points === undefined);
}

export function readSentence(sentence: Sentence, hands: HandFinder): RuleDraft[] {
  const { tokens, asides } = sentence;
  const line = tokens[0]?.line;
  const giveUp = (words: readonly Token[]): never => {
    const rule = quote(textOf([...tokens, ...asides]));
    const cause = textOf(words)
      ? `${quote(textOf(words))} in ${rule} is not clear enough to say who wins`
      : `${rule} is not a rule`;
    return refuse(words[0]?.line ?? line, `${cause}. ${FORMS}`);
  };
  const { lead, mentions } = mentionsIn(tokens, hands);
  const [first, second] = mentions;
  if (tokens.length < 3) giveUp([]);
  checkEnds(lead, mentions, hands);
  if (!first || !second) return giveUp([]);
  // In "A piedra le gana papel", the hand that loses comes first.
  if (lead[0]?.key === 'a' && /^l[eoa]$/.test(first.after[0]?.key ?? '')) giveUp(first.after);
  if (!checkAsides(sentence, mentions, hands)) giveUp(asides);

  const versus = readVersus(mentions);
  if (versus) return [versus];
  const isHeading =
    isVersusGap(first.after) && keysOf(second.after).join() === ':' && mentions.length > 3;
  const clauses = mentions.slice(isHeading ? 2 : 0);
  if (!joinVerb(clauses)) giveUp(itemAt(clauses, clauses.length - 1).after);
  return new ClauseReader(giveUp).read(clauses);
}
