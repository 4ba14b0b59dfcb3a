import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { PATIENCE_MS } from './test/support/patience.ts';

// Installing the package needs a registry and rebuilds dist/, so it runs apart from the other tests.
const PACKAGE = { include: ['test/package/*.check.ts'] };

const SUITE = {
  include: ['test/**/*.test.ts'],
  globalSetup: ['test/support/scratch.ts'],
  // More workers than a small machine has cores, because many tests wait on a real clock.
  maxWorkers: Math.max(4, availableParallelism() - 1),
  // Node reads these certificates at every start, which doubles the cost of one. No test needs them.
  env: { NODE_EXTRA_CA_CERTS: '' },
};

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'package' ? PACKAGE : SUITE),
    // Loading the whole program afresh for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    // Generous, because a busy machine can be ten times slower.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: PATIENCE_MS } },
  },
}));
