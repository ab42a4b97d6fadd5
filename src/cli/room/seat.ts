import { botSetup, type Strategy } from '../../bots/bot.ts';
import type { NamedBot } from '../../bots/naming.ts';
import { secureRandom } from '../../game/random.ts';
import type { RoomClient } from '../../online/client.ts';
import { shownHands } from '../../online/narration.ts';

/** Whoever makes our moves in a room. */
export interface Seat {
  /** Acts if there is anything to do, or else waits for `news`. Resolves to false to leave the room. */
  act(news: Promise<void>): Promise<boolean>;
  /** Whether a person is there to enjoy the beat. */
  readonly isWaitedOn: boolean;
  close(): void;
}

/** A bot that plays one match. As a group's host it starts only with a full table. */
export function botSeat(client: RoomClient, { bot }: NamedBot): Seat {
  const { rules, ending } = client.settings;
  const strategy: Strategy = bot(botSetup(rules, ending, secureRandom));
  return {
    isWaitedOn: false,
    close() {},
    async act(news) {
      const { match } = client;
      if (match?.isOver && match.head.seat !== null) return false;
      if (!match?.needsHand) {
        await news;
        return true;
      }
      const last = match.rounds.at(-1);
      const shown = last ? shownHands(rules, last) : [];
      const mine = shown.find(({ seat }) => seat === match.head.seat);
      const theirs = shown.find((each) => each !== mine);
      if (mine && theirs) strategy.observe(mine.hand, theirs.hand);
      client.choose(strategy.choose());
      return true;
    },
  };
}
