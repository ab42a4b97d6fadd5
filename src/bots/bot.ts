import type { Random } from '../common/random.ts';
import type { AnyEnding } from '../referee/ending.ts';
import { allHands, beatenBy, type Rules } from '../rules/rules.ts';

/** What a bot is told before it plays. Hands are indexes into `hands`, from 0. */
export interface BotSetup {
  readonly hands: readonly string[];
  /** `beats[hand]` lists the hands that `hand` beats. */
  readonly beats: readonly (readonly number[])[];
  /** The length of the match, or null where it is open-ended. */
  readonly rounds: number | null;
  readonly random: Random;
}

export interface Strategy {
  choose(): number;
  /** Called once a round is over: a bot never sees a hand before it has chosen its own. */
  observe(mine: number, theirs: number): void;
  /** Only an outside bot has these. `ready` waits for its next hand, before each `choose`. */
  ready?(): Promise<BotForfeit | undefined>;
  close?(): Promise<void>;
}

export type Bot = (setup: BotSetup) => Pick<Strategy, 'choose' | 'observe'>;

export type AnyBot = (setup: BotSetup) => Strategy;

/** A built-in bot's entry in the catalogue. */
export interface BotEntry {
  readonly name: string;
  readonly description: string;
  /** Where the idea comes from. */
  readonly source: string;
  /** Whether it plays the same whatever its opponent does, and so may sit in a group. */
  readonly ignoresOpponent?: boolean;
  /** For a bot with no memory: how often it plays each hand. */
  readonly weights?: (beats: BotSetup['beats']) => readonly number[];
  readonly bot: Bot;
}

const beatsCache = new WeakMap<Rules, BotSetup['beats']>();

/** The same list each time, so that bots can keep what they derive from it. */
export function beatsOf(rules: Rules): BotSetup['beats'] {
  const lists = beatsCache.get(rules) ?? allHands(rules).map((hand) => beatenBy(rules, hand));
  beatsCache.set(rules, lists);
  return lists;
}

/** `ending` is null for a session against a person, which is one open-ended match to the bot. */
export function botSetup(rules: Rules, ending: AnyEnding | null, random: Random): BotSetup {
  return {
    hands: rules.hands,
    beats: beatsOf(rules),
    rounds: ending?.kind === 'rounds' ? ending.count : null,
    random,
  };
}

/** A strategy that pays no heed to its opponent. */
export function ignoringOpponent(choose: () => number): Strategy {
  return { choose, observe() {} };
}

/** Why an outside bot cannot go on. */
export interface BotForfeit {
  readonly kind: 'crash' | 'timeout' | 'flood' | 'non-hand';
  /** It completes "The bot ...". */
  readonly cause: string;
  /** Its last lines of standard error. */
  readonly log: readonly string[];
}

export function describeBotForfeit(
  name: string,
  { cause, log }: Omit<BotForfeit, 'kind'>,
): string[] {
  return [`${name} ${cause}.`, ...log.map((line) => `  | ${line}`)];
}
