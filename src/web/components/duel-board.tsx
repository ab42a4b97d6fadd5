import type { ComponentChildren, JSX } from 'preact';
import { shownHands } from '../../messages/room.ts';
import type { RoundRecord } from '../../record/record.ts';
import { describeEnding, type Ending, isSingleRound, winsNeeded } from '../../referee/ending.ts';
import { Duel, type Side } from '../../referee/referee.ts';
import { decidingRule, type Hand, labelOf, type Rules } from '../../rules/rules.ts';
import { HandArt, HandPicture } from './hand-art.tsx';

const MOST_PIPS = 7;

export interface DuelBoardProps {
  readonly rules: Rules;
  readonly ending: Ending;
  /** In seat order. */
  readonly names: readonly string[];
  /** The viewer's seat, which is drawn on the left. */
  readonly seat: Side | null;
  /** The rounds that may be seen. */
  readonly rounds: readonly RoundRecord[];
  readonly isShaking: boolean;
  /** Words under each seat's name. */
  readonly badges?: readonly (string | undefined)[];
  /** Words to stand in for the last round's, such as a forfeit's. */
  readonly verdict?: { headline: string; detail: string } | undefined;
  readonly invitation: string;
}

export function handsOfDuel(
  rules: Rules,
  round: RoundRecord | undefined,
): [Hand, Hand] | undefined {
  const [first, second] = round ? shownHands(rules, round) : [];
  return first && second ? [first.hand, second.hand] : undefined;
}

/** The words for a round. A screen reader hears each change of them, along with `spoken`. */
export function Callout(props: {
  headline: string;
  detail: string;
  isShaking: boolean;
  spoken?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="callout">
      {props.isShaking && (
        <p class="headline chant" aria-hidden="true">
          <span>Jan,</span> <span>ken,</span> <span>po!</span>
        </p>
      )}
      <div role="status">
        {!props.isShaking && (
          <>
            <p class="headline">{props.headline}</p>
            <p>{props.detail}</p>
            <p class="unseen">{props.spoken}</p>
          </>
        )}
      </div>
    </div>
  );
}

function progressOf(
  { ending, wins, streakHolder, streakLength }: Duel,
  side: Side,
): { have: number; need: number } {
  if (ending.kind === 'streak')
    return { have: streakHolder === side ? streakLength : 0, need: ending.count };
  return {
    have: wins[side],
    need: ending.kind === 'rounds' ? Number.POSITIVE_INFINITY : winsNeeded(ending),
  };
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
  if (referee.outcome === 'capped') return 'No winner: that was the round cap.';
  const isOver = referee.outcome !== null;
  const winner = isOver ? referee.winner : taker;
  const what = isSingleRound(referee.ending) ? '' : isOver ? ' the match' : ' the round';
  if (winner === null) return isOver && what ? 'The match is drawn.' : 'A draw.';
  return winner === seat
    ? `You win${what}!`
    : `${names[winner - 1]} wins${what}${seat === null && isOver ? '!' : '.'}`;
}

/** Two hands face to face, with the score above and the deciding rule below. */
export function DuelBoard(props: DuelBoardProps): JSX.Element {
  const { rules, ending, names, seat, rounds, isShaking, badges } = props;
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
    detail:
      taker === null ? `Both chose ${labelOf(rules, hands[0])}.` : decidingRule(rules, ...hands),
  };
  const spoken = sides.map((side) => {
    const standing = isSingleRound(ending) ? '' : `, now on ${progressOf(referee, side).have}`;
    return hands ? `${names[side - 1]}: ${labelOf(rules, hands[side - 1] ?? 0)}${standing}. ` : '';
  });

  return (
    <section class="board" aria-label="The match">
      <div class={isShaking ? 'stage shaking' : 'stage'}>
        {sides.map((side, place) => {
          const hand = hands?.[side - 1];
          const fate =
            hand === undefined || taker === null ? '' : taker === side ? 'winner' : 'loser';
          return (
            <div
              key={side}
              class={`corner ${place === 0 ? 'left' : 'right'} ${fate}${badges ? ' badged' : ''}`}
            >
              <div class="plate">
                <bdi>{names[side - 1]}</bdi>
                {!isSingleRound(ending) && <Pips {...progressOf(referee, side)} />}
                {badges?.[side - 1] && <span class="badge">{badges[side - 1]}</span>}
              </div>
              <div class={hand === undefined ? 'arm resting' : 'arm revealed'}>
                {hand === undefined ? (
                  <HandArt name="rock" />
                ) : (
                  <HandPicture rules={rules} hand={hand} />
                )}
              </div>
              {hand !== undefined && <span class="tag">{labelOf(rules, hand)}</span>}
            </div>
          );
        })}
        {!isSingleRound(ending) && <p class="goal">{describeEnding(ending)}</p>}
      </div>
      <Callout
        {...(props.verdict ?? told ?? { headline: 'Jan, ken, po!', detail: props.invitation })}
        isShaking={isShaking}
        spoken={spoken}
      />
    </section>
  );
}
