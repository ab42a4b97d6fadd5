import type { NamedBot } from '../bots/spec.ts';
import { JankenError } from '../common/errors.ts';
import type { Ending } from '../referee/ending.ts';
import type { Rules } from '../rules/rules.ts';
import { quote } from '../text/words.ts';
import { type MatchLaw, roundChances } from './match-distribution.ts';
import { matchLaw } from './odds.ts';

export type Pair<Item> = readonly [Item, Item];

/** The exact law of a match, where both players are memoryless. */
export function lawIfMemoryless(rules: Rules, ending: Ending, [first, second]: Pair<NamedBot>): MatchLaw | undefined {
  return first.weights && second.weights && matchLaw(roundChances(rules, first.weights, second.weights), ending);
}

export function lawOf(rules: Rules, ending: Ending, bots: Pair<NamedBot>, instead = 'simulate'): MatchLaw {
  const law = lawIfMemoryless(rules, ending, bots);
  if (law) return law;
  const name = quote(bots.find(({ weights }) => !weights)?.name ?? '');
  throw new JankenError(
    `${name} has a memory, and exact odds are for random, a fixed hand or mix:. Use ${instead} instead.`,
  );
}
