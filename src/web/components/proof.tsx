import type { ComponentChildren, JSX } from 'preact';
import { itemAt } from '../../common/lists.ts';
import { describeForfeit } from '../../messages/match.ts';
import { sealedPlanLine } from '../../record/plan.ts';
import { type MatchRecord, type RoundRecord, shownHands } from '../../record/record.ts';
import { sealedLine, sha256Hex, termsOf } from '../../record/seal.ts';
import { labelOf, type Rules } from '../../rules/rules.ts';

export interface LoggedRound {
  readonly record: MatchRecord;
  readonly round: RoundRecord;
  /** In its match. */
  readonly number: number;
}

const WHAT_IS_PROVED: Partial<Record<MatchRecord['mode'], string>> = {
  play: 'The computer’s seal was on screen before you chose, so it could not answer your hand.',
  online:
    'Every hand was sealed before any was shown, so nobody could choose after seeing another.',
  message: 'The challenge sealed all the challenger’s hands before the answer gave any.',
};

export function nameIn({ mode, players }: MatchRecord, seat: number): string {
  return mode === 'play' ? 'Computer' : (players[seat - 1]?.name ?? '');
}

function SealCheck(props: {
  seal: string;
  line: string;
  children: ComponentChildren;
}): JSX.Element {
  const { seal, line, children } = props;
  return (
    <dl class="proof">
      <dt>
        {children}
        <span class="badge">{sha256Hex(line) === seal ? '✓ It fits' : '✗ It does not fit'}</span>
      </dt>
      <dd>
        <code>{seal}</code>
      </dd>
      <dd>
        <code class="hint">{line}</code>
      </dd>
    </dl>
  );
}

/** Works each seal out again, here and now. */
export function Proof({
  rules,
  logged: { record, round, number },
}: {
  rules: Rules;
  logged: LoggedRound;
}): JSX.Element {
  const { id, mode, startedAt } = record;
  const terms = termsOf(rules, record.ending, record.players.length);
  const nameOf = (seat: number): string => nameIn(record, seat);
  const plan = record.plans?.[0];
  return (
    <>
      <p>
        {WHAT_IS_PROVED[mode]} A seal is the SHA-256 of the line below it, and no other hand fits
        it.
      </p>
      {plan && (
        <SealCheck
          seal={record.seal ?? ''}
          line={sealedPlanLine({ terms, startedAt, player: itemAt(record.players, 0), plan })}
        >
          <bdi>{nameOf(1)}</bdi> sealed every hand
        </SealCheck>
      )}
      {shownHands(rules, round).map(({ seat, hand }) => {
        const [seal, salt] = [round.seals?.[seat - 1], round.salts?.[seat - 1]];
        if (!seal || !salt) return null;
        const sealed = { id, terms, round: number, seat, salt, hand: rules.hands[hand] ?? '' };
        return (
          <SealCheck key={seat} seal={seal} line={sealedLine(sealed)}>
            <bdi>{nameOf(seat)}</bdi> sealed {labelOf(rules, hand)}
          </SealCheck>
        );
      })}
      {round.forfeits?.map((forfeit) => (
        <p key={forfeit.seat}>
          {describeForfeit(forfeit, nameOf(forfeit.seat))} That is{' '}
          {mode === 'message' ? 'only a claim' : 'the server’s word'}.
        </p>
      ))}
      <p class="hint">
        Your browser checked this, but a browser still trusts whoever serves the page. To check it
        yourself, download the record and run <code>janken verify</code> on it.
      </p>
    </>
  );
}
