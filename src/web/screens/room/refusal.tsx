import type { JSX } from 'preact';
import { JankenError } from '../../../common/errors.ts';
import { OnlineError } from '../../../online/protocol.ts';
import { ActionCard } from '../../components/action-card.tsx';
import { Invitation } from '../../components/invitation.tsx';
import { loadPage } from '../../state/load-page.ts';
import { useOpensRooms } from '../../state/opens-rooms.ts';
import { PageButton } from './page-button.tsx';

const TITLES = new Map(
  Object.entries({
    'no-room': 'No room at this link',
    full: 'No seat is free',
    unreachable: 'The room is out of reach',
    shutdown: 'The room has closed',
    'hand-elsewhere': 'Your hand is in your other tab',
    dishonest: 'The server broke the rules',
  }),
);

export function refusalFor(error: unknown): OnlineError {
  if (error instanceof OnlineError) return error;
  return error instanceof JankenError
    ? new OnlineError('no-room', 'This is not a whole link.')
    : new OnlineError('unreachable', 'The page did not load whole. Check your connection.');
}

/** Why a room cannot be entered, and the way on. */
export function Refusal({ error: { code, message } }: { error: OnlineError }): JSX.Element {
  const mayPass = code === 'unreachable' || code === 'slow-down';
  const opensRooms = useOpensRooms() !== false;
  const wayOn = opensRooms ? 'Open a new room' : 'Play the computer';
  return (
    <ActionCard
      title={TITLES.get(code) ?? 'You cannot play here'}
      lead={
        code === 'no-room'
          ? 'Check each word of the link. If they are right, the room has closed.'
          : message
      }
      action={mayPass ? 'Try again' : wayOn}
      onAct={() => (mayPass ? loadPage() : loadPage(opensRooms ? './#friends' : './'))}
    >
      {code === 'hand-elsewhere' && <Invitation link={location.href} />}
      {(code === 'full' || code === 'removed') && <PageButton label="Try again" />}
    </ActionCard>
  );
}
