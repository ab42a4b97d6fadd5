import { join } from 'node:path';
import { JankenError, RunError } from '../common/errors.ts';
import { parseServerUrl } from '../online/link.ts';
import { type RunningServer, type ServerOptions, startServer } from '../online/server/server.ts';
import { describeCause, errorCode } from '../system/files.ts';
import { parseCount } from '../text/numbers.ts';
import { quote } from '../text/quoting.ts';
import type { Flags } from './args/flags.ts';

const DEFAULT_PORT = 7447;

export function isWildcard(bind: string): boolean {
  return bind === '0.0.0.0' || bind === '::';
}

export function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

export function publicUrlFrom({ 'public-url': typed }: Flags): string | undefined {
  if (typed === undefined) return undefined;
  // A guess at the scheme would go out in every link.
  if (/^https?:\/\//i.test(typed)) return parseServerUrl(typed);
  throw new JankenError(
    `--public-url takes an address with its scheme, such as https://, not ${quote(typed)}.`,
  );
}

/** Starts a server where the flags say. With `mayMove`, a taken default port gives way. */
export async function listen(
  flags: Flags,
  options: Omit<ServerOptions, 'port'>,
  mayMove: boolean,
): Promise<RunningServer> {
  const port =
    flags.port === undefined
      ? DEFAULT_PORT
      : parseCount(flags.port, '--port', { min: 0, max: 65_535 });
  const badAddress = (): JankenError =>
    new JankenError(
      `--bind takes an address of this machine, or 0.0.0.0 for all of them, not ${quote(options.bind)}.`,
    );
  if (options.bind === '') throw badAddress();
  try {
    return await startServer({ ...options, port, pageFolder: join(__dirname, 'web') });
  } catch (error) {
    if (error instanceof JankenError) throw error;
    const code = errorCode(error) ?? '';
    if (code === 'EADDRINUSE' && mayMove && flags.port === undefined)
      return listen({ port: '0' }, options, false);
    if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'].includes(code)) throw badAddress();
    const cause = code === 'EADDRINUSE' ? 'it is in use' : describeCause(error);
    throw new RunError(
      `Cannot listen on port ${port}: ${cause}. Choose another with --port, or 0 for any free one.`,
    );
  }
}
