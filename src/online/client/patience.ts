import { MAX_PATIENCE, patienceFor, type RoomSettings } from '../settings.ts';
import { isPublicLink } from './public-link.ts';

/** The seconds for which to retry. Behind a tunnel the clock waits, whether or not its name can change. */
export function patienceOf(link: string, settings: RoomSettings, mayMove = false): number {
  return mayMove || isPublicLink(link) ? MAX_PATIENCE : patienceFor(settings);
}
