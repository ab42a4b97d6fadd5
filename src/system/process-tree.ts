// What a process and all that it started are using, as Linux's /proc tells it.

import { readdirSync, readFileSync } from 'node:fs';

const MS_A_TICK = 10;

export interface TreeUsage {
  cpuMs: number;
  /** Whether a thread is on a processor, or waiting for one. */
  isRunnable: boolean;
  memoryBytes: number;
  processes: number;
}

/** The fields after the command's name, which may hold anything. The first is the state. */
function statOf(folder: string): string[] {
  const line = readFileSync(`${folder}/stat`, 'latin1');
  return line.slice(line.lastIndexOf(')') + 2).split(' ');
}

/** Adds one process, and returns its children. */
function addProcess(usage: TreeUsage, pid: string): string[] {
  // Its own time and that of its finished children, in user and in kernel mode.
  const ticks = statOf(`/proc/${pid}`).slice(11, 15);
  usage.cpuMs += MS_A_TICK * ticks.reduce((sum, field) => sum + Number(field), 0);
  const [, kilobytes = 0] =
    /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'latin1')) ?? [];
  usage.memoryBytes += 1024 * Number(kilobytes);
  usage.processes++;
  return readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
    const folder = `/proc/${pid}/task/${thread}`;
    return unlessGone(() => {
      usage.isRunnable ||= statOf(folder)[0] === 'R';
      return readFileSync(`${folder}/children`, 'latin1').match(/\d+/g) ?? [];
    });
  });
}

function unlessGone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Undefined where the system does not tell. */
export function usageOfTree(root: number | undefined): TreeUsage | undefined {
  const usage = { cpuMs: 0, isRunnable: false, memoryBytes: 0, processes: 0 };
  const pids = [`${root}`];
  for (const pid of pids) pids.push(...unlessGone(() => addProcess(usage, pid)));
  return usage.processes > 0 ? usage : undefined;
}
