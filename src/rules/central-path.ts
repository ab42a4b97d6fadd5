// An interior-point method. Where a game has many equilibria it ends among them, not at a corner.

const MOST_STEPS = 200;
/** Past this, rounding starts to pick among equilibria, so it goes on only for a hand in doubt. */
const NEAR = 1e-16;
const NEAREST = 1e-24;
/** A hand is settled once its share and its shortfall are this many times apart. */
const APART = 1e4;
/** Among many equilibria the equations would become singular. */
const DAMPING = 1e-15;

/** Solves linear equations, each a row that ends in its right-hand side. It uses the rows up. */
function solveLinear(rows: Float64Array[]): number[] {
  const size = rows.length;
  for (let column = 0; column < size; column++) {
    let best = column;
    for (let row = column; row < size; row++)
      if (Math.abs(rows[row][column]) > Math.abs(rows[best][column])) best = row;
    const pivot = rows[best];
    rows[best] = rows[column];
    rows[column] = pivot;
    for (const row of rows.slice(column + 1)) {
      const factor = row[column] / pivot[column];
      for (let at = column; at <= size; at++) row[at] -= factor * pivot[at];
    }
  }
  const answers = rows.map((row) => row[size]);
  for (let column = size - 1; column >= 0; column--) {
    answers[column] /= rows[column][column];
    for (let row = 0; row < column; row++) answers[row] -= rows[row][column] * answers[column];
  }
  return answers;
}

/**
 * Each hand has a share, and a shortfall: how much less it earns against the mix than some bound.
 * Newton's method shrinks all their products together, until one of each pair has vanished.
 */
export function centralEquilibrium(payoffs: readonly (readonly number[])[]): number[] {
  const count = payoffs.length;
  const sum = (values: readonly number[]): number => values.reduce((all, one) => all + one);
  const largest = Math.max(...payoffs.map((row) => Math.max(...row)));
  let shares = payoffs.map(() => 1 / count);
  let shortfalls = payoffs.map((row) => 2 - sum(row) / count / largest);
  for (let step = 0; step < MOST_STEPS; step++) {
    const target = sum(shares.map((share, hand) => share * shortfalls[hand])) / count / 5;
    const isSettled = shares.every(
      (share, hand) => share > APART * shortfalls[hand] || shortfalls[hand] > APART * share,
    );
    if (target < (isSettled ? NEAR : NEAREST)) break;
    const wanted = shares.map((share, hand) => target / share - shortfalls[hand]);
    const equations = payoffs.map((row, hand) => {
      const equation = new Float64Array([...row.map((each) => -each / largest), 1, wanted[hand]]);
      equation[hand] = shortfalls[hand] / shares[hand] + DAMPING;
      return equation;
    });
    const moves = solveLinear([...equations, new Float64Array(count + 2).fill(1, 0, count)]);
    const shifts = wanted.map(
      (want, hand) => want - (shortfalls[hand] / shares[hand]) * moves[hand],
    );
    const falls = shares.flatMap((share, hand) => [
      -moves[hand] / share,
      -shifts[hand] / shortfalls[hand],
    ]);
    // Nothing loses more than nine tenths in one step, so all stay above 0.
    const stride = 0.9 / Math.max(0.9, ...falls);
    shares = shares.map((share, hand) => share + stride * moves[hand]);
    shortfalls = shortfalls.map((shortfall, hand) => shortfall + stride * shifts[hand]);
  }
  return shares.map((share, hand) =>
    share > shortfalls[hand] ? Number(share.toPrecision(12)) : 0,
  );
}
