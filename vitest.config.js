import { defineConfig } from 'vitest/config';

// These install janken from scratch several times, so they run only with `--mode install`.
const INSTALLS = ['test/install.test.ts'];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'install' ? INSTALLS : ['src/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: mode === 'install' ? [] : INSTALLS,
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
}));
