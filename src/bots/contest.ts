import type { Duel, Side } from '../referee/referee.ts';
import type { Strategy } from './bot.ts';
import { BotFailure } from './failure.ts';

export interface Fault {
  readonly seat: Side;
  readonly failure: BotFailure;
}

/** Plays two built-in bots to the end of a match. */
export function playOut(duel: Duel, first: Strategy, second: Strategy): void {
  while (duel.outcome === null) playRound(duel, first, second);
}

function playRound(duel: Duel, first: Strategy, second: Strategy): void {
  const firstHand = first.choose();
  const secondHand = second.choose();
  first.observe(firstHand, secondHand);
  second.observe(secondHand, firstHand);
  duel.play(firstHand, secondHand);
}

/** Lets both think at once, and returns those that failed. */
export async function awaitHands(first: Strategy, second: Strategy): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const [index, result] of (await Promise.allSettled([first.ready?.(), second.ready?.()])).entries()) {
    if (result.status === 'fulfilled') continue;
    if (!(result.reason instanceof BotFailure)) throw result.reason;
    faults.push({ seat: index === 0 ? 1 : 2, failure: result.reason });
  }
  return faults;
}

/** Plays any two bots until the match ends or one fails. */
export async function playOutside(duel: Duel, first: Strategy, second: Strategy): Promise<Fault[]> {
  try {
    while (duel.outcome === null) {
      const faults = await awaitHands(first, second);
      if (faults.length > 0) return faults;
      playRound(duel, first, second);
    }
    return [];
  } finally {
    await Promise.all([first.close?.(), second.close?.()]);
  }
}
