import { fetchRoom } from '../../online/client/requests.ts';
import { parseLink } from '../../online/link.ts';
import type { Context } from '../context.ts';
import { entrantFrom } from '../room/identity.ts';
import { playInRoom } from '../room/room-session.ts';

export async function run(context: Context): Promise<void> {
  const link = parseLink(context.operands[0] ?? '');
  const { settings } = await fetchRoom(link);
  await playInRoom(context, { link, settings, entrant: await entrantFrom(context, settings) });
}
