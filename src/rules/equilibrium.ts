import { solve } from 'yalps';
import { centralEquilibrium } from './central-path.ts';
import type { Rules } from './rules.ts';

/** `payoffs[mine][theirs]` is what I score in a round, less what they do. */
export type Payoffs = readonly (readonly number[])[];

export function payoffsFrom(points: Rules['points']): Payoffs {
  return points.map((row, hand) => row.map((won, other) => won - (points[other]?.[hand] ?? 0)));
}

/**
 * A mix that no hand beats on average, and that plays every hand which any such mix does. It is
 * the only one where there are no ties or points (Fisher and Ryan, "Tournament games and positive
 * tournaments", 1995).
 */
export function equilibriumOf(payoffs: Payoffs): number[] {
  const isBalanced = payoffs.every((row) => row.reduce((sum, payoff) => sum + payoff) === 0);
  if (isBalanced) return payoffs.map(() => 1 / payoffs.length);
  const isPlain = payoffs.every((row, hand) =>
    row.every((payoff, other) => hand === other || Math.abs(payoff) === 1),
  );
  // Seeded games depend on the simplex method's last digit, but ties can send it round in circles.
  return isPlain ? bySimplex(payoffs) : centralEquilibrium(payoffs);
}

/** With 2 added to every payoff, the game is the textbook linear program. */
function bySimplex(payoffs: Payoffs): number[] {
  const variables = payoffs.map((row, hand): [number, [number, number][]] => {
    const replies = row.map((payoff, reply): [number, number] => [reply, 2 - payoff]);
    return [hand, [[-1, 1], ...replies]];
  });
  const constraints = payoffs.map((_, reply): [number, { max: number }] => [reply, { max: 1 }]);
  const solution = solve(
    { direction: 'maximize', objective: -1, constraints, variables },
    { precision: 1e-10, maxPivots: 100_000 },
  );
  if (solution.status !== 'optimal')
    throw new RangeError(`the equilibrium's linear program is ${solution.status}`);
  const weights = new Map(solution.variables);
  const total = solution.variables.reduce((sum, [, weight]) => sum + weight, 0);
  return payoffs.map((_, hand) => (weights.get(hand) ?? 0) / total);
}
