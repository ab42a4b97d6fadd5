import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isSettled, isWaiting, type MessageMatch } from '../../../match/by-message/mailbox.ts';
import { recordOf } from '../../../match/by-message/result.ts';
import { describeWait } from '../../../messages/by-message.ts';
import { describeEnding, describeRecordEnd } from '../../../messages/match.ts';
import { titleOf } from '../../../rules/rules.ts';
import { mailbox } from '../../state/mailbox.ts';

const LISTED_AT_A_TIME = 10;

function Row({ match }: { match: MessageMatch }): JSX.Element {
  const { id, seat, rules, challenge, isClaimed } = match;
  const record = isSettled(match) && recordOf(match);
  const day = new Date(challenge.startedAt).toLocaleDateString([], { dateStyle: 'medium' });
  const against = record ? `Against ${record.players[2 - seat]?.name}. ` : '';
  return (
    <li>
      <span class="what">
        <a href={`#message/${id}`}>
          <b>
            {record
              ? against + describeRecordEnd(record)
              : describeWait(seat, challenge.player.name, isClaimed)}
          </b>
        </a>{' '}
        <span class="hint">
          {titleOf(rules)}, {describeEnding(challenge.ending, rules)}. {day}
        </span>
      </span>
    </li>
  );
}

/** Those that wait, then those that are settled, each latest first. */
export function MatchList(): JSX.Element | null {
  const [limit, setLimit] = useState(LISTED_AT_A_TIME);
  const all = mailbox.all().reverse();
  const listed = [...all.filter(isWaiting), ...all.filter(isSettled)];
  if (listed.length === 0) return null;
  return (
    <section class="card">
      <h2>Your matches</h2>
      <ul class="log">
        {listed.slice(0, limit).map((match) => (
          <Row key={match.id} match={match} />
        ))}
      </ul>
      {listed.length > limit && (
        <button type="button" class="quiet" onClick={() => setLimit(limit + LISTED_AT_A_TIME)}>
          Earlier matches
        </button>
      )}
    </section>
  );
}
