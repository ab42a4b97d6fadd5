import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { JANKEN, plainEnvironment, scratchFolder } from './measure.ts';

/** Compiles the plain C loop, and returns a way to measure its rounds a second. */
export function cLoop(): () => number {
  const program = join(scratchFolder(), 'baseline');
  execFileSync('cc', ['-O2', '-o', program, 'bench/support/baseline.c']);
  return () => {
    const [rate = 0, meanLength = 0] = execFileSync(program, { encoding: 'utf8' })
      .split(' ')
      .map(Number);
    if (Math.abs(meanLength - 18.75) > 0.1)
      throw new Error(`the C loop plays another game: its mean is ${meanLength}`);
    return rate;
  };
}

/** Runs the whole command, start-up and all. */
export function timed(args: string): { seconds: number; result: Record<string, number> } {
  const started = performance.now();
  const output = execFileSync(process.execPath, [JANKEN, ...args.split(' '), '--json'], {
    env: plainEnvironment(),
    stdio: 'pipe',
  });
  return { seconds: (performance.now() - started) / 1000, result: JSON.parse(String(output)) };
}

export function roundsASecond(args: string): () => number {
  return () => {
    const { seconds, result } = timed(args);
    return (result.rounds ?? 0) / seconds;
  };
}

export const millions = (rate: number): string => `${(rate / 1e6).toFixed(1)} million`;
