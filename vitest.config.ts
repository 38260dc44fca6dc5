import { defineConfig } from 'vitest/config';
import { skipping } from './test/support/outside-parts.ts';

const API = ['src/server/**/*.api.test.ts', 'test/guards/*.api.test.ts'];
/** These judge what models write and decide, which no database sways. They are slow, so they run once. */
const OF_MODELS = [
  '**/{authoring,chat,upkeep}/{meaning,model,enhance,claims,drafting-models}.api.test.ts',
  '**/search/{answering,verdict}.api.test.ts',
];
const shared = {
  execArgv: ['--import', new URL('./scripts/typescript-workers.js', import.meta.url).href],
  // Loading the server anew for each file would take longer than most files' tests.
  isolate: false,
  setupFiles: ['test/support/cheap-passwords.ts'],
  unstubEnvs: true,
  restoreMocks: true,
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
};

const postgresUrl = process.env.TEST_DATABASE_URL;
if (!postgresUrl) {
  skipping(
    'the API tests on PostgreSQL',
    'Set TEST_DATABASE_URL to a server on which they may create databases.',
  );
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'unit', include: ['{src,test,bench}/**/*.test.{ts,tsx}'], exclude: API } },
      { test: { ...shared, name: 'sqlite', include: API, env: { TEST_DATABASE_URL: '' } } },
      ...(postgresUrl ? [{ test: { ...shared, name: 'postgres', include: API, exclude: OF_MODELS } }] : []),
    ],
  },
});
