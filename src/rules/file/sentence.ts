import { quote } from '../../text/quoting.ts';
import { fold, nearest, tidy } from '../../text/words.ts';
import type { Located, RuleDraft } from './check.ts';
import { refuse } from './problems.ts';

const MAX_SENTENCE_LENGTH = 400;
const MOST_WORDS_IN_HAND = 20;
const LOSER_FIRST = /^(loses? (to|against)|(is|are|gets?) \S+ by)$/i;

/** What a worksheet puts around a rule, in the order in which it is taken off. */
const TRIMMINGS = [
  /\*\*/g,
  /^(?:[-*+>]\s|[•‣◦▪●·–—\uf0b7]|-(?=\p{L}))\s*/u,
  /^(?:rule\s*#?\d+\s*[:.)–—-]?|\(?#?\p{Nd}+\s*[:.)–—-](?=\s|\p{L})|\(?[a-z][.)](?=\s))\s*/iu,
  /^\d+\s+(?=\D\S*\s\S+\s\S)/,
  /^\(?and(?:,? as it always has[,)]?)?\s+(?=\S+\s\S+\s\S)/i,
  /\s#\s.*$/,
  /[\s.,;!。।۔،؛]+$/,
  /\s\([^()]*\)$/,
  /^["“”*]+|[\s.,;!"“”*]+$/g,
];

function wordsOf(text: string): string[] {
  return tidy(TRIMMINGS.reduce((rest, trimming) => rest.replace(trimming, ''), text)).split(' ');
}

/** The lengths that a hand may have in this sentence, longest first. */
function lengthsIn(words: readonly string[]): number[] {
  const longest = Math.max(0, Math.min(words.length - 2, MOST_WORDS_IN_HAND));
  return Array.from({ length: longest }, (_, index) => longest - index);
}

/** How many words at each end are a known hand, or 0: the longest names that leave a verb. */
function knownEnds(words: readonly string[], knownKeys: ReadonlySet<string>): [number, number] {
  const keys = words.map(fold);
  const heads = lengthsIn(words).filter((length) => knownKeys.has(keys.slice(0, length).join(' ')));
  const tails = lengthsIn(words).filter((length) => knownKeys.has(keys.slice(-length).join(' ')));
  for (const head of heads) {
    const tail = tails.find((length) => head + length < words.length);
    if (tail) return [head, tail];
  }
  return heads[0] ? [heads[0], 0] : [0, tails[0] ?? 0];
}

/** How many words an unknown hand has: those of a name that it nearly is, or else one. */
function nearMissLength(
  take: (length: number) => string[],
  room: number,
  knownKeys: ReadonlySet<string>,
): number {
  const longNames = [...knownKeys].filter((key) => key.includes(' '));
  return (
    [3, 2].find(
      (length) => length <= room && nearest(take(length).join(' '), longNames).edits <= 2,
    ) ?? 1
  );
}

/** Reads "winner verb loser". Unless `knownKeys` says otherwise, the end words are the hands. */
export function parseSentence(
  { text, line }: Located,
  knownKeys: ReadonlySet<string> = new Set(),
): RuleDraft {
  if (text.length > MAX_SENTENCE_LENGTH) {
    refuse(
      line,
      `this rule is longer than ${MAX_SENTENCE_LENGTH} characters. Write one short rule a line.`,
    );
  }
  // A listed hand may look like numbering or end in a full stop, so the text is tried as it stands.
  let words = tidy(text).split(' ');
  let [head, tail] = knownKeys.size > 0 ? knownEnds(words, knownKeys) : [0, 0];
  if (!head || !tail) {
    words = wordsOf(tidy(text));
    if (knownKeys.size > 0) [head, tail] = knownEnds(words, knownKeys);
  }
  if (words.length < 3) {
    refuse(
      line,
      `${quote(tidy(text))} is not a rule. Write the winner, a verb and the loser: "paper covers rock".`,
    );
  }
  head ||= nearMissLength(
    (length) => words.slice(0, length),
    words.length - 1 - (tail || 1),
    knownKeys,
  );
  tail ||= nearMissLength((length) => words.slice(-length), words.length - 1 - head, knownKeys);
  const [winner, loser] = [words.slice(0, head).join(' '), words.slice(-tail).join(' ')];
  const verb = words.slice(head, -tail).join(' ');
  if (LOSER_FIRST.test(verb))
    refuse(line, `the winner comes first. Write ${quote(`${loser} beats ${winner}`)}.`);
  return { winner, verb, loser, line };
}

/** A paragraph of three or more rules, one to a clause. Any other line comes back whole. */
export function splitParagraph(text: string): string[] {
  const clauses = text.replace(/as it always has, /i, '').split(/[.,;] +/, 1000);
  return clauses.length >= 3 && clauses.every((clause) => clause.split(' ', 3).length === 3)
    ? clauses
    : [text];
}
