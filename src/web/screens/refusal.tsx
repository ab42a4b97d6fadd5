import type { JSX } from 'preact';
import type { OnlineError } from '../../online/protocol.ts';
import { ActionCard } from '../components/action-card.tsx';
import { Invitation } from '../components/invitation.tsx';
import { useOpensRooms } from '../state/opens-rooms.ts';

const TITLES = new Map(
  Object.entries({
    'no-room': 'This link has expired',
    full: 'No seat is free',
    unreachable: 'The room is out of reach',
    shutdown: 'The room has closed',
    'hand-elsewhere': 'Your hand is in your other tab',
    dishonest: 'The server broke the rules',
  }),
);

/** Why a room cannot be entered, and the way on. */
export function Refusal({ error: { code, message } }: { error: OnlineError }): JSX.Element {
  const mayPass = code === 'unreachable' || code === 'slow-down';
  const opensRooms = useOpensRooms() !== false;
  const wayOn = opensRooms ? 'Open a new room' : 'Play the computer';
  return (
    <ActionCard
      title={TITLES.get(code) ?? 'You cannot play here'}
      lead={code === 'no-room' ? 'Its room has closed, or a word of the link is wrong.' : message}
      action={mayPass ? 'Try again' : wayOn}
      onAct={() =>
        mayPass ? location.reload() : location.assign(opensRooms ? './#friends' : './')
      }
    >
      {code === 'hand-elsewhere' && <Invitation link={location.href} />}
      {(code === 'full' || code === 'removed') && (
        <button type="button" class="quiet" onClick={() => location.reload()}>
          Try again
        </button>
      )}
    </ActionCard>
  );
}
