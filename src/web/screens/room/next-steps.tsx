import type { JSX } from 'preact';
import type { RoomClient } from '../../../online/client/client.ts';
import { lobbyStatus } from '../../../online/client/status.ts';
import { listWords } from '../../../text/words.ts';
import { AgainButton } from '../../components/again-button.tsx';
import { namesInSentences } from './person.tsx';

/** For a group's host, the way to start without the rest. */
export function StartButton({ client }: { client: RoomClient }): JSX.Element | null {
  const { ready, isStarter, canStart, awaited } = lobbyStatus(client);
  if (!isStarter) return null;
  return (
    <button
      type="button"
      class="primary"
      aria-disabled={!canStart}
      onClick={() => canStart && client.start()}
    >
      {canStart
        ? `Start with these ${ready}`
        : `Start when ${awaited.length > 0 ? 'two are ready' : 'someone comes'}`}
    </button>
  );
}

function describeCompany({ members, you }: RoomClient): string {
  const others = members.filter(({ id }) => id !== you);
  const eager = namesInSentences(others.filter(({ ready }) => ready));
  if (others.length === 0) return 'Everyone else has left.';
  return eager.length > 0 ? `Ready for a rematch: ${listWords(eager, 'and', 3)}.` : '';
}

/** After a result, in the place where the hands were: a rematch, and for the host its start. */
export function NextSteps({ client }: { client: RoomClient }): JSX.Element {
  const { takesSeat, wantsMatch, isSynced } = client;
  return (
    <div class="aftermath">
      {lobbyStatus(client).isStarter ? (
        <StartButton client={client} />
      ) : (
        takesSeat && (
          <AgainButton
            label={wantsMatch ? 'Waiting for a rematch…' : 'Rematch'}
            isOffered={!wantsMatch}
            takesFocus
            onAgain={() => client.askForRematch()}
          />
        )
      )}
      <p role="status">{isSynced && describeCompany(client)}</p>
    </div>
  );
}
