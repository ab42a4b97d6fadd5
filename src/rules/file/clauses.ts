// Turns the hands of a sentence, and the verbs between them, into rules.

import { foldLoosely } from '../../text/words.ts';
import { checkRuleCount, type RuleDraft } from './check.ts';
import {
  AND,
  ARTICLE,
  BUT,
  FILLER,
  type Meaning,
  meaningOf,
  PREPOSITION,
  WHICH,
} from './lexicon.ts';
import { refuse } from './problems.ts';
import { keysOf, type Token, textOf } from './tokens.ts';

/** A hand where a sentence names it, and the words up to the next. */
export interface Mention {
  readonly hand: string;
  readonly line: number | undefined;
  readonly after: Token[];
  points?: number;
}

interface Verb extends Meaning {
  readonly text: string | undefined;
}

export const isJoint = (key: string): boolean =>
  /^[,:()/،]$/.test(key) || AND.test(key) || BUT.test(key);

/** Whether two hands are in one list: "rock, paper and the well", "to rock or to paper". */
export function isListGap(gap: readonly Token[]): boolean {
  const keys = keysOf(gap).join(' ').replace('as well as', 'and').split(' ');
  const isPadding = (key: string): boolean =>
    [ARTICLE, PREPOSITION, FILLER].some((words) => words.test(key));
  return isJoint(keys[0] ?? '') && keys.every((key) => isJoint(key) || isPadding(key));
}

const meanings = new Map<string, Meaning | undefined>();

/** Such as "smashes 💥" or "<b>eats</b>". A mark that stands alone could turn the verb round. */
function meaningAmongMarks(text: string): Meaning | undefined {
  const isDecorated =
    /[<>{}[\]$@%=|\p{Extended_Pictographic}]/u.test(text) && !/[!¬≠❌🚫]/u.test(text);
  const hasLoneMark = text
    .split(' ')
    .some((word) => !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(word));
  if (!isDecorated || hasLoneMark) return undefined;
  const meaning = meaningOf(foldLoosely(text.replace(/<\/?\w>/g, '')).match(/[\p{L}']+/gu) ?? []);
  return meaning && { ...meaning, isGuess: true };
}

/** A verb as a rule gives it. Only that of a plain win is kept for screens. */
export function verbOf(tokens: readonly Token[]): Verb | undefined {
  if (tokens.some(({ points }) => points !== undefined)) return undefined;
  const keys = keysOf(tokens);
  const phrase = keys.join(' ');
  // A large file repeats a few verbs many thousands of times.
  if (meanings.size > 1000) meanings.clear();
  if (!meanings.has(phrase)) meanings.set(phrase, meaningOf(keys));
  const text = textOf(tokens).replace(/^: /, '');
  const meaning = meanings.get(phrase) ?? meaningAmongMarks(text);
  return (
    meaning && {
      ...meaning,
      text: meaning.result === 'wins' && /\p{L}/u.test(text) ? text : undefined,
    }
  );
}

/** The rule that a verb makes of two hands. */
export function draftOf(
  subject: string,
  verb: Verb,
  object: string,
  { line, points }: Pick<Mention, 'line' | 'points'>,
): RuleDraft {
  const { result, isGuess, text } = verb;
  if (result === 'ties' && points !== undefined)
    refuse(line, 'a tie is worth no points. Remove them.');
  const [winner, loser] = result === 'loses' ? [object, subject] : [subject, object];
  return { winner, verb: text, loser, isTie: result === 'ties', points, line, isGuess };
}

/** Reads clauses from left to right: "A and B beat C and D but lose to E, which beats F". */
export class ClauseReader {
  private readonly drafts: RuleDraft[] = [];
  private subjects: Mention[] = [];
  private verb: Verb | undefined;
  private run: Mention[] = [];

  constructor(private readonly giveUp: (words: readonly Token[]) => never) {}

  read(mentions: readonly Mention[]): RuleDraft[] {
    for (const [at, mention] of mentions.entries()) {
      this.run.push(mention);
      const isInList = isListGap(mention.after) && (this.verb || mention.after[0]?.key !== ':');
      if (at < mentions.length - 1 && !isInList) this.startClause(mention.after);
    }
    this.endClause(this.run);
    return this.drafts;
  }

  private startClause(gap: readonly Token[]): void {
    const { run } = this;
    const start = this.verb ? gap.findIndex(({ key }) => !isJoint(key)) : 0;
    const isRelative = this.verb !== undefined && WHICH.test(gap[start]?.key ?? '');
    const words = gap.slice(start + Number(isRelative));
    const verb = verbOf(words) ?? this.giveUp(gap);
    if (this.verb && start > 0 && !isRelative) this.endClause(run);
    else {
      const objects = this.verb ? this.objectsBefore(verb, isRelative, gap) : [];
      if (this.verb) this.endClause(objects);
      this.subjects = this.verb ? run.slice(-1) : run;
      // Before the verb, a number is as likely the hand's number as its points.
      if (this.subjects.some((each) => each.points !== undefined && !objects.includes(each)))
        this.giveUp([]);
    }
    [this.verb, this.run] = [verb, []];
  }

  /** The hand just before a verb is its subject. In a chain, it is the last verb's object too. */
  private objectsBefore(verb: Verb, isRelative: boolean, gap: readonly Token[]): Mention[] {
    const { run } = this;
    const isChain = run.length === 1 && (isRelative || !verb.isGuess || verb.text === undefined);
    if (isChain) return run;
    const hasComma = run.at(-2)?.after.some(({ key }) => key === ',');
    return !isRelative && (run.length === 2 || hasComma) ? run.slice(0, -1) : this.giveUp(gap);
  }

  private endClause(objects: readonly Mention[]): void {
    const verb = this.verb ?? this.giveUp([]);
    checkRuleCount(this.drafts.length + this.subjects.length * objects.length, objects[0]?.line);
    // Points after the last of a list, and no other, are for all of it.
    const isShared = objects.findIndex(({ points }) => points !== undefined) === objects.length - 1;
    const shared = isShared ? objects.at(-1)?.points : undefined;
    const isGuess = verb.isGuess || (isShared && objects.length > 1);
    for (const subject of this.subjects) {
      for (const { hand, line, points = shared } of objects) {
        this.drafts.push(draftOf(subject.hand, { ...verb, isGuess }, hand, { line, points }));
      }
    }
  }
}
