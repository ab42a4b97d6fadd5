import type { JSX } from 'preact';
import { describeDropouts, explainGroupRound } from '../../../messages/group.ts';
import { SEAT_STATUS_WORDS, type SeatStatus } from '../../../messages/room.ts';
import type { AuditedMatch } from '../../../online/client/audited-match.ts';
import { shownHands } from '../../../record/record.ts';
import { labelOf } from '../../../rules/rules.ts';
import { type BoardProps, Callout, classes, HandOrFist } from '../../components/board.tsx';
import { type CueName, useSounds } from '../../state/sound.ts';

const CUES: Partial<Record<SeatStatus, CueName>> = {
  winner: 'triumph',
  pays: 'defeat',
  safe: 'wins',
  out: 'losses',
};
const GONE: readonly SeatStatus[] = ['out', 'safe', 'forfeited'];

/** Everyone's latest hand, and who has dropped out. */
export function GroupBoard(props: BoardProps & { match: AuditedMatch }): JSX.Element {
  const { match, rounds, isShaking, statuses = [], verdict, invitation } = props;
  const { rules, ending } = match.referee;
  const own = match.head.seat;
  const last = rounds.at(-1);
  const handOf = new Map(
    rounds.flatMap((round) => shownHands(rules, round)).map(({ seat, hand }) => [seat, hand]),
  );
  const dropouts = last?.out?.map((seat) => (seat === own ? 'you' : match.nameOf(seat))) ?? [];
  const told = last && {
    headline:
      dropouts.length > 0 ? `${describeDropouts(ending, dropouts, 4)}.` : 'Nobody drops out.',
    detail: explainGroupRound(rules, ending, last),
  };

  const ownStatus = own === null ? undefined : statuses[own - 1];
  useSounds(isShaking, CUES[ownStatus ?? 'in'] ?? 'draws', own !== null);

  function player(status: SeatStatus, seat: number): JSX.Element {
    const isGone = GONE.includes(status);
    const isPicked = status === 'winner' || status === 'pays';
    const hand = isShaking && !isGone ? undefined : handOf.get(seat);
    return (
      <li
        key={seat}
        class={classes(isGone ? 'out' : 'in', isPicked && 'picked', seat === own && 'own')}
      >
        <div class="arm">
          <HandOrFist rules={rules} hand={hand} />
        </div>
        <bdi>{seat === own ? 'You' : match.nameOf(seat)}</bdi>
        <span class="held">{hand === undefined ? '\u00a0' : labelOf(rules, hand)}</span>
        <span class="badge">{SEAT_STATUS_WORDS[status]}</span>
      </li>
    );
  }

  return (
    <section class="board" aria-label="The match">
      <ul class={classes('crowd', isShaking && 'shaking', statuses.length > 6 && 'large')}>
        {statuses.map((status, index) => player(status, index + 1))}
      </ul>
      <Callout
        {...(verdict ?? told ?? { headline: 'Jan, ken, po!', detail: invitation })}
        isShaking={isShaking}
        spoken={last && `After round ${rounds.length}.`}
      />
    </section>
  );
}
