// The words for a group's rules and rounds.

import { type RoundRecord, shownHands } from '../record/record.ts';
import { type AnyEnding, type GroupEnding, picksLoser } from '../referee/ending.ts';
import { CROWD, comparedHands } from '../referee/group.ts';
import { type Hand, labelOf, type Rules } from '../rules/rules.ts';
import { capitalise, listWords } from '../text/words.ts';
import { dropoutStatus, SEAT_STATUS_WORDS } from './room.ts';

/** The rules of a group, for its players. */
export function explainGroupRules(ending: GroupEnding, seats: number): string[] {
  const mirrored = picksLoser(ending);
  const lines = mirrored
    ? [
        'Those whose hands are beaten stay in, and the last one in pays. So does the first to forfeit.',
      ]
    : ['Those whose hands beat all the others stay in, and the last one in wins.'];
  lines.push('If the hands go round in a circle, the round is played again.');
  if (seats > CROWD) {
    const rest = mirrored ? 'are safe' : 'drop out';
    lines.push(
      `While more than five are in, only the least-shown hands count and the rest ${rest}, ` +
        `so one scissors outlasts five rocks.`,
    );
  }
  return lines;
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
  if (staying.length === shown.length) {
    return new Set(staying).size === 1
      ? 'The hands are all the same, so again!'
      : 'Those hands go round in a circle, so again!';
  }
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
