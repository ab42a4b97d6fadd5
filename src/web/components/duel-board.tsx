import type { JSX } from 'preact';
import {
  describeEnd,
  describeEnding,
  describeRoundResult,
  explainRound,
  scoreUnit,
} from '../../messages/match.ts';
import { SEAT_STATUS_WORDS, type SeatStatus } from '../../messages/room.ts';
import { handsOfDuel, recordResult } from '../../record/record.ts';
import { Duel } from '../../referee/duel.ts';
import { type Ending, isSingleRound, scoreNeeded } from '../../referee/ending.ts';
import type { Side } from '../../referee/referee.ts';
import { type Hand, labelOf, type Rules } from '../../rules/rules.ts';
import { plural } from '../../text/words.ts';
import { type BoardProps, Callout, classes, HandOrFist } from './board.tsx';

const MOST_PIPS = 7;
const BADGED: readonly SeatStatus[] = ['choosing', 'sealed', 'away'];

interface DuelBoardProps extends BoardProps {
  readonly rules: Rules;
  readonly ending: Ending;
  /** In seat order. */
  readonly names: readonly string[];
  /** The viewer's seat, which is drawn on the left. */
  readonly seat: Side | null;
}

function progressOf(
  { rules, ending, score, streakHolder, streakLength }: Duel,
  side: Side,
): { have: number; need: number } {
  if (ending.kind === 'streak')
    return { have: streakHolder === side ? streakLength : 0, need: ending.count };
  // Points come several at a time and may overshoot, so they get a number in place of pips.
  const isNumber = ending.kind === 'rounds' || scoreUnit(ending, rules) === 'point';
  return { have: score[side], need: isNumber ? Infinity : scoreNeeded(ending) };
}

function Pips({ have, need }: { have: number; need: number }): JSX.Element {
  if (need > MOST_PIPS) return <span class="points">{have}</span>;
  return (
    <span class="pips" role="img" aria-label={`${have} of ${need}`}>
      {Array.from({ length: need }, (_, pip) => (
        <i key={pip} class={pip < have ? 'won' : undefined} />
      ))}
    </span>
  );
}

function headlineOf(referee: Duel, taker: Side | null, { names, seat }: DuelBoardProps): string {
  const { ending, outcome, roundsPlayed } = referee;
  if (outcome === null || isSingleRound(ending))
    return describeRoundResult(taker, ending, { seat, names });
  const voice = seat === null ? 'cheering' : 'neutral';
  return describeEnd(recordResult(referee), roundsPlayed, { seat, names, voice });
}

interface CornerProps extends Pick<DuelBoardProps, 'names' | 'statuses'> {
  readonly referee: Duel;
  readonly side: Side;
  readonly isLeft: boolean;
  readonly hand: Hand | undefined;
  readonly taker: Side | null;
}

function Corner({ referee, side, isLeft, hand, taker, names, statuses }: CornerProps): JSX.Element {
  const { rules, ending } = referee;
  const fate = hand !== undefined && taker !== null && (taker === side ? 'winner' : 'loser');
  const status = statuses?.[side - 1];
  return (
    <div class={classes('corner', isLeft ? 'left' : 'right', fate, statuses && 'badged')}>
      <div class="plate">
        <bdi>{names[side - 1]}</bdi>
        {!isSingleRound(ending) && <Pips {...progressOf(referee, side)} />}
        {status && BADGED.includes(status) && (
          <span class="badge">{SEAT_STATUS_WORDS[status]}</span>
        )}
      </div>
      <div class={hand === undefined ? 'arm resting' : 'arm revealed'}>
        <HandOrFist rules={rules} hand={hand} />
      </div>
      {hand !== undefined && <span class="tag">{labelOf(rules, hand)}</span>}
    </div>
  );
}

/** Two hands face to face, with the score above and the deciding rule below. */
export function DuelBoard(props: DuelBoardProps): JSX.Element {
  const { rules, ending, names, seat, rounds, isShaking, statuses } = props;
  const referee = new Duel(rules, ending);
  let taker: Side | null = null;
  for (const round of rounds) {
    const played = handsOfDuel(rules, round);
    if (played) taker = referee.play(...played);
  }
  const hands = isShaking ? undefined : handsOfDuel(rules, rounds.at(-1));
  const sides: Side[] = seat === 2 ? [2, 1] : [1, 2];
  const told = hands && {
    headline: headlineOf(referee, taker, props),
    detail: explainRound(rules, hands, ending),
  };
  const spoken = sides.map((side) => {
    const { have } = progressOf(referee, side);
    const score = scoreUnit(ending, rules) === 'point' ? plural(have, 'point') : have;
    const standing = isSingleRound(ending) ? '' : `, now on ${score}`;
    return hands ? `${names[side - 1]}: ${labelOf(rules, hands[side - 1] ?? 0)}${standing}. ` : '';
  });

  return (
    <section class="board" aria-label="The match">
      <div class={isShaking ? 'stage shaking' : 'stage'}>
        {sides.map((side, place) => (
          <Corner
            key={side}
            {...{ referee, side, taker, names, statuses }}
            isLeft={place === 0}
            hand={hands?.[side - 1]}
          />
        ))}
        {!isSingleRound(ending) && <p class="goal">{describeEnding(ending, rules)}</p>}
      </div>
      <Callout
        {...(props.verdict ?? told ?? { headline: 'Jan, ken, po!', detail: props.invitation })}
        isShaking={isShaking}
        spoken={spoken}
      />
    </section>
  );
}
