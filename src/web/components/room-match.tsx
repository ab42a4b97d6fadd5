import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  DISPUTE,
  describeEnd,
  describeScore,
  explainGroupRound,
  unsealedNames,
} from '../../messages/room.ts';
import type { AuditedMatch } from '../../online/client/audited-match.ts';
import { describeForfeit } from '../../referee/forfeit.ts';
import { listWords } from '../../text/words.ts';
import { type Reveal, useKeys, useRedraw, useSettled } from '../state/hooks.ts';
import type { RoomSession } from '../state/room-session.ts';
import { DuelBoard } from './duel-board.tsx';
import { GroupBoard } from './group-board.tsx';
import { Picker } from './picker.tsx';

const HURRY_SECONDS = 10;

function Countdown({ deadline, isOurs }: { deadline: number; isOurs: boolean }): JSX.Element {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const isUrgent = seconds <= HURRY_SECONDS;
  return (
    <>
      <span role="timer" class={isUrgent ? 'badge clock urgent' : 'badge clock'}>
        {seconds} s
      </span>
      <span role="alert" class="unseen">
        {isUrgent && isOurs && 'Time is nearly up.'}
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
  useKeys((key) => {
    if (key === 'y' || key === 'enter') client.askForRematch();
    return canAsk && (key === 'y' || key === 'enter');
  });
  const company =
    others.length === 0
      ? 'Everyone else has left.'
      : eager.length > 0 && `Ready for a rematch: ${listWords(eager, 'and', 3)}.`;
  return (
    <section class="card aftermath" aria-label="After the match">
      {!session.failure && (
        <button
          type="button"
          class="primary"
          aria-disabled={!canAsk}
          aria-keyshortcuts="y"
          onClick={() => client.askForRematch()}
        >
          {client.wantsMatch ? 'Waiting for a rematch…' : 'Rematch'}
        </button>
      )}
      <p role="status">{client.isSynced && company}</p>
      <p>
        <b>{describeScore(session.score, client.settings.ending)}</b>
      </p>
      <p class="hint">
        Fingerprint <code>{fingerprint}</code>
        <br />
        Compare it: every screen should show the same.
      </p>
    </section>
  );
}

/** A room's match: the board, and under it whatever there is to do. */
export function RoomMatch({
  session,
  match,
  reveal,
}: {
  session: RoomSession;
  match: AuditedMatch;
  reveal: Reveal;
}): JSX.Element {
  const { client } = session.connection;
  const { rules, ending } = client.settings;
  const { isShaking, isBusy } = reveal;
  const hasSettled = useSettled(match.head.id);
  const { seat, players } = match.head;
  const rounds = match.rounds.slice(
    0,
    Math.max(0, match.rounds.length - (session.roundsHeard - reveal.shown)),
  );
  const last = rounds.at(-1);
  const record = match.isOver && !isShaking ? match.record() : undefined;
  const forfeits = last?.forfeits
    ?.map((forfeit) => describeForfeit(forfeit, match.nameOf(forfeit.seat)))
    .join(' ');
  const isGroup = ending.kind === 'elimination';
  const isForfeit = record?.outcome === 'forfeit';

  const badges = players.map((_, index) => {
    if (match.isOver || isShaking) return undefined;
    if (match.sealedSeats.includes(index + 1) || (index + 1 === seat && match.secret))
      return '✓ Sealed';
    return client.members.find(({ id }) => id === match.members[index])?.connected === false
      ? 'Away'
      : 'Choosing…';
  });
  const verdict =
    record && last && (isGroup || isForfeit)
      ? {
          headline: describeEnd(record),
          detail: isForfeit ? (forfeits ?? '') : explainGroupRound(rules, ending, last),
        }
      : undefined;
  const board = {
    rounds,
    isShaking,
    badges,
    verdict,
    invitation: seat ? 'Nobody sees a hand until all are sealed.' : 'You are watching.',
  };
  const waitingFor = listWords(unsealedNames(match), 'and', 2) || 'the hands';
  const task = match.needsHand
    ? 'Pick your hand.'
    : `${match.isIn ? 'Sealed' : 'Watching'}. Waiting for ${waitingFor}…`;
  const isPlaying = !record && !session.failure;

  return (
    <>
      {isGroup ? (
        <GroupBoard match={match} {...board} />
      ) : (
        <DuelBoard
          rules={rules}
          ending={ending}
          names={players.map(({ name }, index) => (index + 1 === seat ? 'You' : name))}
          seat={seat === 2 ? 2 : 1}
          {...board}
        />
      )}
      {!isShaking && ((forfeits && !isForfeit) || (session.isDisputed && forfeits)) && (
        <p class="notice" role="alert">
          {isForfeit ? '' : forfeits} {session.isDisputed && DISPUTE}
        </p>
      )}
      {isPlaying && (
        <p class="row task">
          <span role="status">{!isShaking && task}</span>
          {client.deadline !== null && client.isSynced && !isShaking && (
            <Countdown deadline={client.deadline} isOurs={match.needsHand} />
          )}
        </p>
      )}
      {isPlaying && seat !== null && !rounds.some(({ out }) => out?.includes(seat)) && (
        <Picker
          rules={rules}
          isOpen={match.needsHand && !isBusy && hasSettled}
          chosen={match.secret ? rules.hands.indexOf(match.secret.hand) : undefined}
          onPick={(hand) => client.choose(hand)}
        />
      )}
      {record && !isBusy && <Aftermath session={session} fingerprint={record.fingerprint} />}
    </>
  );
}
