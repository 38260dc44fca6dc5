import { threadId } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { exhaustMemory, refuse, whichThread } from '../../../../test/support/worker-tasks.ts';
import { inWorker } from './pool.ts';

const TASKS = new URL('../../../../test/support/worker-tasks.ts', import.meta.url).href;

test('a task runs in another thread', async () => {
  expect(await inWorker(TASKS, whichThread)()).not.toBe(threadId);
});

test('a refusal keeps its code and words', async () => {
  await expect(inWorker(TASKS, refuse)('No text.')).rejects.toMatchObject({
    status: 422,
    code: 'unreadable',
    message: 'No text.',
  });
});

test('a task that runs out of memory is refused, and the next one runs', async () => {
  await expect(inWorker(TASKS, exhaustMemory)()).rejects.toMatchObject({ code: 'past_limit' });
  expect(await inWorker(TASKS, whichThread)()).toBeGreaterThan(0);
});
