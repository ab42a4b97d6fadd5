import { botSetup } from '../bots/bot.ts';
import type { NamedBot } from '../bots/spec.ts';
import { itemAt } from '../common/lists.ts';
import { seededRandom } from '../common/random.ts';
import type { Fault } from '../match/bot-match.ts';
import { playOut, playOutside } from '../match/bot-match.ts';
import { winsNeeded } from '../referee/ending.ts';
import { Duel } from '../referee/referee.ts';
import { emptyTotals, type PairingTotals } from './pairing-totals.ts';
import { type Entrant, type Plan, pairingsOf, seedPrefix, type Task } from './plan.ts';

/** The first seat's wins less its losses. A bot that fails loses every round from there to the end. */
export function returnOf(
  { ending, wins, roundsPlayed, streakHolder, streakLength }: Duel,
  faults: readonly Fault[],
): number {
  const lead = wins[1] - wins[2];
  const [fault, otherFault] = faults;
  if (!fault || otherFault) return lead;
  const [survivor, sign] = fault.seat === 1 ? ([2, -1] as const) : ([1, 1] as const);
  if (ending.kind === 'rounds') return lead + sign * (ending.count - roundsPlayed);
  const toGo =
    ending.kind === 'streak'
      ? ending.count - (streakHolder === survivor ? streakLength : 0)
      : winsNeeded(ending) - wins[survivor];
  return sign * Math.max(1, sign * lead + toGo);
}

export function taskPlayerFor(
  plan: Plan,
  botOf: (entrant: Entrant) => NamedBot,
): (task: Task) => Promise<PairingTotals> {
  const { rules, ending } = plan;
  const pairings = pairingsOf(plan);
  return async ({ pairing: index, from, count }) => {
    const pairing = itemAt(pairings, index);
    const [one, two, prefix] = [
      botOf(pairing.first),
      botOf(pairing.second),
      seedPrefix(plan, pairing),
    ];
    const cell = emptyTotals();
    for (let match = from + 1; match <= from + count; match++) {
      const duel = new Duel(rules, ending);
      const first = one.bot(botSetup(rules, ending, seededRandom(prefix + match, 1)));
      const second = two.bot(botSetup(rules, ending, seededRandom(prefix + match, 2)));
      let faults: Fault[] = [];
      if (one.isOutside || two.isOutside) faults = await playOutside(duel, first, second);
      else playOut(duel, first, second);
      const result = returnOf(duel, faults);
      cell.matches++;
      cell.rounds += duel.roundsPlayed;
      cell.sum += result;
      cell.squares += result ** 2;
      for (const { seat, failure } of faults) {
        cell.forfeits[seat === 1 ? 0 : 1]++;
        cell.mishaps.push({ seat, match, cause: failure.message, log: failure.log });
      }
    }
    return cell;
  };
}
