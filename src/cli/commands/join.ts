import { parseLink } from '../../online/link.ts';
import { fetchRoom } from '../../online/requests.ts';
import type { Context } from '../context.ts';
import { entrantFrom } from '../room/entrant.ts';
import { playInRoom } from '../room/visit.ts';

export async function run(context: Context): Promise<void> {
  const link = parseLink(context.operands[0] ?? '');
  const { settings } = await fetchRoom(link);
  await playInRoom(context, { link, settings, entrant: await entrantFrom(context, settings) });
}
