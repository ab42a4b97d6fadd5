import { botSetup } from '../bots/bot.ts';
import type { NamedBot } from '../bots/spec.ts';
import type { Pair } from '../common/lists.ts';
import { seededRandom, seededState } from '../common/random.ts';
import { playOut, playOutside } from '../match/bot-match.ts';
import type { Ending } from '../referee/ending.ts';
import { Duel } from '../referee/referee.ts';
import type { Rules } from '../rules/rules.ts';
import { playByTable, playByTotals } from './kernels.ts';
import { Counter, type Summary } from './summary.ts';
import { dealFor, deckOf, stepTable } from './tables.ts';

/** Plays that many matches from one seed. */
export type BatchPlayer = (games: number, seed: string) => Summary | Promise<Summary>;

/** Any two bots, before the referee itself. */
export function generalPath(rules: Rules, ending: Ending, bots: Pair<NamedBot>): BatchPlayer {
  return async (games, seed) => {
    const firstSetup = botSetup(rules, ending, seededRandom(seed, 1));
    const secondSetup = botSetup(rules, ending, seededRandom(seed, 2));
    const counter = new Counter();
    for (let game = 0; game < games; game++) {
      const duel = new Duel(rules, ending);
      const [first, second] = [bots[0].bot(firstSetup), bots[1].bot(secondSetup)];
      if (first.ready || second.ready) {
        const faults = await playOutside(duel, first, second);
        for (const { seat, failure } of faults)
          counter.summary.forfeitCause ??= failure.describe(`Player ${seat}`);
        if (faults.length > 0)
          duel.rule(
            [null, null],
            faults.map(({ seat }) => seat),
          );
      } else playOut(duel, first, second);
      counter.countMatch(duel);
    }
    return counter.finish();
  };
}

/** Tables for two memoryless players, where their weights and the ending fit in them. */
export function fastPath(
  rules: Rules,
  ending: Ending,
  bots: Pair<NamedBot>,
): BatchPlayer | undefined {
  const [first, second] = bots.map(({ weights }) => weights && deckOf(weights));
  const deal = first && second && dealFor(rules, [first, second]);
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
