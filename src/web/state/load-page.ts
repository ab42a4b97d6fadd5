import { JankenError } from '../../common/errors.ts';

const PATIENCE_MS = 4000;

/** With no reload, which would lose whatever the browser refuses to store. */
export function goTo(address: string): void {
  history.pushState(null, '', address);
  window.dispatchEvent(new PopStateEvent('popstate'));
}

/**
 * Goes to an address of our server, or with none reloads. If the server has stopped it throws
 * instead, since the browser would put its error page in the place of a result.
 */
export async function loadPage(address?: string): Promise<void> {
  const isUp = await fetch('health', { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
  if (!isUp) throw new JankenError('The server is not answering. Ask the host to start it again.');
  if (address === undefined) location.reload();
  else goTo(address);
}
