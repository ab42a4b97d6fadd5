import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeSettings } from '../../messages/room.ts';
import { fetchRoom, type RoomInfo } from '../../online/client/requests.ts';
import { parseLink } from '../../online/link.ts';
import { OnlineError } from '../../online/protocol.ts';
import { titleOf } from '../../rules/rules.ts';
import { ActionCard } from '../components/action-card.tsx';
import { NameField } from '../components/choices.tsx';
import { suggestName } from '../state/profile.ts';
import { RoomSession } from '../state/room-session.ts';
import { findTicket, issueTicket } from '../state/ticket.ts';
import { Refusal } from './refusal.tsx';
import { RoomScreen } from './room.tsx';

const RETRY_MS = 3000;

/** What a room's link opens: one tap from a seat, or straight back to a seat of ours. */
export function Join(): JSX.Element {
  const [name, setName] = useState(suggestName);
  const [found, setFound] = useState<{ link: string; room: RoomInfo } | OnlineError | undefined>(
    undefined,
  );
  const [session, setSession] = useState<RoomSession | undefined>(undefined);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let retry: number | undefined;
    let isWanted = true;
    async function look(): Promise<void> {
      const link = parseLink(location.href);
      const [room, ticket] = await Promise.all([fetchRoom(link), findTicket(link)]);
      if (ticket && isWanted) setSession(new RoomSession(link, room.settings, ticket));
      setFound({ link, room });
    }
    look().catch((error: unknown) => {
      const refusal =
        error instanceof OnlineError
          ? error
          : new OnlineError('no-room', 'This is not a whole link.');
      if (refusal.code === 'unreachable')
        retry = window.setTimeout(setAttempt, RETRY_MS, attempt + 1);
      setFound(refusal);
    });
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [attempt]);
  useEffect(() => () => session?.close(), [session]);

  if (!found) return <p class="hint seal">Finding the room…</p>;
  if (found instanceof OnlineError) return <Refusal error={found} />;
  const { link, room } = found;
  if (session) return <RoomScreen link={link} session={session} />;
  const [host] = room.names;
  return (
    <ActionCard
      title={host ? `${host} wants to play` : 'A room is waiting'}
      lead={`${titleOf(room.settings.rules)}. ${describeSettings(room.settings)}`}
      action="Take a seat"
      onAct={() => setSession(new RoomSession(link, room.settings, issueTicket(link, name)))}
    >
      <NameField value={name} onType={setName} />
    </ActionCard>
  );
}
