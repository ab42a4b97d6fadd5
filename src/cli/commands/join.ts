import { fetchRoom } from '../../online/client/requests.ts';
import { parseLink } from '../../online/link.ts';
import type { Context } from '../context.ts';
import { participantFrom } from '../room/participant.ts';
import { playInRoom } from '../room/room-session.ts';

export async function run(context: Context): Promise<void> {
  const link = parseLink(context.operands[0] ?? '');
  const { settings } = await fetchRoom(link);
  await playInRoom(context, {
    link,
    settings,
    participant: await participantFrom(context, settings),
  });
}
