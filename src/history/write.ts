import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { MatchRecord } from '../record/record.ts';
import { appendLine } from '../system/json-lines.ts';
import { packRules } from './packed-rules.ts';

/** With the longest names of hands, this many rounds still fit a line that can be read. */
export const MAX_KEPT_ROUNDS = 1_000_000;

export async function historyPath(environment: NodeJS.ProcessEnv): Promise<string> {
  const within = (folder: string): string => resolve(folder, 'history.jsonl');
  if (environment.JANKEN_HOME) return within(environment.JANKEN_HOME);
  const { data } = (await import('env-paths')).default('janken', { suffix: '' });
  // The XDG specification ignores a relative path. Earlier releases may have left a history there.
  if (isAbsolute(data) || existsSync(within(data))) return within(data);
  return within(join((await import('node:os')).homedir(), '.local', 'share', 'janken'));
}

export async function dataFolder(environment: NodeJS.ProcessEnv): Promise<string> {
  return dirname(await historyPath(environment));
}

export function appendRecord(path: string, record: MatchRecord): void {
  appendLine(path, { ...record, rules: packRules(record.rules) });
}

/** Starts the scoreboard afresh from here on. */
export function appendReset(path: string, now: Date): void {
  appendLine(path, { reset: now.toISOString() });
}
