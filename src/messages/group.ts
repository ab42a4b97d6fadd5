// The words for a group's rules and rounds.

import { type RoundRecord, shownHands } from '../record/record.ts';
import { type AnyEnding, type GroupEnding, picksLoser } from '../referee/ending.ts';
import { CROWD, comparedHands } from '../referee/group.ts';
import { type Hand, hasPoints, hasTies, labelOf, type Rules, tiedWith } from '../rules/rules.ts';
import { capitalise, listWords } from '../text/words.ts';
import { describeTie } from './match.ts';
import { dropoutStatus, SEAT_STATUS_WORDS } from './room.ts';

/** The rules of a group, for its players. */
export function explainGroupRules(ending: GroupEnding, seats: number, rules: Rules): string[] {
  const mirrored = picksLoser(ending);
  const lines = mirrored
    ? [
        'Those whose hands are beaten stay in, and the last one in pays. So does the first to forfeit.',
      ]
    : ['Those whose hands beat all the others stay in, and the last one in wins.'];
  const orTie = hasTies(rules) ? ', or a tie leaves them undecided' : '';
  lines.push(`If the hands go round in a circle${orTie}, the round is played again.`);
  if (hasPoints(rules)) lines.push('Points do not count in a group.');
  if (seats > CROWD) {
    const rest = mirrored ? 'are safe' : 'drop out';
    lines.push(
      `While more than five are in, only the least-shown hands count and the rest ${rest}, ` +
        `so one scissors outlasts five rocks.`,
    );
  }
  return lines;
}

/** Why nobody drops out, given each hand that was shown once. */
function explainReplay(rules: Rules, hands: readonly Hand[]): string {
  if (hands.length === 1) return 'The hands are all the same';
  for (const hand of hands) {
    const other = tiedWith(rules, hand).find((tied) => hands.includes(tied));
    if (other === undefined) continue;
    const rest = hands.length > 2 ? ', and no hand beats all the others' : '';
    return describeTie(rules, [hand, other]) + rest;
  }
  return 'Those hands go round in a circle';
}

/** Why a group's round went as it did. */
export function explainGroupRound(rules: Rules, ending: AnyEnding, round: RoundRecord): string {
  const shown = shownHands(rules, round);
  const labels = (hands: Iterable<Hand>): string =>
    listWords(
      [...new Set(hands)].map((hand) => labelOf(rules, hand)),
      'and',
      8,
    );
  const staying = shown.filter(({ seat }) => !round.out?.includes(seat)).map(({ hand }) => hand);
  if (staying.length === shown.length)
    return `${explainReplay(rules, [...new Set(staying)])}, so again!`;
  const compared = comparedHands(shown.map(({ hand }) => hand));
  const leaving = compared.filter((hand) => !staying.includes(hand));
  const wasThinned = shown.some(({ hand }) => !compared.includes(hand));
  const crowd = wasThinned
    ? `With more than ${CROWD} in, only the least shown count: ${labels(compared)}.`
    : '';
  const [winners, losers] = picksLoser(ending) ? [leaving, staying] : [staying, leaving];
  return `${crowd} ${leaving.length > 0 ? `${capitalise(labels(winners))} over ${labels(losers)}.` : ''}`.trim();
}

/** Those who leave the match in a round: "Out: Ann and Bo". */
export function describeDropouts(
  ending: AnyEnding,
  names: readonly string[],
  limit?: number,
): string {
  return `${SEAT_STATUS_WORDS[dropoutStatus(ending)]}: ${listWords(names, 'and', limit)}`;
}
