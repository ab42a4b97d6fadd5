import { createHash } from 'node:crypto';
import { roundText } from '../record/fingerprint.ts';
import { isClaim } from '../record/plan.ts';
import type { ParsedRecord } from '../record/schema.ts';
import { termsOf } from '../record/seal.ts';

const DIGEST_BYTES = 16;

/** What every honest copy of a match shares: a digest of its opening, then one of each round. */
export function digestsOf({ record, rules }: ParsedRecord): Buffer {
  const { mode, players, ending, startedAt } = record;
  // A claim tells nothing of the rounds, so it agrees with the record of a late reveal.
  const rounds = isClaim(record) ? [] : record.rounds;
  const digests = Buffer.allocUnsafe(DIGEST_BYTES * (rounds.length + 1));
  let filled = 0;
  const add = (text: string): void => {
    filled += createHash('sha256')
      .update(text.normalize('NFC'))
      .digest()
      .copy(digests, filled, 0, DIGEST_BYTES);
  };
  const seats = players.map(({ name, bot }) => [name, bot]);
  // A claim cannot know the challenger's bot, which the seal covers anyway.
  const answer = record.plans?.[1];
  const who =
    mode === 'message' ? [players[0]?.name, seats[1], answer?.seed, answer?.picks] : seats;
  add(JSON.stringify([termsOf(rules, ending, players.length), who, Date.parse(startedAt)]));
  for (const round of rounds) add(roundText(round));
  return digests;
}

/**
 * The first round in which two copies that each hold differ, or 0 for their openings.
 * A copy that is the start of the other was abandoned, and agrees with it.
 */
export function firstDifference(one: Buffer, other: Buffer): number | undefined {
  const at = one.subarray(0, other.length).findIndex((byte, index) => byte !== other[index]);
  return at < 0 ? undefined : Math.floor(at / DIGEST_BYTES);
}
