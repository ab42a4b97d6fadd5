import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Listens on loopback until the test ends, and resolves to the port. */
export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}
