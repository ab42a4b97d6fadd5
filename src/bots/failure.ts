import { RunError } from '../common/errors.ts';

/** An outside bot that cannot go on. The message completes "The bot ...". */
export class BotFailure extends RunError {
  readonly kind: 'crash' | 'timeout' | 'flood' | 'non-hand';
  /** Its last lines of standard error. */
  readonly log: readonly string[];

  constructor(kind: BotFailure['kind'], message: string, log: readonly string[]) {
    super(message);
    this.kind = kind;
    this.log = log;
  }

  /** For a screen, one line after another. */
  describe(name: string): string {
    return [`${name} ${this.message}.`, ...this.log.map((line) => `  | ${line}`)].join('\n');
  }
}
