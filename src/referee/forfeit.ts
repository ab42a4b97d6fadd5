import { printable } from '../text/quoting.ts';

const EXPLANATIONS = {
  'no-seal': 'sealed no hand in time',
  'no-show': 'did not show the sealed hand in time',
  'bad-seal': 'showed a hand that does not fit its seal for this round',
  'copied-seal': 'copied a seal',
  left: 'left the match',
  dropped: 'broke the protocol',
} as const;

export type ForfeitReason = keyof typeof EXPLANATIONS;

export interface Forfeit {
  seat: number;
  /** A `ForfeitReason`, or one that a later release adds. */
  reason: string;
  /** What the seat showed, where that did not fit its seal. */
  shown?: { hand: string; salt: string };
}

export function describeForfeit({ reason }: Forfeit, name: string): string {
  const known = Object.hasOwn(EXPLANATIONS, reason)
    ? EXPLANATIONS[reason as ForfeitReason]
    : undefined;
  return known
    ? `${name} ${known}, and forfeits.`
    : `${name} forfeits: ${printable(reason.slice(0, 80))}.`;
}
