import { STATIC_MARK, WORKER_FILE, WORKER_POLICY } from '../../online/static-site.ts';

interface TrustedTypes {
  createPolicy<Rules>(name: string, rules: Rules): Rules;
}

/** Whether `janken site` wrote this page, so that there is no server behind it. */
export const IS_STATIC = document.querySelector(`meta[name="${STATIC_MARK}"]`) !== null;

export async function keepForOffline(): Promise<void> {
  try {
    const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
    const rules = { createScriptURL: (_: string): string => WORKER_FILE };
    const policy = trustedTypes?.createPolicy(WORKER_POLICY, rules) ?? rules;
    await navigator.serviceWorker.register(policy.createScriptURL(WORKER_FILE));
  } catch {
    // Plain http, and some private windows, have no service workers. The game needs none.
  }
}
