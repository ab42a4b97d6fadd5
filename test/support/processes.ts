import { readFileSync } from 'node:fs';

export function isAlive(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export const pidsIn = (file) => readFileSync(file, 'utf8').split(/\s+/).filter(Boolean);
