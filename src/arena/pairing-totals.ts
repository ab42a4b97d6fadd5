export interface Mishap {
  readonly seat: 1 | 2;
  /** From 1. */
  readonly match: number;
  readonly cause: string;
  readonly log: readonly string[];
}

/** What some matches of one pairing came to, from the first seat. Whole numbers, so the order of adding changes nothing. */
export interface PairingTotals {
  matches: number;
  rounds: number;
  sum: number;
  squares: number;
  forfeits: [number, number];
  /** Each seat's earliest forfeit. */
  mishaps: Mishap[];
}

export function emptyTotals(): PairingTotals {
  return { matches: 0, rounds: 0, sum: 0, squares: 0, forfeits: [0, 0], mishaps: [] };
}

export function addTotals(total: PairingTotals, part: PairingTotals): void {
  for (const field of ['matches', 'rounds', 'sum', 'squares'] as const) total[field] += part[field];
  total.forfeits = [total.forfeits[0] + part.forfeits[0], total.forfeits[1] + part.forfeits[1]];
  const all = [...total.mishaps, ...part.mishaps].sort((a, b) => a.match - b.match);
  total.mishaps = [1, 2].flatMap((seat) => all.find((mishap) => mishap.seat === seat) ?? []);
}
