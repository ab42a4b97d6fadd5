import picocolors from 'picocolors';
import type { Flags } from '../args/flags.ts';

export type Paint = ReturnType<typeof picocolors.createColors>;

/** What a screen can show, and its user wants. */
export interface Capabilities {
  /** A person is watching, on a terminal that can move its cursor. */
  readonly live: boolean;
  readonly paint: Paint;
  readonly unicode: boolean;
  readonly emoji: boolean;
  readonly animated: boolean;
}

export function capabilitiesOf(
  isTerminal: boolean,
  flags: Flags,
  environment: NodeJS.ProcessEnv,
): Capabilities {
  const { TERM, NO_COLOR, LC_ALL, LC_CTYPE, LANG, JANKEN_NO_EMOJI, JANKEN_NO_ANIMATION } =
    environment;
  const live = isTerminal && TERM !== 'dumb';
  const unicode =
    live && (process.platform === 'win32' || /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || ''));
  return {
    live,
    paint: picocolors.createColors(live && !NO_COLOR && !flags['no-color']),
    unicode,
    emoji: unicode && TERM !== 'linux' && !JANKEN_NO_EMOJI && !flags['no-emoji'],
    animated: live && !JANKEN_NO_ANIMATION && !flags['no-animation'],
  };
}
