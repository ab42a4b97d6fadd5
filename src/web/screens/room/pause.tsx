import type { JSX } from 'preact';
import { PAUSED } from '../../../messages/room.ts';

export function Pause(): JSX.Element {
  return <p class="notice">{PAUSED}</p>;
}
