// Tells a title from a first rule.

import { isJoint, verbOf } from './clauses.ts';
import type { HandFinder } from './hand-finder.ts';
import { ARTICLE, isGlue, resultNamed } from './lexicon.ts';
import { isVersusGap, mentionsIn } from './sentence.ts';
import { sentencesOf, type Token, textOf } from './tokens.ts';

type Likeness = 'surely' | 'perhaps' | undefined;

const isWord = ({ key }: Token): boolean => !isGlue(key) && !isJoint(key) && !/^[-–—]$/.test(key);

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
