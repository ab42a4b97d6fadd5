import { withFingerprint } from '../../record/fingerprint.ts';
import { plannedHand } from '../../record/plan.ts';
import {
  type MatchRecord,
  type RoundRecord,
  recordHead,
  recordResult,
} from '../../record/record.ts';
import { termsOf } from '../../record/seal.ts';
import { Duel } from '../../referee/duel.ts';
import { nameOf } from '../../rules/rules.ts';
import { withUniqueNames } from '../../text/names.ts';
import type { MessageMatch } from './mailbox.ts';

/** The match played out from both plans, or else the friend's claim, or null while it waits. */
export function recordOf(match: MessageMatch): MatchRecord | null {
  const { id, seat, rules, challenge, answer, plan, bot = null, isClaimed } = match;
  if (!answer || !(plan || isClaimed)) return null;
  const { ending, seal, startedAt } = challenge;
  const referee = new Duel(rules, ending);
  const rounds: RoundRecord[] = [];
  while (plan && referee.outcome === null) {
    const first = plannedHand(plan, rounds.length + 1, rules);
    const second = plannedHand(answer.plan, rounds.length + 1, rules);
    const hands = [nameOf(rules, first), nameOf(rules, second)];
    rounds.push({ hands, winner: referee.play(first, second) });
  }
  if (!plan) {
    referee.rule([null, null], [1]);
    rounds.push({ hands: [null, null], forfeits: [{ seat: 1, reason: 'no-reveal' }] });
  }
  const players = withUniqueNames([
    { name: challenge.name, bot },
    { name: answer.name, bot: answer.bot },
  ]);
  const head = recordHead(
    { mode: 'message', rules, ending, players, seat },
    id,
    new Date(startedAt),
  );
  return withFingerprint(
    { ...head, seal, plans: [plan ?? null, answer.plan], rounds, ...recordResult(referee) },
    termsOf(rules, ending, 2),
  );
}
