import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Random, randomFromWords, xoshiro128 } from './generator.ts';

export type { Random };

/** The start of one seat's stream. The hash makes near seeds, and one seed's seats, unrelated. */
export function seededState(seed: string, seat: number): [number, number, number, number] {
  const digest = new DataView(
    sha256(utf8ToBytes(`janken-seed-1 ${seat} ${seed.normalize('NFC')}`)).buffer,
  );
  return [digest.getInt32(0), digest.getInt32(4), digest.getInt32(8), digest.getInt32(12)];
}

export function seededRandom(seed: string, seat: number): Random {
  return randomFromWords(xoshiro128(seededState(seed, seat)));
}

const pool = new Uint8Array(1024);
let poolUsed = pool.length;

/** Secure bytes, fetched in bulk since each fetch is slow. Valid until the next call. */
function secureBytes(count: number): Uint8Array {
  if (poolUsed + count > pool.length) {
    crypto.getRandomValues(pool);
    poolUsed = 0;
  }
  poolUsed += count;
  return pool.subarray(poolUsed - count, poolUsed);
}

export const secureRandom: Random = randomFromWords(() =>
  secureBytes(4).reduce((word, byte) => word * 256 + byte, 0),
);

export function secureHex(bytes: number): string {
  return bytesToHex(secureBytes(bytes));
}

/** A seed for a game that was given none: short enough to type again. */
export function freshSeed(): string {
  return secureHex(5);
}
