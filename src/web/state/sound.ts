// Sound and vibration, made in code.

import { useEffect, useRef } from 'preact/hooks';
import { shakeMs } from './hooks.ts';
import { readProfile } from './profile.ts';

interface Cue {
  /** In semitones from the A above middle C. */
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  /** On and off, in milliseconds. */
  readonly buzz: readonly number[];
}

const CUES = {
  chant: { notes: [-12, -12], noteSeconds: 0.24, buzz: [] },
  wins: { notes: [3, 10], noteSeconds: 0.09, buzz: [30] },
  losses: { notes: [-5, -10], noteSeconds: 0.12, buzz: [15, 60, 15] },
  draws: { notes: [-2], noteSeconds: 0.1, buzz: [10] },
  triumph: { notes: [3, 7, 10, 15, 10, 15], noteSeconds: 0.11, buzz: [40, 50, 40, 50, 120] },
  defeat: { notes: [-2, -3, -4, -9], noteSeconds: 0.2, buzz: [150] },
} satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;

let audio: AudioContext | undefined;

/** Browsers let sound start only within a tap or a key press. */
export function allowSound(): void {
  const wake = (): void => {
    if (!readProfile().sound || !('AudioContext' in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
  };
  for (const event of ['click', 'keydown']) window.addEventListener(event, wake);
}

function sing(context: AudioContext, semitones: number, start: number): void {
  const tone = new OscillatorNode(context, {
    type: 'triangle',
    frequency: 440 * 2 ** (semitones / 12),
  });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.25);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.25);
}

function playCue(name: CueName, isFelt: boolean): void {
  if (!audio || !readProfile().sound || document.hidden) return;
  const { notes, noteSeconds, buzz } = CUES[name];
  for (const [place, semitones] of notes.entries())
    sing(audio, semitones, audio.currentTime + place * noteSeconds);
  if (isFelt && buzz.length > 0) navigator.vibrate?.([...buzz]);
}

/** The chant as fists shake, and `result` as they open. Only a player's own phone vibrates. */
export function useSounds(isShaking: boolean, result: CueName, isSeated: boolean): void {
  const wasShaking = useRef(isShaking);
  useEffect(() => {
    if (isShaking && shakeMs() > 0) playCue('chant', false);
    if (!isShaking && wasShaking.current) playCue(result, isSeated);
    wasShaking.current = isShaking;
  }, [isShaking]);
}
