import { antiRotation } from './anti-rotation.ts';
import { beatLast } from './beat-last.ts';
import type { BotEntry } from './bot.ts';
import { champion } from './champion.ts';
import { copy } from './copy.ts';
import { deBruijn } from './de-bruijn.ts';
import { drift } from './drift.ts';
import { equilibrium } from './equilibrium.ts';
import { frequency } from './frequency.ts';
import { hedge } from './hedge.ts';
import { history } from './history.ts';
import { iocaine } from './iocaine.ts';
import { markov } from './markov.ts';
import { mindreader } from './mindreader.ts';
import { neverRepeat } from './never-repeat.ts';
import { random } from './random.ts';
import { shuffle } from './shuffle.ts';
import { winStayLoseShift } from './win-stay-lose-shift.ts';

/** From the simplest to the strongest. */
export const CATALOGUE: readonly BotEntry[] = [
  random,
  equilibrium,
  neverRepeat,
  shuffle,
  drift,
  deBruijn,
  copy,
  beatLast,
  winStayLoseShift,
  frequency,
  hedge,
  antiRotation,
  markov,
  history,
  iocaine,
  mindreader,
  champion,
];
