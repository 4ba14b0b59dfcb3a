import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // Installing the package needs a registry and rebuilds dist/, so it runs apart from the other tests.
    include: [mode === 'package' ? 'test/package/*.check.ts' : 'test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
