import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { MatchRecord, RoundRecord, StoredRecord } from './record.ts';

/** All that happened in a round, as the fingerprint spells it. */
export function roundText({ hands, seals, salts, forfeits = [] }: RoundRecord): string {
  const seats = hands.map(
    (hand, index) => `seat ${seals?.[index] ?? '-'} ${salts?.[index] ?? '-'} ${hand ?? '-'}\n`,
  );
  return [
    'round\n',
    ...seats,
    ...forfeits.map(({ seat, reason }) => `forfeit ${seat} ${reason}\n`),
  ].join('');
}

/** Twenty digits that are the same in every copy, unless someone was shown another match. */
export function fingerprintOf(
  { id, players, rounds, outcome }: StoredRecord,
  terms: string,
): string {
  const hash = sha256.create();
  const add = (text: string): void => void hash.update(utf8ToBytes(text.normalize('NFC')));
  add(`janken-fingerprint-1 ${id} ${terms}\n`);
  for (const { name } of players) add(`player ${name}\n`);
  for (const round of rounds) add(roundText(round));
  add(`outcome ${outcome}\n`);
  return bytesToHex(hash.digest())
    .slice(0, 20)
    .replace(/(.{4})(?!$)/g, '$1-');
}

export function withFingerprint(record: MatchRecord, terms: string): MatchRecord {
  return { ...record, fingerprint: fingerprintOf(record, terms) };
}
