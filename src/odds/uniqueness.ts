import { itemAt } from '../common/lists.ts';
import type { Payoffs } from '../rules/equilibrium.ts';

/** Products of numbers below this prime are exact in a double. */
const PRIME = 67_108_859;

/** By elimination modulo a prime, where no rounding can hide a zero. */
function rankOf(matrix: Payoffs): number {
  let rows = matrix;
  let rank = 0;
  for (let column = 0; column < matrix.length; column++) {
    const pivot = rows.find((row) => row[column] !== 0);
    if (!pivot) continue;
    rank++;
    const lead = itemAt(pivot, column);
    rows = rows
      .filter((row) => row !== pivot)
      .map((row) => {
        const factor = itemAt(row, column);
        return row.map((cell, at) => (cell * lead - itemAt(pivot, at) * factor) % PRIME);
      });
  }
  return rank;
}

/**
 * `mix` plays every hand that any equilibrium does. So the others are the mixes of those hands,
 * near it, against which each of them also breaks even.
 */
export function isOnlyEquilibrium(payoffs: Payoffs, mix: readonly number[]): boolean {
  const isPlayed = (_: unknown, hand: number): boolean => mix[hand] !== 0;
  const played = payoffs.filter(isPlayed).map((row) => row.filter(isPlayed));
  return rankOf(played) >= played.length - 1;
}
