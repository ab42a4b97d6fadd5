import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explainGroupRules } from '../../messages/group.ts';
import { CONNECTION_LOST, describeSettings } from '../../messages/room.ts';
import type { RoomSettings } from '../../online/settings.ts';
import { handsOfDuel } from '../../record/record.ts';
import { titleOf } from '../../rules/rules.ts';
import { Diagram } from '../components/diagram.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Invitation } from '../components/invitation.tsx';
import { Lobby } from '../components/lobby.tsx';
import { NewLinkForm } from '../components/new-link-form.tsx';
import { RoomMatch } from '../components/room-match.tsx';
import { RoundLog } from '../components/round-log.tsx';
import { useKeys, useRedraw, useReveal } from '../state/hooks.ts';
import { useOpensRooms } from '../state/opens-rooms.ts';
import type { RoomSession } from '../state/room-session.ts';
import { Refusal } from './refusal.tsx';

function Trouble({ session }: { session: RoomSession }): JSX.Element | null {
  const { failure, connection } = session;
  const opensRooms = useOpensRooms();
  if (session.isCutOff) return <NewLinkForm session={session} />;
  if (failure) {
    return (
      <p class="notice">
        {failure.message} {opensRooms && <a href="./#friends">Open a new room</a>}
      </p>
    );
  }
  return connection.lostAt === null ? null : (
    <p class="notice">
      {CONNECTION_LOST} Reconnecting…{' '}
      {opensRooms && (
        <>
          If the host has gone, <a href="./#friends">open a new room</a>.
        </>
      )}
    </p>
  );
}

function Settings({ settings, onLeave }: { settings: RoomSettings; onLeave(): void }): JSX.Element {
  const { rules, ending, players } = settings;
  return (
    <section class="card">
      <h2>{titleOf(rules)}</h2>
      <p>{describeSettings(settings)}</p>
      {ending.kind === 'elimination' && (
        <p class="hint">{explainGroupRules(ending, players, rules).join(' ')}</p>
      )}
      <button type="button" class="quiet" onClick={onLeave}>
        Leave the room
      </button>
    </section>
  );
}

export function RoomScreen({ session }: { session: RoomSession }): JSX.Element {
  session.onChange = useRedraw();
  const reveal = useReveal(session.roundsHeard);
  const [isLeaving, setLeaving] = useState(false);
  const { connection, failure } = session;
  const { client } = connection;
  const { match, settings } = client;
  const { rules } = settings;
  useKeys((key) => {
    const wantsOut =
      rules.hands.length <= 9 && (key === 'q' || (key === 'n' && match?.isOver === true));
    if (wantsOut) setLeaving(true);
    return wantsOut;
  });
  if (failure && !match?.rounds.length && !session.isCutOff) return <Refusal error={failure} />;

  const hasFreeSeat =
    client.members.length < settings.players && match?.isOver !== false && !failure;
  const invitation = (
    <section class="card">
      <h2>Send this link</h2>
      <Invitation link={session.room.publicLink} />
    </section>
  );
  const lobby = client.members.length > 0 && !failure && <Lobby client={client} />;

  return (
    <>
      <div role="alert" class="alerts">
        <Trouble session={session} />
      </div>
      <div class="columns">
        <div class="column">
          {!match && client.members.length > 1 && lobby}
          {match ? <RoomMatch session={session} match={match} reveal={reveal} /> : invitation}
          {!match && client.members.length < 2 && lobby}
          <RoundLog
            rules={rules}
            records={session.records}
            hidden={session.roundsHeard - reveal.shown}
          />
        </div>
        <div class="column">
          {match && lobby}
          {match && hasFreeSeat && client.isSynced && invitation}
          <Settings settings={settings} onLeave={() => setLeaving(true)} />
          <Diagram
            rules={rules}
            latest={
              reveal.isShaking || settings.players > 2
                ? undefined
                : handsOfDuel(rules, match?.rounds.at(-1))
            }
          />
        </div>
      </div>
      {isLeaving && (
        <Dialog title="Leave the room?" closeLabel="Stay" onClose={() => setLeaving(false)}>
          <p>{match?.isIn ? 'You would forfeit this match.' : 'You would give up your place.'}</p>
          <button
            type="button"
            class="primary"
            onClick={() => session.leave().then(() => location.assign('./'))}
          >
            Leave
          </button>
        </Dialog>
      )}
    </>
  );
}
