import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createFairQueue } from './fair-queue.ts';

test('a busy site fills only its share, and delays another by one piece', async () => {
  const queue = createFairQueue();
  const done: number[] = [];
  const ask = (site: number) => queue.run(site, () => setImmediate().then(() => done.push(site)));
  const busy = Array.from({ length: 30 }, () => ask(1));
  const quiet = [ask(2), ask(2)];
  expect(busy.filter(Boolean)).toHaveLength(16);
  await Promise.all([...busy, ...quiet]);
  expect(done.slice(0, 5)).toEqual([1, 2, 1, 2, 1]);
  expect(done).toHaveLength(18);
});

test('many sites together cannot make it grow without end', async () => {
  const queue = createFairQueue();
  const asked = Array.from({ length: 100 }, (_, site) => queue.run(site, () => setImmediate(site)));
  expect((await Promise.all(asked)).filter((site) => site !== undefined)).toHaveLength(16);
});

test('a piece that fails stops no other', async () => {
  const queue = createFairQueue();
  const failing = queue.run(1, () => Promise.reject(new Error('broken')));
  const next = queue.run(1, async () => 'done');
  await expect(failing).rejects.toThrow('broken');
  expect(await next).toBe('done');
});
