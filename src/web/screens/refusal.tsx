import type { JSX } from 'preact';
import type { OnlineError } from '../../online/protocol.ts';
import { ActionCard } from '../components/action-card.tsx';

const TITLES = new Map(
  Object.entries({
    'no-room': 'This link has expired',
    full: 'No seat is free',
    unreachable: 'The room is out of reach',
    shutdown: 'The room has closed',
    dishonest: 'The server broke the rules',
  }),
);

/** Why a room cannot be entered, and the way on. */
export function Refusal({ error: { code, message } }: { error: OnlineError }): JSX.Element {
  const mayPass = code === 'unreachable' || code === 'slow-down';
  return (
    <ActionCard
      title={TITLES.get(code) ?? 'You cannot play here'}
      lead={code === 'no-room' ? 'Its room has closed, or a word of the link is wrong.' : message}
      action={mayPass ? 'Try again' : 'Open a new room'}
      onAct={() => (mayPass ? location.reload() : location.assign('./#friends'))}
    >
      {(code === 'full' || code === 'removed') && (
        <button type="button" class="quiet" onClick={() => location.reload()}>
          Try again
        </button>
      )}
    </ActionCard>
  );
}
