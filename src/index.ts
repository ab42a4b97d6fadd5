// The library. Every name here is a promise to keep, so there are few.

import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Bot } from './bots/bot.ts';
import { type Matchup, type NamedBot, parseBot } from './bots/spec.ts';
import { JankenError } from './common/errors.ts';
import { freshSeed } from './common/random.ts';
import { recordBotMatch } from './match/bot-match.ts';
import { distributionOf, type Odds, oddsOf } from './odds/odds.ts';
import type { MatchRecord as AnyRecord } from './record/record.ts';
import { parseRecord } from './record/schema.ts';
import { type Verification, verify } from './record/verify.ts';
import { defineEnding, type Ending, type EndingOptions } from './referee/ending.ts';
import { judge } from './referee/referee.ts';
import { BUILT_IN_RULES, findBuiltInRules } from './rules/built-in.ts';
import { parseHand } from './rules/hand-input.ts';
import type { Rules as CheckedRules } from './rules/rules.ts';
import { runSimulation } from './simulator/run.ts';
import type { Simulation } from './simulator/simulation.ts';
import { MAX_WORKERS } from './system/worker-pool.ts';
import { checkCount } from './text/numbers.ts';
import { quote } from './text/quoting.ts';
import { listWords } from './text/words.ts';

export { parseRules } from './rules/file/parse.ts';
export type { Bot, Odds, Simulation, Verification };
export { JankenError };

/** What `parseRules` returns. Rules that were kept from before there were points may lack them. */
export type Rules = Omit<CheckedRules, 'points'> & Partial<Pick<CheckedRules, 'points'>>;

/** A record as the library returns it, which is never by message or of a full order. */
export interface MatchRecord extends Omit<AnyRecord, 'seal' | 'plans' | 'order'> {
  ending: Ending | { readonly kind: 'elimination'; readonly pick: 'winner' | 'loser' };
  version: 1 | 2;
  mode: 'play' | 'watch' | 'online';
}

export interface MatchOptions {
  /** A built-in rule set's name, or what `parseRules` returned. Default: "rpsls". */
  rules?: string | Rules;
  /** Default: four wins in a row. */
  ending?: EndingOptions;
  /** Bots of your own, or named as on the command line. Default: two of "random". */
  bots?: readonly [string | Bot, string | Bot];
  /** Default: a fresh one, which the record keeps. */
  seed?: string;
}

export interface OddsOptions extends Omit<MatchOptions, 'seed'> {
  /** Also tell the chance of a match of this many rounds or more. */
  length?: number;
}

export interface SimulateOptions extends MatchOptions {
  /** Named as on the command line. */
  bots?: readonly [string, string];
  /** Default: a million for memoryless players, and fewer for others. */
  games?: number;
  /** Default: the number of cores. It does not change the result. */
  workers?: number;
  /** Stops the run, which then resolves with what is done. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

function withPoints(rules: Rules): CheckedRules {
  if (rules.points) return rules as CheckedRules;
  return { ...rules, points: rules.verbs.map((row) => row.map((verb) => Number(verb !== null))) };
}

function resolveRules(rules: string | Rules): CheckedRules {
  const found = typeof rules === 'string' ? findBuiltInRules(rules) : rules && withPoints(rules);
  if (found) return found;
  throw new JankenError(
    `${quote(String(rules))} is not built in. Choose ${listWords(BUILT_IN_RULES, 'or')}.`,
  );
}

/** Who takes a round: 1 for the first hand, 2 for the second, or null for a draw. */
export function judgeRound(rules: string | Rules, first: string, second: string): 1 | 2 | null {
  const resolved = resolveRules(rules);
  return judge(resolved, parseHand(resolved, first), parseHand(resolved, second));
}

/** A function of the caller's may return anything. */
function checked(bot: Bot, seat: number): Bot {
  return (setup) => {
    const strategy = bot(setup);
    const last = setup.hands.length - 1;
    return {
      choose() {
        const hand = strategy.choose();
        if (Number.isInteger(hand) && hand >= 0 && hand <= last) return hand;
        throw new JankenError(
          `The bot in seat ${seat} chose ${quote(String(hand))}. A hand is 0 to ${last}.`,
        );
      },
      observe: (mine, theirs) => strategy.observe(mine, theirs),
    };
  };
}

function matchupOf(options: MatchOptions): Matchup {
  const { bots = ['random', 'random'], ending = { kind: 'streak', count: 4 } } = options;
  const rules = resolveRules(options.rules ?? 'rpsls');
  const named = (bot: string | Bot, seat: number): NamedBot =>
    typeof bot === 'function'
      ? { name: bot.name || 'custom', spec: 'custom', bot: checked(bot, seat) }
      : parseBot(rules, String(bot));
  return { rules, ending: defineEnding(ending), bots: [named(bots[0], 1), named(bots[1], 2)] };
}

function seedOf({ seed = freshSeed() }: MatchOptions): string {
  return String(seed);
}

/** Exact figures for a match between two memoryless players, as `janken odds` gives them. */
export function odds(options: OddsOptions = {}): Odds {
  const matchup = matchupOf(options);
  const length = options.length === undefined ? undefined : checkCount(options.length, 'length');
  return oddsOf(distributionOf(matchup, 'simulate()'), matchup, length);
}

/** Plays many matches on worker threads, as `janken simulate` does. */
export async function simulate(options: SimulateOptions = {}): Promise<Simulation> {
  const { games, workers = availableParallelism(), signal, onProgress } = options;
  if (options.bots?.some((bot) => typeof bot === 'function')) {
    throw new JankenError(
      'A function cannot be sent to a worker thread. Name the bot, or call playMatch() in a loop.',
    );
  }
  return runSimulation({
    ...matchupOf(options),
    seed: seedOf(options),
    games: games === undefined ? undefined : checkCount(games, 'games'),
    workers: checkCount(workers, 'workers', { max: MAX_WORKERS }),
    // The library names built-in bots alone, so only the folder is used.
    outside: { moveMs: 0, echo: false, folder: fileURLToPath(new URL('.', import.meta.url)) },
    signal,
    onProgress,
  });
}

/** Plays a match between two bots, as `janken watch` does, and returns its record. */
export function playMatch(options: MatchOptions = {}): MatchRecord {
  return recordBotMatch(matchupOf(options), seedOf(options)) as MatchRecord;
}

/** Recomputes every seal and result of a record, as `janken verify` does. It takes any value. */
export function verifyRecord(record: unknown): Verification {
  try {
    return verify(parseRecord(record));
  } catch (error) {
    if (!(error instanceof JankenError)) throw error;
    return { ok: false, round: null, reason: error.message };
  }
}
