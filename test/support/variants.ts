import { rulesFromJson } from '../../src/rules/json.ts';

/** Rules with one tie, and no points. */
export const TIED = {
  name: 'pond',
  hands: ['rock', 'paper', 'scissors', 'well'],
  beats: { rock: ['scissors'], paper: ['rock'], scissors: ['paper'], well: ['rock', 'scissors'] },
  ties: [['paper', 'well']],
};

/** The same tie, with one win that is worth 3. */
export const STAIRS = { ...TIED, name: 'stairs', points: { rock: { scissors: 3 } } };

export const tied = rulesFromJson(TIED);
export const stairs = rulesFromJson(STAIRS);
