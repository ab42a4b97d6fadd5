import type { JSX } from 'preact';
import { PAUSED } from '../../../messages/room.ts';
import type { RoomClient } from '../../../online/client/client.ts';

export function Pause({ client }: { client: RoomClient }): JSX.Element | null {
  return client.isPaused ? <p class="notice">{PAUSED}</p> : null;
}
