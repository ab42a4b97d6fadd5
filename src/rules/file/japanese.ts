// Japanese has no spaces, and its verb comes last. So its sentences are put in English order.
import type { HandFinder } from './hand-finder.ts';

/** A word for the sentence reader. A verb has a key alone, since it would read wrongly in mid-rule. */
interface Word {
  readonly text: string;
  readonly key?: string;
}

const IS_OTHER_LANGUAGE = /\s[\p{Script=Latin}\p{Script=Cyrillic}]+\s|[<>＜＞]/u;
const VERSUS =
  /^(.+?)(?:対|と|vs)(.+?)(?:では|なら|だと|の場合は?|は|[:：→])[、,]?(.+?)(?:の勝ち|が勝(?:つ|ち|ちます))(?:です)?$/i;
const DRAWN =
  /^(.+?)(?:対|と|vs)(.+?)(?:では|なら|だと|は|[:：→])[、,]?(?:引き?分け|あいこ)(?:です|だ|になる)?$/i;
const OBJECT_FIRST = /^(.+?)(には|よりも?)、?(.+?)(?:の方|のほう)?が([勝負強弱][^、]*)$/;
const SUBJECT = /^(.+?)[はが]、?(.+)$/;
/** The first that fits parts the objects from the verb: a hand's own name may hold に. */
const PREDICATES = [
  /^(.+)(には?|よりも?|と)((?:勝|負|敗|強|弱|引|あいこ|か[つち]|まけ|つよ|よわ).*)$/,
  /^(.+?)(を)(.+)$/,
  /^(.+)(に)(.{2,})$/,
];
const AFTER_A_VERB = /(?<=勝ち|勝つが|負け|負けるが|強く|弱く|強いが|弱いが)、/;

const verb = (key: string): Word => ({ text: '', key });
const mark = (text: string): Word => ({ text });

function listOf(text: string, listed: HandFinder): Word[] {
  const byMarks = text.split(/[、・]/).filter(Boolean);
  // Among hiragana, と is more likely part of a name.
  const and =
    listed.labels.length > 0 ? /(?<=.)と(?=.)/ : /(?<=[^ぁ-ゖ])と(?=.)|(?<=.)と(?=[^ぁ-ゖー])/;
  const names = byMarks.flatMap((part) => (listed.has(part) ? [part] : part.split(and)));
  return names.flatMap((name, at) => (at === 0 ? [mark(name)] : [mark('&'), mark(name)]));
}

function clauseOf(text: string, listed: HandFinder): Word[] | undefined {
  const [, objects, particle = '', action = ''] =
    PREDICATES.map((each) => each.exec(text)).find(Boolean) ?? [];
  if (objects === undefined) return undefined;
  return [
    verb(particle.replace('には', 'に') + action.replace(/が$/, '')),
    ...listOf(objects, listed),
  ];
}

function wordsOfSentence(text: string, listed: HandFinder): Word[] | undefined {
  const [, first = '', second = '', winner] = VERSUS.exec(text) ?? DRAWN.exec(text) ?? [];
  if (first && winner === undefined && !/[はが]./.test(first.slice(1)))
    return [mark(first), verb('='), mark(second)];
  if (winner === first || winner === second) return [first, 'vs', second, ':', winner].map(mark);
  const [, subjects, predicate = ''] = SUBJECT.exec(text.replace(OBJECT_FIRST, '$3は$1$2$4')) ?? [];
  const clauses = predicate.split(AFTER_A_VERB).map((clause) => clauseOf(clause, listed));
  if (subjects === undefined || !clauses.every((clause) => clause !== undefined)) return undefined;
  return [
    ...listOf(subjects, listed),
    ...clauses.flatMap((clause, at) => (at === 0 ? clause : [mark(','), ...clause])),
  ];
}

/** The words of a text, or undefined unless all of it is Japanese sentences. */
export function japaneseWords(text: string, listed: HandFinder): Word[] | undefined {
  if (!/[はがと対]/.test(text) || IS_OTHER_LANGUAGE.test(text.replace(/ vs /i, '')))
    return undefined;
  const sentences = text
    .replace(/[\s「」*`]|[.!！]$/g, '')
    .split(/。|、(?=[^、。]+は[^、。]*[にをり])(?<=[つるいちけく]、)/)
    .filter(Boolean)
    .map((sentence) => wordsOfSentence(sentence, listed));
  if (!sentences.every((words) => words !== undefined)) return undefined;
  return sentences.flatMap((words, at) => (at === 0 ? words : [mark('.'), ...words]));
}
