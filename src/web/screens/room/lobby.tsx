import type { JSX } from 'preact';
import { describeLobby, describeScore, MEMBER_STATUS_WORDS } from '../../../messages/room.ts';
import type { RoomClient } from '../../../online/client/client.ts';
import { lobbyStatus, memberStatus } from '../../../online/client/status.ts';
import { listWords } from '../../../text/words.ts';

/** Who is in the room and, for a group's host, the way to start without the rest. */
export function Lobby({ client }: { client: RoomClient }): JSX.Element {
  const { members, settings, you, match } = client;
  const lobby = lobbyStatus(client);
  const { ready, isStarter, canStart } = lobby;
  const isWaiting = client.wantsMatch && match?.isOver !== false;
  const free = settings.players - members.length;
  return (
    <section class="card">
      <h2>
        In the room: {members.length}
        {free >= 0 && ` of ${settings.players}`}
      </h2>
      <ul class="members" aria-live="polite">
        {members.map((member, place) => {
          const roles = [
            member.id === you && 'you',
            place === 0 && 'host',
            member.bot !== null && 'bot',
          ].filter((role) => role !== false);
          const state = MEMBER_STATUS_WORDS[memberStatus(client, member)];
          return (
            <li key={member.id}>
              <span class="what">
                <bdi>{member.name}</bdi> <span class="hint">{listWords(roles)}</span>
              </span>
              {state && <span class="badge">{state}</span>}
              {client.canRemove && member.id !== you && (
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove ${member.name}`}
                  onClick={() => client.remove(member.id)}
                >
                  Remove
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {!match && client.score.length > 0 && <p>{describeScore(client.score, settings.ending)}</p>}
      {isWaiting && (
        <p class="hint" role="status">
          {describeLobby(lobby)}
        </p>
      )}
      {isStarter && (
        <button
          type="button"
          class="primary"
          aria-disabled={!canStart}
          onClick={() => canStart && client.start()}
        >
          {canStart ? `Start with these ${ready}` : 'Start when someone comes'}
        </button>
      )}
    </section>
  );
}
