import { Audit, type SealListener } from './audit.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { ParsedRecord } from './record-schema.ts';

export type Verification =
  | {
      ok: true;
      /** How many seals were recomputed. A record of `watch` has none, and only its results are checked. */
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
  for (const [index, round] of record.rounds.entries()) {
    const reason = audit.roundFault(round);
    if (reason) return { ok: false, round: index + 1, reason };
  }
  const reason = audit.resultFault(record);
  if (reason) return { ok: false, round: record.rounds.length || null, reason };
  if (record.fingerprint !== undefined && record.fingerprint !== fingerprintOf(record, audit.terms)) {
    return { ok: false, round: null, reason: 'its fingerprint does not fit its players and rounds' };
  }
  return { ok: true, seals: audit.sealsChecked };
}
