import type { MatchRecord } from './record.ts';
import { sha256Hex } from './seal.ts';

/** Twenty digits that are the same in every player's copy, unless someone was shown another match. */
export function fingerprintOf({ id, players, rounds, outcome }: MatchRecord, terms: string): string {
  const lines = [
    `janken-fingerprint-1 ${id} ${terms}`,
    ...players.map(({ name }) => `player ${name}`),
    ...rounds.flatMap(({ hands, seals, salts, forfeits = [] }) => [
      'round',
      ...hands.map((hand, index) => `seat ${seals?.[index] ?? '-'} ${salts?.[index] ?? '-'} ${hand ?? '-'}`),
      ...forfeits.map(({ seat, reason }) => `forfeit ${seat} ${reason}`),
    ]),
    `outcome ${outcome}`,
  ];
  return sha256Hex(`${lines.join('\n')}\n`)
    .slice(0, 20)
    .replace(/(.{4})(?!$)/g, '$1-');
}
