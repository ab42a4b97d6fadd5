// What your rounds against the computer add up to: the scoreboard, and the mindreader's memory.

import * as v from 'valibot';
import type { Pair } from '../../common/lists.ts';
import { secureHex } from '../../common/random.ts';
import { judge } from '../../referee/referee.ts';
import { emptyTally, resultFor, type Tally } from '../../referee/tally.ts';
import type { Hand, Rules } from '../../rules/rules.ts';
import { countSchema, readProfile, updateProfile } from './profile.ts';
import { Slot } from './storage.ts';

const ROUNDS_REMEMBERED = 500;
const RESULTS_KEPT = 20;

const tallySchema = v.object({ wins: countSchema, losses: countSchema, draws: countSchema });

const scoreSchema = v.object({
  /** New with each change, so that a tab can tell that another has played. */
  stamp: v.fallback(v.string(), ''),
  opponents: v.fallback(v.record(v.string(), tallySchema), {}),
  /** Of the latest rounds, under any rules. */
  results: v.fallback(v.array(v.picklist(['wins', 'losses', 'draws'])), []),
  /** By rule set, the latest rounds: your hand and theirs, a digit of base 36 each. */
  rounds: v.fallback(v.record(v.string(), v.pipe(v.string(), v.regex(/^([0-9a-z]{2})*$/))), {}),
});

type Score = v.InferOutput<typeof scoreSchema>;

const slot = new Slot('localStorage', 'janken-score', scoreSchema);

const read = (): Score => slot.read() ?? v.parse(scoreSchema, {});
const write = (score: Omit<Score, 'stamp'>): void => slot.write({ ...score, stamp: secureHex(4) });

export function scoreStamp(): string {
  return read().stamp;
}

export function renewStamp(): string {
  write(read());
  return scoreStamp();
}

export function latestResults(): (keyof Tally)[] {
  return read().results;
}

export function tallyAgainst(spec: string): Tally {
  return read().opponents[spec] ?? emptyTally();
}

/** Your latest rounds under these rules, against anyone, with your hand first. */
export function rememberedRounds({ name, hands }: Rules): Pair<Hand>[] {
  const pairs = read().rounds[name]?.match(/../g) ?? [];
  return pairs
    .map(
      ([own = '', theirs = '']) => [Number.parseInt(own, 36), Number.parseInt(theirs, 36)] as const,
    )
    .filter((pair) => pair.every((hand) => hand < hands.length));
}

export function rememberRound(rules: Rules, spec: string, hands: Pair<Hand>): void {
  const { opponents, rounds, results } = read();
  const [tally, result] = [tallyAgainst(spec), resultFor(judge(rules, ...hands), 1)];
  tally[result]++;
  const digits = (rounds[rules.name] ?? '') + hands.map((hand) => hand.toString(36)).join('');
  write({
    results: [...results, result].slice(-RESULTS_KEPT),
    opponents: { ...opponents, [spec]: tally },
    rounds: { ...rounds, [rules.name]: digits.slice(-2 * ROUNDS_REMEMBERED) },
  });
}

function sum(one: Tally, other: Tally): Tally {
  return {
    wins: one.wins + other.wins,
    losses: one.losses + other.losses,
    draws: one.draws + other.draws,
  };
}

/** Starts afresh, and returns the undoing of that, which keeps what has been played since. */
export function resetScore(): () => void {
  const [totals, before] = [readProfile(), read()];
  updateProfile(emptyTally());
  write({ opponents: {}, rounds: {}, results: [] });
  return () => {
    const { opponents, rounds, results } = read();
    for (const [spec, tally] of Object.entries(before.opponents))
      opponents[spec] = sum(tally, tallyAgainst(spec));
    for (const [name, digits] of Object.entries(before.rounds))
      rounds[name] = digits + (rounds[name] ?? '');
    updateProfile(sum(totals, readProfile()));
    write({ opponents, rounds, results: [...before.results, ...results] });
  };
}
