// What `janken site` and the page that it writes agree on.

/** The name of the meta tag by which the page knows that it has no server. */
export const STATIC_MARK = 'janken-static';

export const WORKER_FILE = 'service-worker.js';

/** The one Trusted Types policy that the site may make: it vouches for the worker's address. */
export const WORKER_POLICY = 'janken-worker';

/** What the service worker keeps. Paths are relative to the site's folder. */
export interface OfflinePlan {
  /** Changes whenever a file does. */
  readonly version: string;
  /** All but index.html. */
  readonly files: readonly string[];
  /** Those that this version's index.html names, and by which it is told from another's. */
  readonly named: readonly string[];
}
