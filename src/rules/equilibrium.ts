import { solve } from 'yalps';

const cache = new WeakMap<object, number[]>();

/**
 * The one mix that no hand beats on average. `beats[hand]` lists the hands that it beats.
 * It is unique where every pair is decided (Fisher and Ryan, "Tournament games and positive
 * tournaments", 1995).
 */
export function equilibriumOf(beats: readonly (readonly number[])[]): number[] {
  const isBalanced = beats.every((beaten) => beaten.length * 2 + 1 === beats.length);
  const mix =
    cache.get(beats) ?? (isBalanced ? beats.map(() => 1 / beats.length) : solveGame(beats));
  cache.set(beats, mix);
  return mix;
}

/** With 2 added to every payoff, the game is the textbook linear program. */
function solveGame(beats: readonly (readonly number[])[]): number[] {
  const variables = beats.map((beaten, hand): [number, [number, number][]] => {
    const payoff = (reply: number): number =>
      Number(beats[reply]?.includes(hand)) - Number(beaten.includes(reply));
    const replies = beats.map((_, reply): [number, number] => [reply, 2 + payoff(reply)]);
    return [hand, [[-1, 1], ...replies]];
  });
  const constraints = beats.map((_, reply): [number, { max: number }] => [reply, { max: 1 }]);
  const solution = solve(
    { direction: 'maximize', objective: -1, constraints, variables },
    { precision: 1e-10, maxPivots: 100_000 },
  );
  if (solution.status !== 'optimal')
    throw new RangeError(`the equilibrium's linear program is ${solution.status}`);
  const weights = new Map(solution.variables);
  const total = solution.variables.reduce((sum, [, weight]) => sum + weight, 0);
  return beats.map((_, hand) => (weights.get(hand) ?? 0) / total);
}
