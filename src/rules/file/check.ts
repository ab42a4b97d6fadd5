import { itemAt } from '../../common/lists.ts';
import { formatCount } from '../../text/numbers.ts';
import { isPrintable, quote } from '../../text/quoting.ts';
import { fold, listWords, nearest, plural, tidy } from '../../text/words.ts';
import { circleRules, defineRules, type Hand, MAX_HANDS, plainVerb, type Rules } from '../rules.ts';
import { type Problem, RulesError, refuse } from './problems.ts';

const MAX_RULES = (MAX_HANDS * (MAX_HANDS - 1)) / 2;
const MAX_HAND_LENGTH = 40;
const MAX_PHRASE_LENGTH = 120;
const PAIRS_SHOWN = 12;

/** Some text and the line it stood on. */
export interface Located {
  readonly text: string;
  readonly line?: number | undefined;
}

export interface RuleDraft {
  readonly winner: string;
  readonly verb?: string | undefined;
  readonly loser: string;
  readonly line?: number | undefined;
}

/** A rule set as it was written, not yet checked. */
export interface RulesDraft {
  readonly name: Located;
  readonly hands: readonly Located[];
  readonly rules: readonly RuleDraft[];
  /** Where to point when a rule is missing. */
  readonly endLine?: number | undefined;
}

function checkText({ text, line }: Located, what: string, limit: number): string {
  const tidied = tidy(text).normalize('NFC');
  if (fold(tidied) === '') refuse(line, `${what} is empty. Fill it in or remove it.`);
  if (!isPrintable(tidied))
    refuse(line, `${what} ${quote(tidied)} holds a control character. Remove it.`);
  if (tidied.length > limit * 2 || [...tidied].length > limit) {
    refuse(line, `${what} ${quote(tidied)} is longer than ${limit} characters. Shorten it.`);
  }
  return tidied;
}

export function checkHands(hands: readonly Located[], line = hands[0]?.line): string[] {
  if (hands.length > MAX_HANDS) {
    refuse(
      hands[MAX_HANDS]?.line,
      `there are more than ${MAX_HANDS} hands, which is the limit. Remove some.`,
    );
  }
  if (hands.length < 2)
    refuse(line, `a game needs at least 2 hands, and this has ${hands.length}. Add some.`);
  const seen = new Set<string>();
  return hands.map((hand) => {
    const label = checkText(hand, 'the hand', MAX_HAND_LENGTH);
    if (seen.has(fold(label)))
      refuse(hand.line, `the hand ${quote(label)} is listed twice. Remove one.`);
    seen.add(fold(label));
    return label;
  });
}

export function checkRuleCount(count: number, line: number | undefined): void {
  if (count <= MAX_RULES) return;
  refuse(
    line,
    `there are more than ${formatCount(MAX_RULES)} rules, all that the limit of ${MAX_HANDS} hands allows.`,
  );
}

export function checkCircle(
  name: Located,
  hands: readonly Located[],
  line: number | undefined,
): Rules {
  const labels = checkHands(hands, line);
  if (labels.length % 2 === 0) {
    const cause = `a circle needs an odd number of hands, and ${labels.length} is even, so opposite hands are undecided.`;
    refuse(line, `${cause} Add or remove a hand.`);
  }
  return circleRules(checkText(name, 'the name', MAX_PHRASE_LENGTH), labels);
}

function clashOf(
  winner: string,
  loser: string,
  same?: { line?: number },
  opposite?: { line?: number },
): string | undefined {
  if (winner === loser)
    return `${winner} beats itself, but the same hands always draw. Remove this rule.`;
  const earlier = same ?? opposite;
  if (!earlier) return undefined;
  const where = earlier.line === undefined ? '' : `, here and on line ${earlier.line}`;
  return `${winner} against ${loser} is decided ${same ? 'twice' : 'both ways'}${where}. Keep one.`;
}

/** Turns a draft into rules, or throws a `RulesError` with all that is wrong. */
export function checkRules(draft: RulesDraft): Rules {
  const name = checkText(draft.name, 'the name', MAX_PHRASE_LENGTH);
  const labels = checkHands(draft.hands);
  checkRuleCount(draft.rules.length, draft.rules[MAX_RULES]?.line);
  const handByKey = new Map(labels.map((label, hand) => [fold(label), hand]));
  const decided = labels.map(() => new Map<Hand, { verb: string; line: number | undefined }>());
  const problems: Problem[] = [];

  const unknownHands = new Set<string>();
  function findHand(text: string, line: number | undefined): Hand | undefined {
    const key = fold(text);
    if (handByKey.has(key) || unknownHands.has(key) || unknownHands.size >= MAX_HANDS)
      return handByKey.get(key);
    unknownHands.add(key);
    problems.push({ line, cause: unknownHand(text, nearest(text, labels).word) });
    return undefined;
  }

  for (const rule of draft.rules) {
    const { line } = rule;
    const [winner, loser] = [findHand(rule.winner, line), findHand(rule.loser, line)];
    if (winner === undefined || loser === undefined) continue;
    const [same, opposite] = [decided[winner]?.get(loser), decided[loser]?.get(winner)];
    const cause = clashOf(itemAt(labels, winner), itemAt(labels, loser), same, opposite);
    const text = rule.verb ?? plainVerb(itemAt(labels, winner));
    if (cause) problems.push({ line, cause });
    else
      decided[winner]?.set(loser, {
        verb: checkText({ text, line }, 'the verb', MAX_PHRASE_LENGTH),
        line,
      });
  }

  const undecided = labels.flatMap((label, hand) =>
    labels.flatMap((otherLabel, other) =>
      other <= hand || decided[hand]?.has(other) || decided[other]?.has(hand)
        ? []
        : [`${label} against ${otherLabel}`],
    ),
  );
  // A misspelt hand leaves its pair undecided too, and one cause is enough.
  if (undecided.length > 0 && unknownHands.size === 0) {
    const pairs = `${plural(undecided.length, 'pair is', 'pairs are')} left undecided`;
    const cause = `${pairs}: ${listWords(undecided, 'and', PAIRS_SHOWN)}. Every pair of hands needs a rule.`;
    problems.push({ line: draft.endLine, cause });
  }
  if (problems.length > 0) throw new RulesError(problems);
  return defineRules(name, labels, (winner, loser) => decided[winner]?.get(loser)?.verb ?? null);
}

export function unknownHand(text: string, nearestLabel: string): string {
  return `unknown hand ${quote(text)}. Did you mean ${quote(nearestLabel)}?`;
}
