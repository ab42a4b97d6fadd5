import type { JSX } from 'preact';
import { explainGroupRound, shownHands } from '../../messages/room.ts';
import type { AuditedMatch } from '../../online/client/audited-match.ts';
import type { RoundRecord } from '../../record/record.ts';
import { picksLoser } from '../../referee/ending.ts';
import { labelOf } from '../../rules/rules.ts';
import { listWords } from '../../text/words.ts';
import { Callout, type DuelBoardProps } from './duel-board.tsx';
import { HandArt, HandPicture } from './hand-art.tsx';

interface GroupBoardProps
  extends Pick<DuelBoardProps, 'isShaking' | 'badges' | 'verdict' | 'invitation'> {
  readonly match: AuditedMatch;
  readonly rounds: readonly RoundRecord[];
}

/** Everyone's latest hand, and who has dropped out. */
export function GroupBoard({
  match,
  rounds,
  isShaking,
  badges,
  verdict,
  invitation,
}: GroupBoardProps): JSX.Element {
  const { rules, ending, winner, loser } = match.referee;
  const { players, seat: own } = match.head;
  const last = rounds.at(-1);
  const gone = picksLoser(ending) ? 'Safe' : 'Out';
  const outNow = last?.out ?? [];
  const outAtAll = rounds.flatMap(({ out }) => out ?? []);
  const forfeiters = rounds.flatMap(({ forfeits = [] }) => forfeits.map(({ seat }) => seat));
  const handOf = new Map(
    rounds.flatMap((round) =>
      shownHands(rules, round).map(({ seat, hand }) => [seat, hand] as const),
    ),
  );
  const names = listWords(
    outNow.map((seat) => (seat === own ? 'you' : match.nameOf(seat))),
    'and',
    4,
  );
  const told = last && {
    headline: outNow.length > 0 ? `${gone}: ${names}.` : 'Nobody drops out.',
    detail: explainGroupRound(rules, ending, last),
  };
  const picked = verdict ? (loser ?? winner) : null;

  return (
    <section class="board" aria-label="The match">
      <ul class={`crowd${isShaking ? ' shaking' : ''}${players.length > 6 ? ' large' : ''}`}>
        {players.map(({ name }, index) => {
          const seat = index + 1;
          const isOut = outAtAll.includes(seat);
          const hand = isShaking && !isOut ? undefined : handOf.get(seat);
          const status =
            seat === picked
              ? loser
                ? 'Pays'
                : 'Winner'
              : isOut
                ? forfeiters.includes(seat)
                  ? 'Forfeit'
                  : gone
                : (badges?.[index] ?? 'In');
          return (
            <li
              key={name}
              class={`${isOut ? 'out' : 'in'}${seat === picked ? ' picked' : ''}${seat === own ? ' own' : ''}`}
            >
              <div class="arm">
                {hand === undefined ? (
                  <HandArt name="rock" />
                ) : (
                  <HandPicture rules={rules} hand={hand} />
                )}
              </div>
              <bdi>{seat === own ? 'You' : name}</bdi>
              <span class="held">{hand === undefined ? '\u00a0' : labelOf(rules, hand)}</span>
              <span class="badge">{status}</span>
            </li>
          );
        })}
      </ul>
      <Callout
        {...(verdict ?? told ?? { headline: 'Jan, ken, po!', detail: invitation })}
        isShaking={isShaking}
        spoken={last && `After round ${rounds.length}.`}
      />
    </section>
  );
}
