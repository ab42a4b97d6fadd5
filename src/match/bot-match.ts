import type { Strategy } from '../bots/bot.ts';
import { BotFailure, botSetup } from '../bots/bot.ts';
import type { NamedBot } from '../bots/spec.ts';
import { JankenError } from '../common/errors.ts';
import { seededRandom } from '../common/random.ts';
import { freshMatchId, type RecordHead, type RoundRecord, recordHead } from '../record/record.ts';
import type { Ending } from '../referee/ending.ts';
import { Duel, type Side } from '../referee/referee.ts';
import { type Hand, nameOf, type Rules } from '../rules/rules.ts';
import { withUniqueNames } from '../text/names.ts';
import { quote } from '../text/quoting.ts';

export interface PlayedRound {
  readonly hands: readonly [Hand, Hand];
  readonly winner: Side | null;
}

/** A seeded match between two bots, played a round at a time so that nothing piles up. */
export class BotMatch {
  readonly referee: Duel;
  readonly head: RecordHead;
  private readonly strategies: readonly [Strategy, Strategy];

  constructor(rules: Rules, ending: Ending, bots: readonly [NamedBot, NamedBot], seed: string) {
    const start = (bot: NamedBot, seat: Side): Strategy =>
      bot.bot(botSetup(rules, ending, seededRandom(seed, seat)));
    const players = withUniqueNames(bots).map(({ name, spec }) => ({ name, bot: spec }));
    this.referee = new Duel(rules, ending);
    this.head = recordHead(
      { mode: 'watch', seed, rules, ending, players, seat: null },
      freshMatchId(),
      new Date(),
    );
    this.strategies = [start(bots[0], 1), start(bots[1], 2)];
  }

  /** For outside bots: waits for both hands. If either bot fails, the match is forfeited, and this returns who and why. */
  async awaitHands(): Promise<readonly Fault[]> {
    const faults = await awaitHands(...this.strategies);
    if (faults.length > 0)
      this.referee.rule(
        [null, null],
        faults.map(({ seat }) => seat),
      );
    return faults;
  }

  async close(): Promise<void> {
    await Promise.all(this.strategies.map((strategy) => strategy.close?.()));
  }

  playRound(): PlayedRound {
    const [first, second] = this.strategies;
    const hands = [this.checked(first.choose(), 1), this.checked(second.choose(), 2)] as const;
    first.observe(hands[0], hands[1]);
    second.observe(hands[1], hands[0]);
    return { hands, winner: this.referee.play(...hands) };
  }

  recordOf({ hands, winner }: PlayedRound): RoundRecord {
    return { hands: hands.map((hand) => nameOf(this.referee.rules, hand)), winner };
  }

  private checked(hand: Hand, seat: Side): Hand {
    const count = this.referee.rules.hands.length;
    if (Number.isInteger(hand) && hand >= 0 && hand < count) return hand;
    throw new JankenError(
      `The bot in seat ${seat} chose ${quote(String(hand))}. A hand is 0 to ${count - 1}.`,
    );
  }
}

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
  for (const [index, result] of (
    await Promise.allSettled([first.ready?.(), second.ready?.()])
  ).entries()) {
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
