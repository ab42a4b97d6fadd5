import { type BotEntry, ignoringOpponent } from '../bot.ts';
import { tacticsFor } from '../tactics.ts';

export const equilibrium: BotEntry = {
  name: 'equilibrium',
  description: 'The mix of hands that nothing beats. In balanced rules it is uniform.',
  source: "John von Neumann's minimax theorem, 1928",
  ignoresOpponent: true,
  weights: (game) => [...tacticsFor(game).safeMix],
  bot(setup) {
    const tactics = tacticsFor(setup);
    return ignoringOpponent(() => tactics.safeHand(setup.random));
  },
};
