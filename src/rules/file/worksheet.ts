import { quote } from '../../text/quoting.ts';
import { fold, nearest } from '../../text/words.ts';
import { isFamiliar } from '../hand-input.ts';
import { MAX_HANDS, type Rules } from '../rules.ts';
import { checkRuleCount, checkRules, type Located, type RuleDraft, unknownHand } from './check.ts';
import { type Problem, RulesError, refuse } from './problems.ts';
import { parseSentence, splitParagraph } from './sentence.ts';

const UNDERLINE = /^[-=_*~]{3,}$/;
const COMMENT = /^(#(?!\d)|\/\/)/;

interface Mention extends Located {
  count: number;
}

function linesOf(text: string): { lines: Located[]; heading: string | undefined } {
  const lines: Located[] = [];
  let heading: string | undefined;
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    if (lines.length === 0 && /^#+ /.test(line)) heading ??= line.replace(/^#+ /, '').slice(0, 100);
    if (line === '' || UNDERLINE.test(line) || COMMENT.test(line)) continue;
    checkRuleCount(lines.length, index + 1);
    for (const clause of splitParagraph(line)) lines.push({ text: clause, line: index + 1 });
  }
  return { lines, heading };
}

/** Reads plain sentences, one a line. A first line that spoils the rest is the title. */
export function parseWorksheet(
  text: string,
  fallbackName: string,
  warn: (problem: Problem) => void,
): Rules {
  const { lines, heading } = linesOf(text);
  const [first, ...rest] = lines;
  if (!first)
    refuse(1, 'there are no rules in this file. Write one a line, such as "paper covers rock".');

  const whole = attempt({ text: heading ?? fallbackName }, lines);
  if (!(whole instanceof RulesError)) return whole;
  if (rest.length === 0) throw whole;
  const titled = attempt({ text: first.text.replace(/:$/, ''), line: first.line }, rest);
  const wasMeantAsRule = readsAsRule(first, rest);
  if (titled instanceof RulesError) throw wasMeantAsRule ? whole : titled;
  if (wasMeantAsRule) {
    const asRule = whole.problems[0]?.cause;
    warn({
      line: first.line,
      cause: `${quote(first.text)} is taken as the title. If it is a rule: ${asRule}`,
    });
  }
  return titled;
}

function attempt(name: Located, lines: readonly Located[]): Rules | RulesError {
  let mentions: Mention[] = [];
  try {
    const rules = lines.map((line) => parseSentence(line));
    mentions = handsMentioned(rules);
    return checkRules({ name, hands: mentions, rules, endLine: lines.at(-1)?.line });
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const slips = mentions.length > MAX_HANDS ? [] : likelySlips(mentions);
    return slips.length > 0 ? new RulesError(slips) : error;
  }
}

/** The hands in order of first mention, spelt as in mid-sentence, where a capital is meant. */
function handsMentioned(rules: readonly RuleDraft[]): Mention[] {
  const spellings = new Map(rules.toReversed().map(({ loser }) => [fold(loser), loser]));
  const mentions = new Map<string, Mention>();
  for (const { winner, loser, line } of rules) {
    for (const text of [winner, loser]) {
      const key = fold(text);
      const mention = mentions.get(key) ?? { text: spellings.get(key) ?? text, line, count: 0 };
      mention.count++;
      mentions.set(key, mention);
    }
  }
  return [...mentions.values()];
}

/** With no list of hands, a misspelling shows as a hand met once that is close to another. */
function likelySlips(mentions: readonly Mention[]): Problem[] {
  const mostMentions = Math.max(...mentions.map(({ count }) => count));
  return mentions.flatMap(({ text, line, count }, index) => {
    if (count > 1) return [];
    // Between two spellings that are met once each, a familiar hand is right, or else the first.
    const outranks = (other: Mention, place: number): boolean =>
      other.count > 1 ||
      (isFamiliar(other.text) === isFamiliar(text) ? place < index : isFamiliar(other.text));
    const others = mentions.filter(outranks).map((other) => other.text);
    const { word, edits } = nearest(text, others);
    const isSlip = edits <= Math.min(2, text.length / 2 - 0.5) || mostMentions >= 4;
    return isSlip && word !== '' ? [{ line, cause: unknownHand(text, word) }] : [];
  });
}

/** In a file that is broken either way, whether the first line was meant as a rule. */
function readsAsRule(first: Located, rest: readonly Located[]): boolean {
  try {
    const { winner, verb = '', loser } = parseSentence(first);
    const known = new Set(
      handsMentioned(rest.map((line) => parseSentence(line))).map(({ text }) => fold(text)),
    );
    const namesHand = (word: string): boolean => known.has(fold(word.replace(/,$/, '')));
    return (namesHand(winner) || namesHand(loser)) && !verb.split(' ').some(namesHand);
  } catch {
    return false;
  }
}
