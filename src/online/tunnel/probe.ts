import { WebSocket } from 'ws';
import { printable } from '../../text/quoting.ts';
import { explainError } from '../client/failure.ts';
import { FORGED_ADDRESS, PROBE_MS, type Probe } from '../server/gateway.ts';

const CAUSES: Record<string, string> = {
  ENOTFOUND: 'Its name is not known.',
  EAI_AGAIN: 'Its name cannot be looked up.',
  ECONNREFUSED: 'It refuses connections.',
  EPROTO: 'It does not speak https.',
  ECONNRESET: 'It hung up.',
};

function explain(address: string, error: NodeJS.ErrnoException): string {
  const [, status] = /^Unexpected server response: (\d+)/.exec(error.message) ?? [];
  if (status) return `It answers a WebSocket with HTTP status ${status}.`;
  const known = CAUSES[error.code ?? ''] ?? explainError(address, error);
  return known ?? `It fails with ${printable(error.code ?? error.message.slice(0, 100))}.`;
}

/** Opens a WebSocket as a guest would. Resolves to null if our server answers, or to why not. */
export function sendProbe(address: string, { path, answer }: Probe): Promise<string | null> {
  const socket = new WebSocket(address.replace(/^http/, 'ws') + path, {
    // Shows whether the tunnel lets a client choose its own address.
    headers: { 'x-forwarded-for': FORGED_ADDRESS },
    perMessageDeflate: false,
    maxPayload: 1024,
  });
  return new Promise((resolve) => {
    const settle = (fault: string | null): void => {
      clearTimeout(impatience);
      resolve(fault);
      socket.terminate();
    };
    const impatience = setTimeout(settle, PROBE_MS, 'It does not answer.');
    socket
      .on('open', () => socket.send('probe'))
      .on('message', (data) => settle(String(data) === answer ? null : 'Another server answers.'))
      .on('error', (error) => settle(explain(address, error)))
      .on('close', () => settle('It hung up.'));
  });
}
