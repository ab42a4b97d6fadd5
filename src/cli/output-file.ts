import {
  accessSync,
  chmodSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { JankenError, RunError } from '../common/errors.ts';
import { describeCause, errorCode } from '../system/files.ts';
import { printable } from '../text/quoting.ts';
import type { Context } from './context.ts';

const OWN_STREAM = /^\/dev\/(std|fd\/)/;

function cannotWrite(path: string, error: unknown): string {
  const cause = errorCode(error) === 'ENOENT' ? 'its folder does not exist' : describeCause(error);
  return `Cannot write ${printable(path)}: ${cause}. Choose another path.`;
}

/** The same for every path to one file, whether or not it exists yet. */
function identityOf(path: string): string {
  try {
    const file = statSync(path, { throwIfNoEntry: false, bigint: true });
    return file ? `${file.dev} ${file.ino}` : join(realpathSync(dirname(path)), basename(path));
  } catch {
    return path;
  }
}

/**
 * Fails now, not after a long run, where a result could not be written or would replace an input.
 */
export function checkOutput({ flags, operands }: Context, flag: 'report' | 'resume' | 'svg'): void {
  const path = flags[flag];
  if (path === undefined) return;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || path === '')
      throw Object.assign(new Error(), { code: 'EISDIR' });
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new JankenError(cannotWrite(path, error));
  }
  const botFiles = operands.map((bot) => /(?:js|kaggle|rpscontest):(.*)/is.exec(bot)?.[1]);
  const inputs = [
    flag === 'resume' ? undefined : flags.resume,
    flags.against,
    flags.rules,
    ...botFiles,
  ];
  if (inputs.some((input) => input !== undefined && identityOf(input) === identityOf(path))) {
    throw new JankenError(
      `--${flag} would write over ${printable(path)}, which this run reads. Name another file.`,
    );
  }
}

/** The earlier file stays until the new one is whole. */
function replace(path: string, text: string, mode: number | undefined): void {
  const draft = join(dirname(path), `.janken-${process.pid}.tmp`);
  try {
    writeFileSync(draft, text, { flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    // A file may be open to writing where its folder is not, or be a mount of its own.
    if (!['EACCES', 'EPERM', 'EROFS', 'EBUSY'].includes(errorCode(error) ?? '')) throw error;
    writeFileSync(path, text);
  }
}

export function writeOutput(path: string, text: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) replace(path, text, undefined);
    else if (existing.isFile() && !OWN_STREAM.test(path))
      replace(realpathSync(path), text, existing.mode);
    else writeFileSync(path, text);
  } catch (error) {
    throw new RunError(cannotWrite(path, error));
  }
}
