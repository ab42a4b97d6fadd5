import { defineConfig } from 'vitest/config';

// These install, build the release, start whole networks, or keep browsers busy, so they run only with `--mode slow`.
const SLOW = ['test/slow/*.test.ts'];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'slow' ? SLOW : ['src/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: mode === 'slow' ? [] : SLOW,
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Most tests wait on a process or a clock, so more workers than cores pay off.
    maxWorkers: 4,
  },
}));
