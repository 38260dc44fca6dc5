import { defineConfig } from 'vitest/config';

// Apart from the other tests, since a model on a CPU takes minutes.
const PATIENCE_MS = 15 * 60_000;

export default defineConfig({
  test: {
    include: ['test/model-server/*.check.ts'],
    execArgv: ['--import', new URL('../../scripts/typescript-workers.js', import.meta.url).href],
    env: { TEST_DATABASE_URL: '' },
    reporters: 'verbose',
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
  },
});
