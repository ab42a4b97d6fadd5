import { botSetup, type Strategy } from '../../bots/bot.ts';
import type { NamedBot } from '../../bots/spec.ts';
import { RunError } from '../../common/errors.ts';
import { secureRandom } from '../../common/random.ts';
import type { RoomClient } from '../../online/client/client.ts';
import { shownHands } from '../../record/record.ts';
import type { Stop } from '../stop.ts';

/** Whoever makes our moves in a room. */
export interface Seat {
  /** Acts if there is anything to do, or else waits for `news`. Resolves to false to leave. */
  act(news: Promise<void>): Promise<boolean>;
  /** Whether a person is there to enjoy the beat. */
  readonly isWaitedOn: boolean;
  /** Whether a line is read at any time, so that a room's new link can be pasted. */
  readonly takesLinks: boolean;
  close(): void;
}

/** A bot that plays one match. As a group's host it starts only with a full table. */
export function botSeat(client: RoomClient, { name, bot }: NamedBot, stop: Stop): Seat {
  const { rules, ending } = client.settings;
  const strategy: Strategy = bot(botSetup(rules, ending, secureRandom));
  let hasChosen = false;
  return {
    isWaitedOn: false,
    takesLinks: false,
    close: () => void strategy.close?.(),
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
      // A bot that takes up a seat in mid-match starts afresh.
      if (mine && theirs && hasChosen) strategy.observe(mine.hand, theirs.hand);
      hasChosen = true;
      const forfeit = await stop.until(strategy.ready?.());
      if (forfeit) throw new RunError(`${name} ${forfeit.cause}, and forfeits.`);
      if (!stop.requested) client.choose(strategy.choose());
      return true;
    },
  };
}
