import { EXACT_LENGTHS } from '../odds/bins.ts';
import type { Referee } from '../referee/referee.ts';

export interface MatchCounts {
  /** Fewer than were asked for, if the run was stopped. */
  games: number;
  rounds: number;
  longest: number;
  wins: [number, number];
  draws: number;
  /** Matches that the round cap stopped. */
  unfinished: number;
  /** Matches that an outside bot lost by failing. */
  forfeits: number;
  /** Why one of those was lost. */
  forfeitCause: string | null;
}

/** What some matches came to. Its size does not depend on how many they were. */
export interface Summary extends MatchCounts {
  /** A bigint, so that the order in which summaries are added cannot change it. */
  squares: bigint;
  /** Matches by the first length of their bucket. */
  lengths: Map<number, number>;
}

export function emptySummary(): Summary {
  return {
    games: 0,
    rounds: 0,
    squares: 0n,
    longest: 0,
    wins: [0, 0],
    draws: 0,
    unfinished: 0,
    forfeits: 0,
    forfeitCause: null,
    lengths: new Map(),
  };
}

/** Long matches share buckets, a thousandth of their length wide. */
export function bucketWidth(length: number): number {
  return length < EXACT_LENGTHS ? 1 : 2 ** (Math.floor(Math.log2(length)) - 10);
}

export function countLength(summary: Summary, length: number, matches = 1): void {
  const bucket = length - (length % bucketWidth(length));
  summary.games += matches;
  summary.rounds += length * matches;
  summary.squares += BigInt(length) ** 2n * BigInt(matches);
  summary.longest = Math.max(summary.longest, length);
  summary.lengths.set(bucket, (summary.lengths.get(bucket) ?? 0) + matches);
}

export function addSummary(total: Summary, part: Summary): void {
  for (const field of ['games', 'rounds', 'draws', 'unfinished', 'forfeits'] as const)
    total[field] += part[field];
  // The least in the alphabet, which no order of adding changes.
  total.forfeitCause =
    [total.forfeitCause, part.forfeitCause].filter((cause) => cause !== null).sort()[0] ?? null;
  total.squares += part.squares;
  total.longest = Math.max(total.longest, part.longest);
  total.wins = [total.wins[0] + part.wins[0], total.wins[1] + part.wins[1]];
  for (const [bucket, matches] of part.lengths)
    total.lengths.set(bucket, (total.lengths.get(bucket) ?? 0) + matches);
}

/** Gathers matches in a flat array, which is many times cheaper than a summary. */
export class Counter {
  readonly short = new Float64Array(EXACT_LENGTHS);
  readonly summary = emptySummary();

  countLength(length: number): void {
    if (length < EXACT_LENGTHS) this.short[length] = (this.short[length] ?? 0) + 1;
    else countLength(this.summary, length);
  }

  countMatch({ roundsPlayed, winner, outcome }: Referee): void {
    const { summary } = this;
    this.countLength(roundsPlayed);
    if (winner !== null) summary.wins[winner === 1 ? 0 : 1]++;
    else if (outcome === 'drawn') summary.draws++;
    else if (outcome === 'capped') summary.unfinished++;
    if (outcome === 'forfeit') summary.forfeits++;
  }

  finish(): Summary {
    for (let length = 0; length < EXACT_LENGTHS; length++) {
      if (this.short[length]) countLength(this.summary, length, this.short[length]);
    }
    return this.summary;
  }
}
