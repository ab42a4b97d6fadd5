import { closeSync, openSync, readSync } from 'node:fs';
import { cannotRead } from './files.ts';

/** A file's bytes, but never more than one past `limit`: enough to see that it is too large, even if it is endless. */
export function readLimited(path: string, limit: number): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    for (let read = -1; read !== 0 && length <= limit; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
