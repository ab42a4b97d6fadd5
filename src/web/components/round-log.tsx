import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeDropouts } from '../../messages/group.ts';
import { describeWorth } from '../../messages/match.ts';
import { withFingerprint } from '../../record/fingerprint.ts';
import { handsOfDuel, type MatchRecord, shownHands } from '../../record/record.ts';
import { termsOf } from '../../record/seal.ts';
import { labelOf, type Rules } from '../../rules/rules.ts';
import { listWords } from '../../text/words.ts';
import { Dialog } from './dialog.tsx';
import { type LoggedRound, nameIn, Proof } from './proof.tsx';

const ROUNDS_AT_FIRST = 5;

function download(rules: Rules, records: readonly MatchRecord[]): void {
  // A match that is still going on has no fingerprint yet.
  const whole = records.map((record) =>
    withFingerprint(record, termsOf(rules, record.ending, record.players.length)),
  );
  const lines = whole.map((record) => `${JSON.stringify(record)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: 'application/jsonl' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `janken-${records.at(-1)?.id}.jsonl`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function summarise(rules: Rules, { record, round }: LoggedRound): [string, string] {
  const name = (seat: number): string => (seat === record.seat ? 'you' : nameIn(record, seat));
  const shown = shownHands(rules, round).sort(
    (a, b) => Number(b.seat === record.seat) - Number(a.seat === record.seat),
  );
  const labels = shown.map(({ hand }) => labelOf(rules, hand));
  const hands =
    record.players.length === 2 ? labels.join(' v ') : listWords([...new Set(labels)], 'and', 3);
  const [forfeiters, dropouts] = [
    round.forfeits?.map(({ seat }) => name(seat)),
    round.out?.map(name),
  ];
  if (forfeiters) return [hands, `Forfeit: ${listWords(forfeiters, 'and', 2)}`];
  if (dropouts)
    return [
      hands,
      dropouts.length > 0 ? describeDropouts(record.ending, dropouts, 2) : 'Played again',
    ];
  if (!round.winner) return [hands, 'Draw'];
  const pair = handsOfDuel(rules, round);
  const worth = pair ? describeWorth(rules, record.ending, pair) : '';
  return [hands, `${round.winner === record.seat ? 'You' : name(round.winner)} won${worth}`];
}

/** The rounds so far, latest first, with their proofs. The last `hidden` are being revealed. */
export function RoundLog({
  rules,
  records,
  hidden,
}: {
  rules: Rules;
  records: readonly MatchRecord[];
  hidden: number;
}): JSX.Element | null {
  const [opened, setOpened] = useState<LoggedRound | null>(null);
  const [limit, setLimit] = useState(ROUNDS_AT_FIRST);
  const all = records.flatMap((record) =>
    record.rounds.map((round, index) => ({ record, round, number: index + 1 })),
  );
  const seen = all.slice(0, all.length - hidden);
  if (seen.length === 0) return null;
  const downloadButton = (
    <button type="button" class="quiet" onClick={() => download(rules, records)}>
      Download record
    </button>
  );
  return (
    <section class="card">
      <div class="row spread">
        <h2>Rounds</h2>
        {downloadButton}
      </div>
      <ol class="log" reversed>
        {seen
          .slice(-limit)
          .reverse()
          .map((logged, age) => {
            const [hands, result] = summarise(rules, logged);
            const mark = logged.round.forfeits ? 'Details' : 'Fair';
            return (
              <li key={`${logged.record.id} ${logged.number}`}>
                <span class="number">{seen.length - age}</span>
                <span class="what">
                  <b>{result}</b> <span class="hint">{hands && `(${hands})`}</span>
                </span>
                <button
                  type="button"
                  class="fair"
                  aria-label={`${mark}: round ${seen.length - age}`}
                  onClick={() => setOpened(logged)}
                >
                  {logged.round.forfeits ? mark : `✓ ${mark}`}
                </button>
              </li>
            );
          })}
      </ol>
      {seen.length > limit && (
        <button type="button" class="quiet" onClick={() => setLimit(limit + 25)}>
          Earlier rounds
        </button>
      )}
      {opened && (
        <Dialog title="What the seals prove" closeLabel="Close" onClose={() => setOpened(null)}>
          <Proof rules={rules} logged={opened} />
          {downloadButton}
        </Dialog>
      )}
    </section>
  );
}
