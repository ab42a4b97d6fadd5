import { WebSocket } from 'ws';
import { MAX_SETTINGS_BYTES } from '../protocol.ts';
import type { Socket } from './connection.ts';

export function openSocket(url: string): Socket {
  return new WebSocket(url, {
    maxPayload: 2 * MAX_SETTINGS_BYTES,
    perMessageDeflate: false,
  }) as unknown as Socket;
}
