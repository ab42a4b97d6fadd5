import type { BotEntry } from '../bot.ts';
import { Learner, type Recipe } from '../learner/learner.ts';
import { counts } from '../learner/predictors.ts';

export const CHAMPION: Recipe = {
  counts: [
    ...counts('theirs', [0, 1, 2, 3], 1),
    ...counts('mine', [1, 2, 3], 1),
    ...counts('both', [1, 2], 1),
    ...counts('theirs', [0], 0.95),
    ...counts('theirs', [0, 1, 2], 0.8),
    ...counts('mine', [1, 2], 0.8),
    ...counts('both', [1, 2], 0.8),
    ...counts('theirStep', [0, 1], 1, true),
    ...counts('gap', [1], 1, true),
    ...counts('gap', [0, 1], 0.9, true),
    ...counts('steps', [1, 2], 1, true),
    ...counts('beat', [1], 1, true),
  ],
  matches: ['theirs', 'mine', 'both'],
  lags: [1, 2],
  watchesLeastUsed: true,
  mirrors: [
    { keep: 1, counts: 1 },
    { keep: 0.9, counts: 1 },
  ],
  memories: [0.995, 0.9],
  mixers: [
    { rate: 0.1, keep: 1, shrink: 1, boldness: 0.3 },
    { rate: 0.3, keep: 0.95, shrink: 0.95, boldness: 0.2 },
  ],
  vote: { keep: 0.995, sharpness: 0.15, headStart: 0 },
  caution: { keep: 0.999, below: -10, above: 8 },
};

export const champion: BotEntry = {
  name: 'champion',
  description:
    'The strongest: it weighs dozens of forecasts at once, and second-guesses those who second-guess.',
  source: "Dan Egnor's Iocaine Powder, with the logistic mixing of Matt Mahoney's PAQ",
  bot: (setup) => new Learner(CHAMPION, setup),
};
