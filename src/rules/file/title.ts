// Tells a title from a first rule.

import { quote } from '../../text/quoting.ts';
import { foldLoosely } from '../../text/words.ts';
import type { Located } from './check.ts';
import { isJoint, verbOf } from './clauses.ts';
import type { HandFinder } from './hand-finder.ts';
import { ARTICLE, isGlue, resultNamed } from './lexicon.ts';
import { refuse } from './problems.ts';
import { isVersusGap, mentionsIn } from './sentence.ts';
import { sentencesOf, type Token, textOf } from './tokens.ts';

type Likeness = 'surely' | 'perhaps' | undefined;

const isWord = ({ key }: Token): boolean => !isGlue(key) && !isJoint(key) && !/^[-–—]$/.test(key);

/** Whether a verb that we know, or a word such as "everything", stands in mid-line. */
export function saysWhoWins(tokens: readonly Token[]): boolean {
  const words = sentencesOf(tokens)[0]?.tokens ?? [];
  if (/^(who|what|which|why|how)$/.test(words[0]?.key ?? '')) return false;
  return words
    .slice(1, -1)
    .some((word) => verbOf([word])?.isGuess === false || word.key === 'everything');
}

/** For a line that names one hand: its other would be one that no other rule names. */
function withNewHand(lead: readonly Token[], after: readonly Token[], hands: HandFinder): Likeness {
  const isSubject = !lead.some(isWord);
  const beforeObject = lead.slice(ARTICLE.test(lead[0]?.key ?? '') ? 2 : 1);
  const verb = verbOf(isSubject ? after.slice(0, -1) : beforeObject);
  if (!verb || (!isSubject && after.length > 0)) return undefined;
  const isVerb = !verb.isGuess || /s( |$)/.test(verb.text ?? 's');
  return isVerb || hands.labels.length === 2 ? 'surely' : 'perhaps';
}

/** Whether a line has the shape of a rule about those hands. "Rock, paper, scissors" has not. */
export function resemblesRule(tokens: readonly Token[], hands: HandFinder): Likeness {
  const { lead, mentions } = mentionsIn(sentencesOf(tokens)[0]?.tokens ?? [], hands);
  const [first, second] = mentions;
  if (saysWhoWins(tokens)) return first ? 'surely' : 'perhaps';
  if (!first || !second) return first && withNewHand(lead, first.after, hands);
  const hasVerb =
    first.after.some(isWord) ||
    mentions.slice(1, -1).some(({ after }) => verbOf(after)?.isGuess === false);
  const hasResult =
    (isVersusGap(first.after) &&
      mentions.length === 3 &&
      second.after.some(({ key }) => /[:=>→]/.test(key))) ||
    resultNamed(textOf(second.after)) === 'ties';
  return lead.every(({ key }) => ARTICLE.test(key)) && (hasVerb || hasResult)
    ? 'surely'
    : undefined;
}

/** Where the rules have no verbs, a heading such as "Loses to" would turn them all round. */
export function checkHeading({ text, line }: Located): void {
  const words = foldLoosely(text).split(/[^\p{L}]+/u);
  const lead =
    words.find((word) => resultNamed(word) || /^(rows?|columns?|weakness(es)?)$/.test(word)) ?? '';
  if ((lead.length > 1 && resultNamed(lead) === 'loses') || /^(column|weak)/.test(lead)) {
    refuse(
      line,
      `${quote(text)} seems to put the loser first. Put the winner first, or write "rock loses to paper".`,
    );
  }
}
