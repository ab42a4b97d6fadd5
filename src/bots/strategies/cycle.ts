import { itemAt } from '../../common/lists.ts';
import type { Hand } from '../../rules/rules.ts';
import { type Bot, ignoringOpponent } from '../bot.ts';

/** Those hands in turn, again and again. A fixed hand is a cycle of one. */
export function cycle(hands: readonly Hand[]): Bot {
  return () => {
    let turn = 0;
    return ignoringOpponent(() => itemAt(hands, turn++ % hands.length));
  };
}
