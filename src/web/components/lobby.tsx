import type { JSX } from 'preact';
import type { RoomClient } from '../../online/client/client.ts';
import { listWords } from '../../text/words.ts';

/** Who is in the room and, for a group's host between matches, the way to start without the rest. */
export function Lobby({ client }: { client: RoomClient }): JSX.Element {
  const { members, settings, you, match, isHost, wantsMatch } = client;
  const isBetweenMatches = match?.isOver !== false;
  const ready = client.readyCount;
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
          const state = !member.connected
            ? 'Away'
            : !isBetweenMatches
              ? match?.members.includes(member.id)
                ? ''
                : 'Watching'
              : member.ready && '✓ Ready';
          return (
            <li key={member.id}>
              <span class="what">
                <bdi>{member.name}</bdi> <span class="hint">{listWords(roles)}</span>
              </span>
              {state && <span class="badge">{state}</span>}
            </li>
          );
        })}
      </ul>
      {!match && free > 0 && <p class="hint">Waiting for {free} more…</p>}
      {isBetweenMatches && isHost && wantsMatch && settings.players > 2 && (
        <button
          type="button"
          class="primary"
          aria-disabled={ready < 2}
          onClick={() => ready >= 2 && client.start()}
        >
          {ready < 2 ? 'Start when someone comes' : `Start with these ${ready}`}
        </button>
      )}
    </section>
  );
}
