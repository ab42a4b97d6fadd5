import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { explainGroupRound } from '../../../messages/group.ts';
import {
  describeForfeit,
  describeRecordEnd,
  describeRoundNumber,
} from '../../../messages/match.ts';
import {
  CLOCK_STOPPED,
  COMPARE_FINGERPRINT,
  DISPUTE,
  describeScore,
  describeWait,
} from '../../../messages/room.ts';
import type { AuditedMatch } from '../../../online/client/audited-match.ts';
import type { RoomClient } from '../../../online/client/client.ts';
import { roundStatus, seatStatuses, secondsLeft } from '../../../online/client/status.ts';
import { listWords } from '../../../text/words.ts';
import { AgainButton } from '../../components/again-button.tsx';
import type { Words } from '../../components/board.tsx';
import { DuelBoard } from '../../components/duel-board.tsx';
import { Picker } from '../../components/picker.tsx';
import { type Reveal, useRedraw, useSettled } from '../../state/hooks.ts';
import type { RoomSession } from '../../state/room-session.ts';
import { GroupBoard } from './group-board.tsx';

const HURRY_SECONDS = 10;

function Countdown({ client }: { client: RoomClient }): JSX.Element {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = secondsLeft(client) ?? 0;
  const isUrgent = seconds <= HURRY_SECONDS;
  return (
    <>
      <span role="timer" class={isUrgent ? 'badge clock urgent' : 'badge clock'}>
        {seconds} s
      </span>
      <span role="alert" class="unseen">
        {isUrgent && client.match?.needsHand && 'Time is nearly up.'}
      </span>
    </>
  );
}

function Aftermath({
  session,
  fingerprint,
}: {
  session: RoomSession;
  fingerprint: string | undefined;
}): JSX.Element {
  const { client } = session.connection;
  const others = client.members.filter(({ id }) => id !== client.you);
  const eager = others.filter(({ ready }) => ready).map(({ name }) => name);
  const canAsk = !client.wantsMatch && !session.failure;
  const company =
    others.length === 0
      ? 'Everyone else has left.'
      : eager.length > 0 && `Ready for a rematch: ${listWords(eager, 'and', 3)}.`;
  return (
    <section class="card aftermath" aria-label="After the match">
      {!session.failure && (
        <AgainButton
          label={client.wantsMatch ? 'Waiting for a rematch…' : 'Rematch'}
          isOffered={canAsk}
          takesFocus
          onAgain={() => client.askForRematch()}
        />
      )}
      <p role="status">{client.isSynced && company}</p>
      <p>
        <b>{describeScore(client.score, client.settings.ending)}</b>
      </p>
      <p class="hint">
        Fingerprint <code>{fingerprint}</code>
        <br />
        {COMPARE_FINGERPRINT}
      </p>
    </section>
  );
}

interface RoomMatchProps {
  readonly session: RoomSession;
  readonly match: AuditedMatch;
  readonly reveal: Reveal;
}

/** The board, and any forfeit that it does not tell of itself. */
function MatchBoard({ session, match, reveal: { shown, isShaking } }: RoomMatchProps): JSX.Element {
  const { members, settings } = session.connection.client;
  const { rules, ending } = settings;
  const { seat, players } = match.head;
  const hidden = session.roundsHeard - shown;
  const rounds = match.roundsBefore(hidden);
  const last = rounds.at(-1);
  const forfeits = last?.forfeits
    ?.map((each) => describeForfeit(each, match.nameOf(each.seat)))
    .join(' ');
  const isForfeit = match.referee.outcome === 'forfeit';

  function verdict(): Words | undefined {
    if (!match.isOver || isShaking || !last) return undefined;
    const headline = describeRecordEnd(match.record());
    if (isForfeit) return { headline, detail: forfeits ?? '' };
    return ending.kind === 'elimination'
      ? { headline, detail: explainGroupRound(rules, ending, last) }
      : undefined;
  }

  const board = {
    rounds,
    isShaking,
    // With the server out of reach, nobody knows who is choosing.
    statuses: seatStatuses(match, members, hidden, session.isInTouch),
    verdict: verdict(),
    invitation: seat ? 'Nobody sees a hand until all are sealed.' : 'You are watching.',
  };
  const names = players.map(({ name }, index) => (index + 1 === seat ? 'You' : name));
  const notice =
    forfeits && `${isForfeit ? '' : forfeits} ${session.isDisputed ? DISPUTE : ''}`.trim();
  return (
    <>
      {ending.kind === 'elimination' ? (
        <GroupBoard match={match} {...board} />
      ) : (
        <DuelBoard
          {...{ rules, ending, names }}
          seat={seat === 2 ? 2 : 1}
          hasMovedOn={!match.isOver && hidden === 0 && !match.needsHand}
          {...board}
        />
      )}
      {!isShaking && notice && (
        <p class="notice" role="alert">
          {notice}
        </p>
      )}
    </>
  );
}

/** What the round waits for, and how long it will. */
function Task(props: { client: RoomClient; match: AuditedMatch; isShaking: boolean }): JSX.Element {
  const { client, match, isShaking } = props;
  const { ending } = client.settings;
  const round = match.referee.roundsPlayed + 1;
  const isNumbered = ending.kind === 'rounds' ? ending.count > 1 : round > 1;
  const task = match.needsHand
    ? `${isNumbered ? `${describeRoundNumber(round, ending)}. ` : ''}Pick your hand.`
    : `${describeWait(roundStatus(match, client.members))}…`;
  return (
    <>
      <p class="row task">
        <span role="status">{!isShaking && task}</span>
        {client.deadline !== null && client.isSynced && !isShaking && <Countdown client={client} />}
      </p>
      {client.isClockStopped && (
        <p class="hint" role="status">
          {CLOCK_STOPPED}
        </p>
      )}
    </>
  );
}

/** A room's match: the board, and under it whatever there is to do. */
export function RoomMatch(props: RoomMatchProps): JSX.Element {
  const { session, match, reveal } = props;
  const { client } = session.connection;
  const { rules } = client.settings;
  const { seat } = match.head;
  const hasSettled = useSettled(match.head.id);
  const hasEnded = match.isOver && !reveal.isShaking;
  const isPlaying = !hasEnded && !session.failure;
  const rounds = match.roundsBefore(session.roundsHeard - reveal.shown);
  const holdsHand = seat !== null && !rounds.some(({ out }) => out?.includes(seat));
  // A hand that is picked with the server gone might never be played.
  const isOpen = match.needsHand && session.isInTouch && !reveal.isBusy && hasSettled;
  return (
    <div class="table">
      <div class="controls">
        <MatchBoard {...props} />
      </div>
      <div class="controls">
        {isPlaying && session.isInTouch && (
          <Task client={client} match={match} isShaking={reveal.isShaking} />
        )}
        {isPlaying && holdsHand && (
          <Picker
            rules={rules}
            isOpen={isOpen}
            chosen={match.secret ? rules.hands.indexOf(match.secret.hand) : undefined}
            onPick={(hand) => client.choose(hand)}
          />
        )}
        {hasEnded && !reveal.isBusy && (
          <Aftermath session={session} fingerprint={match.record().fingerprint} />
        )}
      </div>
    </div>
  );
}
