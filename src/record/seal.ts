import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { secureHex } from '../common/random.ts';
import type { AnyEnding } from '../referee/ending.ts';
import { hasPoints, type Rules } from '../rules/rules.ts';

export const SEAL_PATTERN = /^[0-9a-f]{64}$/;
export const SALT_PATTERN = /^[0-9a-f]{32}$/;

/** All that a seal binds a player to. */
export interface Sealed {
  readonly id: string;
  readonly terms: string;
  readonly round: number;
  readonly seat: number;
  readonly salt: string;
  readonly hand: string;
}

/** Hears of each seal that is checked, with the line that it should be the hash of. */
export type SealListener = (line: string, seal: string) => void;

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text.normalize('NFC'))));
}

/** The canonical text of what is being played. Stored seals depend on every byte of it. */
function termsText(rules: Rules, ending: AnyEnding, seats: number): string {
  const details =
    ending.kind === 'elimination'
      ? [ending.pick, ...(ending.crowd ? [ending.crowd] : [])]
      : [ending.count, ending.ties, ending.maxRounds];
  const lines = [
    'janken-terms-1',
    `seats ${seats}`,
    `ending ${ending.kind} ${details.join(' ')}`,
    ...rules.points.map((row, hand) => `hand ${row.map(Math.sign).join('')} ${rules.hands[hand]}`),
    ...(hasPoints(rules) ? rules.points.map((row) => `points ${row.join(' ')}`) : []),
  ];
  return `${lines.join('\n')}\n`;
}

export function termsOf(rules: Rules, ending: AnyEnding, seats: number): string {
  return sha256Hex(termsText(rules, ending, seats));
}

export function sealedLine({ id, terms, round, seat, salt, hand }: Sealed): string {
  return `janken-seal-1 ${id} ${terms} ${round} ${seat} ${salt} ${hand}`;
}

export function sealOf(sealed: Sealed): string {
  return sha256Hex(sealedLine(sealed));
}

export function freshSalt(): string {
  return secureHex(16);
}
