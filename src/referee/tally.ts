export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export function emptyTally(): Tally {
  return { wins: 0, losses: 0, draws: 0 };
}

/** What a result is to the player in `seat`. */
export function resultFor(winner: number | null, seat: number): keyof Tally {
  if (winner === null) return 'draws';
  return winner === seat ? 'wins' : 'losses';
}

export function countResult(tally: Tally, winner: number | null, seat: number): void {
  tally[resultFor(winner, seat)]++;
}

export function totalOf({ wins, losses, draws }: Tally): number {
  return wins + losses + draws;
}
