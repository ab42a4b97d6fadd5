import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { type MatchRecord, RECORD_VERSION } from '../record/record.ts';
import { errorCode } from '../system/files.ts';
import { packRules } from './packed-rules.ts';

const NEWLINE = 0x0a;

/** With the longest names of hands, this many rounds still fit the longest line that can be read. */
export const MAX_KEPT_ROUNDS = 1_000_000;

export async function historyPath(environment: NodeJS.ProcessEnv): Promise<string> {
  const within = (folder: string): string => resolve(folder, 'history.jsonl');
  if (environment.JANKEN_HOME) return within(environment.JANKEN_HOME);
  const { data } = (await import('env-paths')).default('janken', { suffix: '' });
  // The XDG specification ignores a relative path. Earlier releases did not, so a history may be there.
  if (isAbsolute(data) || existsSync(within(data))) return within(data);
  return within(join((await import('node:os')).homedir(), '.local', 'share', 'janken'));
}

export function appendRecord(path: string, record: MatchRecord): void {
  appendLine(path, { ...record, rules: packRules(record.rules) });
}

/** Starts the scoreboard afresh from here on. */
export function appendReset(path: string, now: Date): void {
  appendLine(path, { reset: now.toISOString() });
}

/** One write in append mode, which the system keeps whole among other writers. No lock is left to go stale. */
export function appendLine(path: string, entry: object): void {
  const file = openToAppend(path);
  try {
    // The version leads every line, which lets a reader find the start of one that was joined to a torn one.
    const line = JSON.stringify({ version: RECORD_VERSION, ...entry });
    const bytes = Buffer.from(`${endsMidLine(file) ? '\n' : ''}${line}\n`);
    if (writeSync(file, bytes) < bytes.length) throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
  } finally {
    closeSync(file);
  }
}

function openToAppend(path: string): number {
  try {
    return openSync(path, 'a+', 0o600);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    makeFolder(dirname(path));
    return openSync(path, 'a+', 0o600);
  }
}

/** Node's recursive mkdir loops for ever where a folder exists but refuses children with ENOENT, as /proc does. */
function makeFolder(folder: string, parentMade = false): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return;
    if (errorCode(error) !== 'ENOENT' || parentMade || dirname(folder) === folder) throw error;
    makeFolder(dirname(folder));
    makeFolder(folder, true);
  }
}

export function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}
