import type { BotEntry } from '../bot.ts';
import { Learner } from '../learner/learner.ts';
import { CHAMPION } from '../learner/recipe.ts';

export const champion: BotEntry = {
  name: 'champion',
  description: 'The strongest: it weighs dozens of forecasts at once, and second-guesses those who second-guess.',
  source: "Dan Egnor's Iocaine Powder, with the logistic mixing of Matt Mahoney's PAQ",
  bot: (setup) => new Learner(CHAMPION, setup),
};
