import { type BotEntry, heedless } from '../bot.ts';

export const random: BotEntry = {
  name: 'random',
  description: 'Every hand equally likely, whatever has been played.',
  source: 'The game itself',
  heedless: true,
  weights: (beats) => beats.map(() => 1),
  bot: (setup) => heedless(() => setup.random.below(setup.hands.length)),
};
