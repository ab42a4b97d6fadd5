import { quote } from '../../text/quoting.ts';
import { MAX_HANDS } from '../rules.ts';
import { checkHands, checkRuleCount, type Located, type WorthDraft } from './check.ts';
import { isJoint } from './clauses.ts';
import { type GuessedHand, guessHands, likelySlips } from './guess-hands.ts';
import { HandFinder } from './hand-finder.ts';
import { isGlue } from './lexicon.ts';
import { PROBLEMS_SHOWN, RulesError, refuse } from './problems.ts';
import { firstThatReads, type Reading, readEach, readingOf } from './reading.ts';
import { readSentence } from './sentence.ts';
import { checkHeading, resemblesRule, saysWhoWins } from './title.ts';
import { type Sentence, sentencesOf, type Token, tokensOf, withoutNumbering } from './tokens.ts';

const UNDERLINE = /^[-=_*~]{3,}$/;
const COMMENT = /^(#(?!\d)|\/\/|<!--.*-->$)/;
const LABEL = /^\W*((the|game) )?(rules|regras|reglas|règles|regeln|ルール)\W*$/iu;
const UNDERSCORED = /(?<![\p{L}\d_])(_{1,2})([^_\n]{1,40})\1(?![\p{L}\d_])/gu;
const ENDS_SENTENCE = /[.;!。]["”*]*$/;
const MAX_WORDS = 800_000;
const NO_HANDS = new HandFinder();

/** A line's words, and whether it may go on from the line before. */
interface WorksheetLine extends Located {
  readonly tokens: Token[];
  readonly isNewItem: boolean;
}

/** Reads sentences with whichever list of hands makes sense of them all. */
export function readWithGuessedHands(
  name: Located,
  sentences: readonly Sentence[],
  worths?: readonly WorthDraft[],
): Reading {
  const endLine = sentences.at(-1)?.tokens[0]?.line;
  return firstThatReads(guessHands(sentences), (hands) => {
    if (hands.length > MAX_HANDS) checkHands(hands);
    const finder = new HandFinder(hands.map(({ text }) => text));
    const rules = readEach(sentences, (sentence) => readSentence(sentence, finder));
    try {
      return readingOf({ name, hands, rules, worths, endLine });
    } catch (error) {
      const slips = likelySlips(hands);
      throw slips.length > 0 ? new RulesError(slips) : error;
    }
  });
}

function checkSize(text: string): void {
  const wordsAndMarks = /[^\s,.;、。はと]+|[,.;、。はと]/g;
  for (let count = 1; wordsAndMarks.test(text); count++) {
    if (count > MAX_WORDS)
      refuse(undefined, 'it has more than the limit of 800,000 words and marks.');
  }
}

function linesOf(text: string): { lines: WorksheetLine[]; heading: string | undefined } {
  // One hand may be named __proto__, but several such names are Markdown.
  const isMarkdown = new Set(text.match(UNDERSCORED)).size > 1;
  const lines: WorksheetLine[] = [];
  let heading: string | undefined;
  let isAfterBreak = true;
  for (const [index, raw] of (isMarkdown ? text.replace(UNDERSCORED, '$2') : text)
    .split('\n')
    .entries()) {
    const located = { text: raw.trim(), line: index + 1 };
    if (lines.length === 0 && /^#+ /.test(located.text))
      heading ??= located.text.replace(/^#+ /, '').slice(0, 100);
    const isBreak =
      located.text === '' ||
      UNDERLINE.test(located.text) ||
      COMMENT.test(located.text) ||
      (lines.length > 0 && LABEL.test(located.text));
    if (!isBreak) {
      checkRuleCount(lines.length, located.line);
      const isNewItem = isAfterBreak || withoutNumbering(located.text) !== located.text;
      lines.push({ ...located, tokens: tokensOf(located, NO_HANDS), isNewItem });
    }
    isAfterBreak = isBreak;
  }
  return { lines, heading };
}

/** As an editor or a chat may have wrapped them. */
function unwrapped(lines: readonly WorksheetLine[]): Token[][] {
  const usesFullStops = ENDS_SENTENCE.test(lines.at(-1)?.text ?? '');
  const usesCapitals = /^\P{L}*\p{Lu}/u.test(lines[0]?.text ?? '');
  const paragraphs: Token[][] = [];
  for (const [at, { text, tokens, isNewItem }] of lines.entries()) {
    const [before, first] = [lines[at - 1]?.tokens.at(-1)?.key ?? '', tokens[0]?.key ?? ''];
    const isUnfinished = isJoint(before) || isGlue(before) || isJoint(first);
    // Lines of one word each are a list, and no sentence.
    const isInList = !`${lines[at - 1]?.text}${text}`.includes(' ') && tokens.length === 1;
    const goesOn =
      !isNewItem &&
      !isInList &&
      (usesFullStops ||
        isUnfinished ||
        (usesCapitals && /^\p{Ll}/u.test(text)) ||
        /^\S+( \S+)?$/.test(text));
    if (!goesOn || at === 0) paragraphs.push([]);
    for (const token of tokens) paragraphs.at(-1)?.push(token);
  }
  return paragraphs;
}

function readLines(name: Located, lines: readonly WorksheetLine[]): Reading {
  const [asTyped, joined] = [lines.map(({ tokens }) => tokens), unwrapped(lines)];
  const layouts = [asTyped, joined].map((layout) => layout.flatMap(sentencesOf));
  const isSame = layouts[0]?.length === layouts[1]?.length;
  return firstThatReads(layouts.slice(0, isSame ? 1 : 2), (sentences) =>
    readWithGuessedHands(name, sentences),
  );
}

/** Lines above and below the rules that name no hand, such as "Have fun!", may be passed over. */
function readAmongRemarks(name: Located, lines: readonly WorksheetLine[]): Reading {
  const hands = likelyHands(lines).filter(({ mentions }) => mentions > 1);
  const finder = new HandFinder(hands.map(({ text }) => text));
  const isRule = ({ tokens }: WorksheetLine): boolean =>
    tokens.some(({ text }) => finder.hasWord(text)) || saysWhoWins(tokens);
  const [start, end] = [lines.findIndex(isRule), lines.findLastIndex(isRule) + 1];
  const remarks = start < 0 ? [] : [...lines.slice(0, start), ...lines.slice(end)];
  if (remarks.length === 0 || remarks.length > PROBLEMS_SHOWN) return readLines(name, lines);
  const warnings = remarks.map(({ text, line }) => ({
    line,
    cause: `${quote(text)} is taken as a remark, and ignored.`,
  }));
  const ways = [
    () => readLines(name, lines),
    () => ({ ...readLines(name, lines.slice(start, end)), warnings }),
  ];
  return firstThatReads(ways, (read) => read());
}

/** The hands are sure to be named in this many lines, or else the file is broken. */
function likelyHands(lines: readonly WorksheetLine[]): GuessedHand[] {
  return (
    guessHands(lines.slice(0, 2 * MAX_HANDS).flatMap(({ tokens }) => sentencesOf(tokens)))[0] ?? []
  );
}

/** Reads plain sentences. A first line that spoils the rest is the title, unless it is a rule. */
export function readWorksheet(text: string, fallbackName: string): Reading {
  checkSize(text);
  const { lines, heading } = linesOf(text);
  const [first, ...rest] = lines;
  if (!first)
    refuse(1, 'there are no rules in this file. Write one a line, such as "paper covers rock".');
  const whole = (): Reading => readAmongRemarks({ text: heading ?? fallbackName }, lines);
  const hands = new HandFinder(likelyHands(rest).map((hand) => hand.text));
  const likeness = resemblesRule(first.tokens, hands);
  if (rest.length === 0 || likeness === 'surely') return whole();

  function titled({ text: title, line }: Located): Reading {
    const reading = readAmongRemarks({ text: title.replace(/:$/, ''), line }, rest);
    const hasBarePairs = reading.drafts.some(({ isGuess, verb }) => isGuess && verb === undefined);
    if (hasBarePairs) checkHeading({ text: title, line });
    const cause = `${quote(title)} is taken as the title. If it is a rule, its hand needs more rules.`;
    return likeness ? { ...reading, warnings: [{ line, cause }, ...reading.warnings] } : reading;
  }
  const ways = [() => titled(first), () => readLines({ text: heading ?? fallbackName }, lines)];
  return firstThatReads(saysWhoWins(first.tokens) ? ways.reverse() : ways, (read) => read());
}
