import type { JSX } from 'preact';
import type { Pair } from '../../../common/lists.ts';
import { judge } from '../../../referee/referee.ts';
import { resultFor, type Tally } from '../../../referee/tally.ts';
import type { Hand, Rules } from '../../../rules/rules.ts';
import { capitalise } from '../../../text/words.ts';

const ROUNDS_IN_FORM = 12;
const WORDS = { wins: 'won', losses: 'lost', draws: 'drawn' } as const;

interface ScoreboardProps {
  readonly score: Tally;
  readonly rules: Rules;
  readonly rounds: readonly Pair<Hand>[];
}

/** The totals, and how the latest rounds went. */
export function Scoreboard({ score, rules, rounds }: ScoreboardProps): JSX.Element {
  const form = rounds.slice(-ROUNDS_IN_FORM).map((hands) => resultFor(judge(rules, ...hands), 1));
  const spoken = `Latest rounds: ${form.map((result) => WORDS[result]).join(', ')}`;
  return (
    <section class="card scoreboard" aria-label="Scoreboard">
      <dl>
        {(['wins', 'losses', 'draws'] as const).map((result) => (
          <div key={result}>
            <dt>{capitalise(result)}</dt>
            <dd>{Math.max(0, score[result])}</dd>
          </div>
        ))}
      </dl>
      {form.length > 0 && (
        <p class="form" role="img" aria-label={spoken}>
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
