import { secureHex } from '../common/random.ts';
import {
  type AnyEnding,
  countsPoints,
  picksLoser,
  triesOrdinaryRuleFirst,
} from '../referee/ending.ts';
import type { Forfeit, Outcome, Referee } from '../referee/referee.ts';
import {
  type Hand,
  hasPoints,
  hasTies,
  type Rules,
  type RulesJson,
  rulesToJson,
} from '../rules/rules.ts';

/** Version 2 has ties or points, and version 3 is by message, or has a newer kind of group. */
export const RECORD_VERSIONS = [1, 2, 3] as const;
export const MODES = ['play', 'watch', 'online', 'message'] as const;

export interface Player {
  name: string;
  /** The bot as it was named, or null for a person. */
  bot: string | null;
}

/** Arrays are in seat order, with null where a seat has no entry. */
export interface RoundRecord {
  hands: (string | null)[];
  seals?: (string | null)[];
  salts?: (string | null)[];
  /** In the order in which they happened. */
  forfeits?: Forfeit[];
  /** In a match of two: the seat that took the round, or null for a draw. */
  winner?: number | null;
  /** In a group: the seats that dropped out. */
  out?: number[];
}

/** By message, a side's hands: those picked for the first rounds, and a seed for the rest. */
export interface Plan {
  seed: string;
  picks: Hand[];
}

/** What is known of a match before its first round. */
export interface RecordHead {
  version: (typeof RECORD_VERSIONS)[number];
  id: string;
  startedAt: string;
  mode: (typeof MODES)[number];
  seed?: string;
  rules: RulesJson;
  ending: AnyEnding;
  players: Player[];
  /** Whose copy this is; null for an onlooker's. */
  seat: number | null;
}

export interface RecordResult {
  outcome: Outcome;
  winner: number | null;
  /** Only where a group picks the one who pays. */
  loser?: number | null;
  /** Only where a full order was completed: the seats, first to last. */
  order?: number[];
}

/** All that is needed to check a match. */
export interface MatchRecord extends RecordHead, RecordResult {
  /** By message: the challenge's seal, and each seat's plan. A claim lacks the first plan. */
  seal?: string;
  plans?: [Plan | null, Plan];
  rounds: RoundRecord[];
  /** In every mode but `watch`. */
  fingerprint?: string;
}

/** A record as it is read: a long match's rounds are parsed as they are needed. */
export interface StoredRecord extends Omit<MatchRecord, 'rounds'> {
  rounds: Iterable<RoundRecord> & { readonly length: number };
}

export interface MatchSetup
  extends Pick<RecordHead, 'mode' | 'seed' | 'ending' | 'players' | 'seat'> {
  rules: Rules;
}

export function freshMatchId(): string {
  return secureHex(12);
}

/** The lowest whose readers judge the match rightly, so older ones refuse only what they must. */
function versionFor({ mode, rules, ending }: MatchSetup): RecordHead['version'] {
  if (mode === 'message' || triesOrdinaryRuleFirst(ending)) return 3;
  // Seals cover the points. Without seals, they matter only where they can decide the match.
  const pointsMatter =
    mode !== 'watch' || (countsPoints(ending) && 'count' in ending && ending.count > 1);
  return hasTies(rules) || (hasPoints(rules) && pointsMatter) ? 2 : 1;
}

export function recordHead(setup: MatchSetup, id: string, startedAt: Date): RecordHead {
  const { mode, seed, rules, ending, players, seat } = setup;
  return {
    version: versionFor(setup),
    id,
    startedAt: startedAt.toISOString(),
    mode,
    ...(seed === undefined ? {} : { seed }),
    rules: rulesToJson(rules),
    ending,
    players,
    seat,
  };
}

/** The result so far: a match that the referee has not ended was abandoned. */
export function recordResult({ outcome, winner, loser, order, ending }: Referee): RecordResult {
  return {
    outcome: outcome ?? 'abandoned',
    winner,
    ...(picksLoser(ending) ? { loser } : {}),
    ...(order && { order }),
  };
}

/** Each seat's hand, for the seats that showed one. */
export function shownHands(rules: Rules, round: RoundRecord): { seat: number; hand: Hand }[] {
  return round.hands.flatMap((name, index) =>
    name === null ? [] : [{ seat: index + 1, hand: rules.hands.indexOf(name) }],
  );
}

export function handsOfDuel(
  rules: Rules,
  round: RoundRecord | undefined,
): [Hand, Hand] | undefined {
  const [first, second] = round ? shownHands(rules, round) : [];
  return first && second ? [first.hand, second.hand] : undefined;
}
