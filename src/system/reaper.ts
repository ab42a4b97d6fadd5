import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';

// Its input ends however this thread does, even by SIGKILL, and the last line says whom to kill.
const SCRIPT = 'while read -r line; do groups=$line; done; kill -s KILL -- $groups';

let reaper: Writable | undefined;

function startReaper(): Writable {
  const shell = spawn('/bin/sh', ['-c', SCRIPT], {
    stdio: ['pipe', 'ignore', 'ignore'],
    // Out of reach of the signals that a terminal sends to janken.
    detached: true,
  });
  shell.on('error', () => {}).unref();
  (shell.stdin as Socket).on('error', () => {}).unref();
  return shell.stdin;
}

/** Names all the process groups to kill, should this thread end with no time to do so itself. */
export function killWhenWeEnd(groups: readonly number[]): void {
  if (process.platform === 'win32') return;
  reaper ??= startReaper();
  reaper.write(`${groups.map((group) => -group).join(' ')}\n`);
}
