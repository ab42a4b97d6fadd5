import { useEffect, useState } from 'preact/hooks';
import { shakeMs } from './hooks.ts';

const FIRST_PAUSE_MS = 300;
const ROUND_MS = 2000;

interface Playback {
  /** How many rounds may be on screen. */
  readonly shown: number;
  readonly isShaking: boolean;
  skip(): void;
}

/** Plays out a match that is known already, a round at a time. A new `key` starts it again. */
export function usePlayback(key: string, length: number, isPaused = false, from = 0): Playback {
  const [stored, setPlace] = useState({ key, shown: from, begun: from });
  const { shown, begun } = stored.key === key ? stored : { shown: from, begun: from };
  const isShaking = shown < begun;

  useEffect(() => {
    if (!isShaking && (isPaused || shown === length)) return undefined;
    const rest = shown === 0 ? FIRST_PAUSE_MS : ROUND_MS - shakeMs();
    const next = { key, shown: begun, begun: isShaking ? begun : begun + 1 };
    const timer = setTimeout(() => setPlace(next), isShaking ? shakeMs() : rest);
    return () => clearTimeout(timer);
  }, [key, shown, begun, isPaused]);

  return { shown, isShaking, skip: () => setPlace({ key, shown, begun: length }) };
}
