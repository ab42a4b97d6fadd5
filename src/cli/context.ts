import type { Flags } from './args/flags.ts';
import type { Stop } from './stop.ts';
import type { Screen } from './terminal/screen.ts';

/** What a command is given to work with. */
export interface Context {
  readonly operands: readonly string[];
  readonly flags: Flags;
  /** The flags without the command's defaults. */
  readonly givenFlags: Flags;
  /** Standard output. */
  readonly out: Screen;
  /** Standard error. */
  readonly log: Screen;
  /** Where to talk to a person: standard output, unless that carries JSON or CSV. */
  readonly screen: Screen;
  readonly stop: Stop;
}
