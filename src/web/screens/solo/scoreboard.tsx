import type { JSX } from 'preact';
import type { Tally } from '../../../referee/tally.ts';
import { capitalise } from '../../../text/words.ts';
import { readProfile } from '../../state/profile.ts';
import { latestResults } from '../../state/solo-score.ts';

const ROUNDS_IN_FORM = 8;
const WORDS = { wins: 'won', losses: 'lost', draws: 'drawn' } as const;

/** The totals, and how the latest rounds went. The last `hidden` are still being revealed. */
export function Scoreboard({ hidden }: { hidden: number }): JSX.Element {
  const [totals, results] = [readProfile(), latestResults()];
  const [seen, unseen] = [
    results.slice(0, results.length - hidden),
    results.slice(results.length - hidden),
  ];
  const totalOf = (result: keyof Tally): number =>
    totals[result] - unseen.filter((each) => each === result).length;
  const form = seen.slice(-ROUNDS_IN_FORM);
  const spoken = `Latest rounds: ${form.map((result) => WORDS[result]).join(', ')}`;
  return (
    <section class="card scoreboard" aria-label="Scoreboard">
      <dl>
        {(['wins', 'losses', 'draws'] as const).map((result) => (
          <div key={result}>
            <dt>{capitalise(result)}</dt>
            <dd>{totalOf(result)}</dd>
          </div>
        ))}
      </dl>
      {form.length > 0 && (
        <p class="form" role="img" aria-label={spoken}>
          <span class="hint">Rounds</span>
          {form.map((result, place) => (
            <i key={place} class={result}>
              {capitalise(result)[0]}
            </i>
          ))}
        </p>
      )}
    </section>
  );
}
