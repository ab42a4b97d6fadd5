import { type Bot, ignoringOpponent } from '../bot.ts';

/** At random, with one weight a hand. Seeded games depend on exactly how a draw becomes a hand. */
export function mix(weights: readonly number[]): Bot {
  let total = 0;
  const thresholds = weights.map((weight) => {
    total += weight;
    return total;
  });
  const lastPlayable = weights.findLastIndex((weight) => weight > 0);
  return ({ random }) =>
    ignoringOpponent(() => {
      const draw = random() * total;
      const hand = thresholds.findIndex((threshold) => draw < threshold);
      // Rounding can lift a draw to the total itself.
      return hand < 0 ? lastPlayable : hand;
    });
}
