import { fold, quote, tidy } from '../text.ts';
import type { Located, RuleDraft } from './check.ts';
import { refuse } from './problems.ts';

const MAX_SENTENCE_LENGTH = 400;
const BULLET = /^(?:[-*+>]\s|[•‣◦▪●·–—\uf0b7]|-(?=\p{L}))\s*/u;
const NUMBERING = /^(?:rule\s*#?\d+\s*[:.)–—-]?|\(?#?\d+\s*[:.)–—-](?=\s|\p{L})|\(?[a-z][.)](?=\s))\s*/iu;
const BARE_NUMBER = /^\d+\s+(?=\D\S*\s\S+\s\S)/;
const CLOSING_MARKS = /[\s.,;!。]+$/;
const WRAPPING_MARKS = /^["“”*]+|["“”*]+$/g;

/** The words of a rule, without the numbering and punctuation of a worksheet. */
function wordsOf(text: string): string[] {
  const bare = text.replace(BULLET, '').replace(NUMBERING, '').replace(BARE_NUMBER, '').replace(CLOSING_MARKS, '');
  return tidy(bare.replace(WRAPPING_MARKS, '').replace(CLOSING_MARKS, '')).split(' ');
}

/** How many words at each end of a sentence are a known hand, taking the longest names that leave a verb. */
function knownEnds(words: readonly string[], knownKeys: ReadonlySet<string>): [number, number] {
  const keys = words.map(fold);
  const room = words.length - 2;
  const lengths = Array.from({ length: Math.max(0, Math.min(room, 20)) }, (_, index) => index + 1).reverse();
  const heads = lengths.filter((length) => knownKeys.has(keys.slice(0, length).join(' ')));
  const tails = lengths.filter((length) => knownKeys.has(keys.slice(-length).join(' ')));
  for (const head of heads) {
    const tail = tails.find((length) => head + length < words.length);
    if (tail) return [head, tail];
  }
  return heads[0] ? [heads[0], 0] : [0, tails[0] ?? 0];
}

/** Reads "winner verb loser". Where `knownKeys` does not say otherwise, the first and last words are the hands. */
export function parseSentence({ text, line }: Located, knownKeys?: ReadonlySet<string>): RuleDraft {
  if (text.length > MAX_SENTENCE_LENGTH) {
    refuse(line, `this rule is longer than ${MAX_SENTENCE_LENGTH} characters. Write one short rule a line.`);
  }
  // A listed hand may itself look like numbering or end in a full stop, so the text as it stands is tried first.
  let words = tidy(text).split(' ');
  let [head, tail] = knownKeys ? knownEnds(words, knownKeys) : [0, 0];
  if (!head || !tail) {
    words = wordsOf(tidy(text));
    if (knownKeys) [head, tail] = knownEnds(words, knownKeys);
  }
  if (words.length < 3) {
    refuse(line, `${quote(tidy(text))} is not a rule. Write the winner, a verb and the loser: "paper covers rock".`);
  }
  return {
    winner: words.slice(0, head || 1).join(' '),
    verb: words.slice(head || 1, -(tail || 1)).join(' '),
    loser: words.slice(-(tail || 1)).join(' '),
    line,
  };
}
