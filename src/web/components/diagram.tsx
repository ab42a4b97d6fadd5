import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  allHands,
  beatenBy,
  beats,
  describeVictories,
  type Hand,
  hasTies,
  labelOf,
  type Rules,
  tiedWith,
} from '../../rules/rules.ts';
import { capitalise } from '../../text/words.ts';
import { useKeys } from '../state/hooks.ts';
import { classes } from './board.tsx';
import { HandPicture } from './hand-art.tsx';

const SIZE = 260;
/** Past this, all the arrows at once are a blur, so they are shown for one hand at a time. */
const MOST_HANDS_IN_FULL = 7;
const MOST_HANDS_PICTURED = 15;

/**
 * Who beats whom: a ring of hands, with an arrow from each winner and a dashed line for each tie.
 * `latest` is the last round's.
 */
export function Diagram({
  rules,
  latest,
}: {
  rules: Rules;
  latest?: readonly Hand[] | undefined;
}): JSX.Element {
  const [asked, setAsked] = useState<Hand | undefined>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  useKeys((key) => {
    if (key === '?') heading.current?.focus();
    return key === '?';
  });

  const hands = allHands(rules);
  const isFull = hands.length <= MOST_HANDS_IN_FULL;
  const latestWinner = latest?.find((hand) => latest.every((other) => !beats(rules, other, hand)));
  const told = isFull ? hands : [Math.min(asked ?? latestWinner ?? 0, hands.length - 1)];
  const legend = hasTies(rules) ? ', and a dashed line between those that tie' : '';
  // A tie is drawn from one end only, or its dashes would fill each other's gaps.
  const targetsOf = (hand: Hand): Hand[] => [
    ...beatenBy(rules, hand),
    ...tiedWith(rules, hand).filter((other) => !isFull || other > hand),
  ];
  const radius = Math.min(hands.length > 3 ? 31 : 38, 290 / hands.length);
  const placeOf = (hand: Hand): [number, number] => {
    const [angle, reach] = [(2 * Math.PI * hand) / hands.length, SIZE / 2 - radius - 3];
    return [SIZE / 2 + reach * Math.sin(angle), SIZE / 2 - reach * Math.cos(angle)];
  };

  function arrow(winner: Hand, loser: Hand): JSX.Element {
    const isTie = !beats(rules, winner, loser);
    const isLatest = latest?.includes(winner) && latest.includes(loser);
    const [[x, y], [toX, toY]] = [placeOf(winner), placeOf(loser)];
    const tip = Math.hypot(toX - x, toY - y) - radius - 4;
    const head = Math.min(9, radius);
    return (
      <path
        key={`${winner} ${loser}`}
        class={classes('arrow', isTie && 'tie', isLatest && 'deciding')}
        d={`M${radius} 0H${tip}${isTie ? '' : `l${-head} ${-head / 2}v${head}L${tip} 0`}`}
        transform={`translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`}
      />
    );
  }

  return (
    <section class="card rules">
      <h2 ref={heading} tabIndex={-1}>
        Who beats whom
      </h2>
      <svg
        class={isFull ? 'diagram' : 'diagram fine'}
        viewBox={`0 0 ${SIZE} ${hands.length === 3 ? SIZE - 44 : SIZE}`}
        role="img"
        aria-label={`The hands in a ring, with an arrow from each to those it beats${legend}`}
      >
        {told.flatMap((winner) => targetsOf(winner).map((loser) => arrow(winner, loser)))}
        {hands.map((hand) => {
          const [x, y] = placeOf(hand);
          const isTarget = !isFull && beats(rules, told[0] ?? 0, hand);
          return (
            <g key={hand}>
              <circle class={isTarget ? 'node beaten' : 'node'} cx={x} cy={y} r={radius} />
              {hands.length <= MOST_HANDS_PICTURED && (
                <HandPicture
                  rules={rules}
                  hand={hand}
                  x={x - radius * 0.8}
                  y={y - radius * 0.85}
                  width={radius * 1.6}
                  height={radius * 1.6}
                />
              )}
            </g>
          );
        })}
      </svg>
      {!isFull && (
        <label class="field">
          Show the rules for
          <select value={told[0]} onChange={(event) => setAsked(Number(event.currentTarget.value))}>
            {hands.map((hand) => (
              <option key={hand} value={hand}>
                {labelOf(rules, hand)}
              </option>
            ))}
          </select>
        </label>
      )}
      <ul>
        {told.map((hand) => (
          <li key={hand}>
            <b>{capitalise(labelOf(rules, hand))}</b> {describeVictories(rules, hand)}.
          </li>
        ))}
      </ul>
    </section>
  );
}
