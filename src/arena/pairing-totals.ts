import type { BotForfeit } from '../bots/bot.ts';
import type { NamedBot } from '../bots/spec.ts';
import { itemAt } from '../common/lists.ts';
import { BotMatch, seatRandoms } from '../match/bot-match.ts';
import { countsPoints, scoreNeeded } from '../referee/ending.ts';
import type { Side } from '../referee/referee.ts';
import { largestWin } from '../rules/rules.ts';
import { type Entrant, type Plan, pairingsOf, seedPrefix, type Task } from './plan.ts';

/**
 * What some matches of one pairing came to, from the first seat. Whole numbers add in any order.
 */
export interface PairingTotals {
  matches: number;
  rounds: number;
  sum: number;
  squares: number;
  forfeits: [number, number];
  /** Each seat's earliest, with the number of its match. */
  firstForfeits: (Omit<BotForfeit, 'kind'> & { seat: Side; match: number })[];
}

export function emptyTotals(): PairingTotals {
  return { matches: 0, rounds: 0, sum: 0, squares: 0, forfeits: [0, 0], firstForfeits: [] };
}

export function addTotals(total: PairingTotals, part: PairingTotals): void {
  for (const field of ['matches', 'rounds', 'sum', 'squares'] as const) total[field] += part[field];
  total.forfeits = [total.forfeits[0] + part.forfeits[0], total.forfeits[1] + part.forfeits[1]];
  const all = [...total.firstForfeits, ...part.firstForfeits].sort((a, b) => a.match - b.match);
  total.firstForfeits = [1, 2].flatMap((seat) => all.find((each) => each.seat === seat) ?? []);
}

/**
 * The first seat's points less the second's. A bot that fails loses every round that is left, each
 * by the rules' largest win.
 */
function returnOf({ referee, forfeits, roundsCompleted }: BotMatch): number {
  const { rules, ending, points, score, streakHolder, streakLength, winner } = referee;
  const lead = points[1] - points[2];
  if (forfeits.length === 0 || winner === null) return lead;
  const [sign, cost] = [winner === 1 ? 1 : -1, largestWin(rules)];
  if (ending.kind === 'rounds') return lead + sign * cost * (ending.count - roundsCompleted);
  const streak = streakHolder === winner ? streakLength : 0;
  const toGo = scoreNeeded(ending) - (ending.kind === 'streak' ? streak : score[winner]);
  const roundsToGo = countsPoints(ending) ? Math.ceil(toGo / cost) : toGo;
  return sign * Math.max(1, sign * lead + cost * roundsToGo);
}

function addMatch(totals: PairingTotals, match: BotMatch, number: number): void {
  const result = returnOf(match);
  totals.matches++;
  totals.rounds += match.roundsCompleted;
  totals.sum += result;
  totals.squares += result ** 2;
  for (const { seat, cause, log } of match.forfeits) {
    totals.forfeits[seat === 1 ? 0 : 1]++;
    totals.firstForfeits.push({ seat, match: number, cause, log });
  }
}

export function taskPlayerFor(
  plan: Plan,
  botOf: (entrant: Entrant) => NamedBot,
): (task: Task) => Promise<PairingTotals> {
  const { rules, ending } = plan;
  const pairings = pairingsOf(plan);
  return async (task) => {
    const pairing = itemAt(pairings, task.pairing);
    const matchup = { rules, ending, bots: [botOf(pairing.first), botOf(pairing.second)] as const };
    const [prefix, totals] = [seedPrefix(plan, pairing), emptyTotals()];
    for (let number = task.from + 1; number <= task.from + task.count; number++) {
      const match = new BotMatch(matchup, seatRandoms(prefix + number));
      await match.play();
      addMatch(totals, match, number);
    }
    return totals;
  };
}
