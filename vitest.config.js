import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

// These install, build the release, start whole networks, or keep browsers busy, so they run only with `--mode slow`.
const SLOW = ['test/slow/*.test.ts'];

// A fresh clone has no timings to order files by, and a long one that starts last leaves cores idle.
const LONG = /(install|page.*|site|tunnel.*|seats|fairness|faults)\.test\.ts$/;

class LongFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => Number(!LONG.test(moduleId));
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'slow' ? SLOW : ['src/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: mode === 'slow' ? [] : SLOW,
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Most tests wait on a process or a clock, so more workers than cores pay off.
    maxWorkers: 4,
    sequence: { sequencer: LongFirst },
  },
}));
