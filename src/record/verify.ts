import { Audit } from './audit.ts';
import { fingerprintOf } from './fingerprint.ts';
import { isClaim, planFault } from './plan.ts';
import type { StoredRecord } from './record.ts';
import type { ParsedRecord } from './schema.ts';
import type { SealListener } from './seal.ts';

export type Verification =
  | {
      ok: true;
      /** How many seals were recomputed. A record of `watch` has none, only results to check. */
      seals: number;
    }
  | {
      ok: false;
      /** The first round that does not hold, from 1; null where the fault is in no one round. */
      round: number | null;
      reason: string;
    };

/** Replays a record before the referee, and recomputes its seals. */
export function verify({ record, rules }: ParsedRecord, onSeal?: SealListener): Verification {
  const audit = new Audit(record, rules, onSeal);
  for (const round of record.rounds) {
    const number = audit.referee.roundsPlayed + 1;
    const reason = audit.roundFault(round);
    if (reason) return { ok: false, round: number, reason };
  }
  const wrongResult = audit.resultFault(record);
  if (wrongResult) return { ok: false, round: record.rounds.length || null, reason: wrongResult };
  const isByMessage = record.mode === 'message';
  const wrongPlan = isByMessage ? planFault(record, rules, audit.terms, onSeal) : undefined;
  if (wrongPlan) return { ok: false, ...wrongPlan };
  const reason = fingerprintFault(record, audit);
  if (reason) return { ok: false, round: null, reason };
  return { ok: true, seals: audit.sealsChecked + Number(isByMessage && !isClaim(record)) };
}

/** Older records have none if they are of `play`, or were downloaded from a room in mid-match. */
function fingerprintFault(
  record: StoredRecord,
  { terms, sealsChecked }: Audit,
): string | undefined {
  const { fingerprint, mode, outcome, rounds } = record;
  if (fingerprint !== undefined) {
    return fingerprint === fingerprintOf(record, terms)
      ? undefined
      : 'its fingerprint does not fit its players and rounds';
  }
  if (mode === 'message') return 'it is by message, and its fingerprint is missing';
  // Only in a room does a round have more than one seal, whatever the record calls itself.
  const isFromRoom = mode === 'online' || sealsChecked > rounds.length;
  return isFromRoom && outcome !== 'abandoned'
    ? 'it is from a room, and its fingerprint is missing'
    : undefined;
}
