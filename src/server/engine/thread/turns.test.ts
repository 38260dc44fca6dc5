import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Pause } from '../models/network.ts';
import { createTurns } from './turns.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function setUp() {
  const done: string[] = [];
  /** As a model runs: a pause before each layer, which takes some milliseconds. */
  const layers = (name: string, count: number) => async (pause: Pause) => {
    for (let layer = 0; layer < count; layer++) {
      await pause();
      done.push(name);
      vi.advanceTimersByTime(3);
    }
  };
  return { turns: createTurns(), order: () => done.join(''), layers };
}

test('sites take turns at the models, however many tasks each has', async () => {
  const { turns, order, layers } = setUp();
  await Promise.all([...'aaab'].map((site) => turns.models(site, layers(site, 3))));
  expect(order()).toBe('abababaaaaaa');
});

test("a visitor's question runs through, then the index, and only then an owner's work goes on", async () => {
  const { turns, order, layers } = setUp();
  const owners = turns.models('a', layers('o', 4));
  while (!order()) await setImmediate();
  await Promise.all([turns.chat(1, layers('V', 3)), turns.index(2, layers('i', 2)), owners]);
  expect(order()).toMatch(/^o+VVViio+$/);
});

test("an owner's work ends also while visitors never stop", async () => {
  const { turns, order, layers } = setUp();
  await Promise.all([turns.chat(1, layers('V', 200)), turns.models('a', layers('o', 2))]);
  expect(order()).toMatch(/^V{30,}oV{30,}oV+$/);
});

test('work that fails gives its turn back', async () => {
  const { turns } = setUp();
  await expect(turns.models('a', () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(await turns.models('a', async () => 'done')).toBe('done');
});
