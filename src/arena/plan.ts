import { itemAt } from '../common/lists.ts';
import { sha256Hex } from '../record/seal.ts';
import type { Ending } from '../referee/ending.ts';
import type { Rules } from '../rules/rules.ts';

const ROUNDS_A_TASK = 250_000;

export interface Entrant {
  readonly name: string;
  readonly spec: string;
  readonly isOutside: boolean;
}

/** All that decides a tournament's result. */
export interface Plan {
  readonly rules: Rules;
  readonly ending: Ending;
  readonly seed: string;
  readonly matches: number;
  readonly moveMs: number;
  readonly entrants: readonly Entrant[];
  /** Whom each entrant plays; null for a round robin. */
  readonly field: readonly Entrant[] | null;
}

export interface Pairing {
  readonly first: Entrant;
  readonly second: Entrant;
}

/** Some of one pairing's matches, numbered from 0. */
export interface Task {
  readonly pairing: number;
  readonly from: number;
  readonly count: number;
}

export function pairingsOf({ entrants, field }: Plan): Pairing[] {
  return entrants.flatMap((first, place) =>
    (field ?? entrants.slice(place + 1)).map((second) => ({ first, second })),
  );
}

/** With a match's number after it, that match's seed. No other entrant changes it. */
export function seedPrefix({ seed }: Plan, { first, second }: Pairing): string {
  return `${sha256Hex(JSON.stringify([seed, first.name, second.name])).slice(0, 20)}-`;
}

export function* tasksOf(plan: Plan): Generator<Task> {
  const pairings = pairingsOf(plan);
  const batch = Math.ceil(
    ROUNDS_A_TASK /
      Math.max(
        100,
        plan.ending.kind === 'rounds' ? plan.ending.count : plan.ending.maxRounds || 10_000,
      ),
  );
  for (let pairing = 0; pairing < pairings.length; pairing++) {
    const { first, second } = itemAt(pairings, pairing);
    const size = first.isOutside || second.isOutside ? 1 : batch;
    for (let from = 0; from < plan.matches; from += size)
      yield { pairing, from, count: Math.min(size, plan.matches - from) };
  }
}
