import { parseCount } from '../../text/numbers.ts';
import type { Context } from '../context.ts';
import { listen, publicUrlFrom, urlOf } from '../start-server.ts';

export async function run({ flags, out, stop }: Context): Promise<void> {
  const log = (event: string): void => {
    out.verbatim(`${new Date().toISOString()} ${event}`);
    void out.flush();
  };
  const { bind = '127.0.0.1', 'trust-proxy': trustProxy, 'max-rooms': maxRooms } = flags;
  const limits = maxRooms === undefined ? {} : { maxRooms: parseCount(maxRooms, '--max-rooms') };
  // Being told to stop is how a server ends well, and losing its log's reader is no reason to end.
  const terminated = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const publicUrl = publicUrlFrom(flags);
  const server = await listen(flags, { bind, trustProxy, publicUrl, limits, log }, false);
  stop.onClosedOutput = () => {};
  log(`listening on ${urlOf(bind, server.port)}`);
  if (publicUrl) log(`others reach it at ${publicUrl}`);
  if (publicUrl?.startsWith('https:') && !trustProxy)
    log('without --trust-proxy, all who come through the proxy share one rate limit');
  await terminated;
  await server.stop('The server is shutting down, so this room has closed.');
  log('stopped');
}
