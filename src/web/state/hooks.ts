import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { readProfile } from './profile.ts';

const SHAKE_MS = 720;
/** After a reveal, taps are ignored a moment longer, so that a double tap is always one hand. */
const SETTLE_MS = 450;

export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => redraw(undefined);
}

export interface Reveal {
  /** How many of the rounds played may be on screen. */
  readonly shown: number;
  readonly isShaking: boolean;
  readonly isBusy: boolean;
}

/** Lets the screen lag one shake behind the game. Rounds from before it appeared show at once. */
export function useReveal(played: number): Reveal {
  const [shown, setShown] = useState(played);
  const [settled, setSettled] = useState(played);
  const latest = useRef(played);
  latest.current = played;
  // More rounds during a shake do not prolong it, or fast players would never be seen.
  useEffect(() => {
    if (settled === played) return undefined;
    const shake = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SHAKE_MS;
    let timer = setTimeout(() => {
      const revealed = latest.current;
      setShown(revealed);
      timer = setTimeout(() => setSettled(revealed), Math.max(0, SETTLE_MS - shake));
    }, shake);
    return () => clearTimeout(timer);
  }, [settled, settled === played]);
  return { shown, isShaking: shown < played, isBusy: settled < played };
}

/** False for a moment after `key` changes, so that a double tap cannot land on what is new. */
export function useSettled(key: string): boolean {
  const [settledKey, setSettledKey] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSettledKey(key), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settledKey === key;
}

/** Single keys, unless the player is typing or has turned them off. `onKey` says if it took one. */
export function useKeys(onKey: (key: string) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        event.repeat ||
        !readProfile().shortcuts
      )
        return;
      if (
        target.closest('input:not([type=checkbox], [readonly]), select') ||
        document.querySelector('dialog[open]')
      )
        return;
      if (event.key === 'Enter' && target.closest('a, summary, button:not([aria-disabled=true])'))
        return;
      if (latest.current(event.key.toLowerCase())) event.preventDefault();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
