import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { handsOfDuel, type RoundRecord } from '../../record/record.ts';
import {
  allHands,
  beatenBy,
  beats,
  describeVictories,
  type Hand,
  labelOf,
  type Rules,
  tiedWith,
} from '../../rules/rules.ts';
import { capitalise } from '../../text/words.ts';
import { useKeys } from '../state/hooks.ts';
import { Choice } from './choices.tsx';
import { HandPicture } from './hand-art.tsx';
import { Ring } from './ring.tsx';

/** Past this, all the arrows at once are a blur, so the rules are shown for one hand at a time. */
const MOST_HANDS_IN_FULL = 7;
/** Past this, a ring has no room for pictures. */
const MOST_HANDS_IN_RING = 15;

/** What one hand of many beats, ties with and loses to, each by picture and name. */
function Matchups({ rules, hand }: { rules: Rules; hand: Hand }): JSX.Element {
  const groups = {
    Beats: beatenBy(rules, hand),
    'Ties with': tiedWith(rules, hand),
    'Loses to': allHands(rules).filter((other) => beats(rules, other, hand)),
  };
  return (
    <>
      {Object.entries(groups)
        .filter(([, hands]) => hands.length > 0)
        .map(([title, hands]) => (
          <div key={title}>
            <h3 class="hint">{title}</h3>
            <ul class="chips" aria-label={title}>
              {hands.map((other) => (
                <li key={other}>
                  <HandPicture rules={rules} hand={other} />
                  {labelOf(rules, other)}
                </li>
              ))}
            </ul>
          </div>
        ))}
    </>
  );
}

/** Who beats whom. It follows the `latest` round, until the player asks about another hand. */
export function RulesCard(props: { rules: Rules; latest?: RoundRecord | undefined }): JSX.Element {
  const { rules, latest } = props;
  const [asked, setAsked] = useState<Hand | undefined>(undefined);
  const followed = useRef<{ round?: RoundRecord; hand: Hand }>({ hand: 0 });
  const heading = useRef<HTMLHeadingElement>(null);
  useKeys((key) => {
    if (key === '?') heading.current?.focus();
    return key === '?';
  });

  const shown = handsOfDuel(rules, latest);
  if (shown && latest !== followed.current.round) {
    followed.current = { round: latest, hand: shown[beats(rules, shown[1], shown[0]) ? 1 : 0] };
    setAsked(undefined);
  }
  const hands = allHands(rules);
  const focus = hands.length > MOST_HANDS_IN_FULL ? (asked ?? followed.current.hand) : undefined;
  const isRing = hands.length <= MOST_HANDS_IN_RING;
  return (
    <section class="card rules">
      <h2 ref={heading} tabIndex={-1}>
        Who beats whom
      </h2>
      {isRing && <Ring rules={rules} focus={focus} latest={shown} />}
      {focus !== undefined && (
        <Choice
          label="Show the rules for"
          value={`${focus}`}
          options={hands.map((hand) => [`${hand}`, labelOf(rules, hand)])}
          onChoose={(hand) => setAsked(Number(hand))}
        />
      )}
      {isRing ? (
        <ul>
          {(focus === undefined ? hands : [focus]).map((hand) => (
            <li key={hand}>
              <b>{capitalise(labelOf(rules, hand))}</b> {describeVictories(rules, hand)}.
            </li>
          ))}
        </ul>
      ) : (
        <Matchups rules={rules} hand={focus ?? 0} />
      )}
    </section>
  );
}
