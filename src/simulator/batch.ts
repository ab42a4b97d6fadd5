import { describeBotForfeit } from '../bots/bot.ts';
import type { OutsideOptions } from '../bots/outside/options.ts';
import type { Matchup } from '../bots/spec.ts';
import { seededState } from '../common/random.ts';
import { BotMatch, seatRandoms } from '../match/bot-match.ts';
import { WholeMatchPlayer } from '../match/whole-match.ts';
import { playByTable, playByTotals } from './kernels.ts';
import { Counter, type Summary } from './summary.ts';
import { dealFor, deckOf, stepTable } from './tables.ts';

/** Plays that many matches from one seed. */
type BatchPlayer = (games: number, seed: string) => Summary | Promise<Summary>;

/** Any two built-in bots, before the referee itself. */
export function generalPath(matchup: Matchup): BatchPlayer {
  return (games, seed) => {
    const [randoms, counter] = [seatRandoms(seed), new Counter()];
    for (let game = 0; game < games; game++) {
      const match = new BotMatch(matchup, randoms);
      match.playAtOnce();
      counter.countMatch(match.referee);
    }
    return counter.finish();
  };
}

/** With an outside bot, a batch is one match. */
export function outsidePath(matchup: Matchup, options: OutsideOptions): BatchPlayer {
  const player = new WholeMatchPlayer(options);
  return async (_, seed) => {
    const {
      referee,
      forfeits: [forfeit],
    } = await player.play(matchup, seed);
    const counter = new Counter();
    if (forfeit)
      counter.summary.forfeitCause = describeBotForfeit(`Player ${forfeit.seat}`, forfeit).join(
        '\n',
      );
    counter.countMatch(referee);
    return counter.finish();
  };
}

/** Tables for two memoryless players, where their weights and the ending fit in them. */
export function fastPath({ rules, ending, bots }: Matchup): BatchPlayer | undefined {
  const [first, second] = bots.map(({ weights }) => weights && deckOf(weights(ending)));
  const deal = first && second && dealFor(rules, ending, [first, second]);
  if (!deal) return undefined;
  const steps =
    ending.count <= (ending.kind === 'streak' ? 1000 : 50)
      ? stepTable(rules, ending, deal)
      : undefined;
  if (steps) return (games, seed) => playByTable(deal, steps, ending, games, seededState(seed, 1));
  return ending.kind === 'streak'
    ? undefined
    : (games, seed) => playByTotals(rules, deal, ending, games, seededState(seed, 1));
}
