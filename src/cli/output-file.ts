import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { JankenError, RunError } from '../game/errors.ts';
import { printable } from '../game/text.ts';
import { describeCause, errorCode } from '../system/file-errors.ts';

function cannotWrite(path: string, error: unknown): string {
  const cause = errorCode(error) === 'ENOENT' ? 'its folder does not exist' : describeCause(error);
  return `Cannot write ${printable(path)}: ${cause}. Choose another path.`;
}

/** Fails now, rather than after a long run, where a result could not be written. It changes nothing. */
export function checkWritable(path: string | undefined): void {
  if (path === undefined) return;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || path === '') throw Object.assign(new Error(), { code: 'EISDIR' });
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new JankenError(cannotWrite(path, error));
  }
}

export function writeOutput(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw new RunError(cannotWrite(path, error));
  }
}
