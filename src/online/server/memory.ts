import { setFlagsFromString } from 'node:v8';

const CROWD = 1000;

/** On a large machine V8 lets garbage grow to three times what is live. A server should stay near its real need. */
export function keepHeapTight(): void {
  setFlagsFromString('--heap-growing-percent=40');
}

/**
 * V8 collects garbage only when it needs room, so a server that has gone quiet would hold its peak for ever.
 * The returned function is told the load now and then, and asks for a full collection once a crowd has left.
 */
export function memoryReleaser(): (load: number) => void {
  let peak = 0;
  return (load) => {
    peak = Math.max(peak, load);
    if (peak < CROWD || load > peak / 4 || !process.features.inspector) return;
    peak = load;
    // An in-process session, which opens no port, is the one public way to ask.
    void import('node:inspector').then(({ Session }) => {
      const session = new Session();
      session.connect();
      session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
    });
  };
}
