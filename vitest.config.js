import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // Installing the package needs a registry and rebuilds dist/, so it runs apart from the other tests.
    include: [mode === 'package' ? 'test/package/*.check.ts' : 'test/**/*.test.ts'],
    // Loading the whole program afresh for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    // Generous, because a busy machine can be ten times slower.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
