import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from './measure.ts';

export const RELEASE = '65bd762';

/** Builds the release from git, and returns its command. */
export function buildRelease(): string {
  const cwd = scratchFolder();
  execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), RELEASE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd });
  execFileSync(process.execPath, ['scripts/start.js', '--version'], { cwd, stdio: 'ignore' });
  return join(cwd, 'dist', 'janken.cjs');
}
