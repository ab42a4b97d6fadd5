import { JankenError } from '../../common/errors.ts';
import { printable } from '../../text/quoting.ts';
import { plural } from '../../text/words.ts';

export const PROBLEMS_SHOWN = 8;

export interface Problem {
  readonly line?: number | undefined;
  readonly cause: string;
}

/** All that is wrong with a rule set, one problem a line. */
export class RulesError extends JankenError {
  constructor(
    readonly problems: readonly Problem[],
    file?: string,
  ) {
    const lines = problems.slice(0, PROBLEMS_SHOWN).map(({ line, cause }) => {
      if (file === undefined) return cause;
      return `${printable(file)}${line === undefined ? '' : `:${line}`}: ${cause}`;
    });
    const hidden = problems.length - lines.length;
    super(
      [...lines, ...(hidden > 0 ? [`... and ${plural(hidden, 'more problem')}.`] : [])].join('\n'),
    );
  }
}

export function refuse(line: number | undefined, cause: string): never {
  throw new RulesError([{ line, cause }]);
}
