import { expect, test } from 'vitest';
import type { Page } from './pages.service.ts';
import { createVersionCache } from './version-cache.service.ts';

const page = (pageId: string, version = 1) => ({ scope: { pageId }, version }) as Page;
const newCache = () => createVersionCache<string>(10_000, (value) => value.length);
const giving = (value: string) => async () => value;

test('requests share one load until the version rises', async () => {
  const cache = newCache();
  const together = [
    cache.get(page('a'), 'key', giving('first')),
    cache.get(page('a'), 'key', giving('second')),
  ];
  expect(await Promise.all(together)).toEqual(['first', 'first']);
  expect(cache.peek(page('a'), 'key')).toBe('first');
  expect(cache.peek(page('b'), 'key')).toBeUndefined();
  expect(cache.peek(page('a', 2), 'key')).toBeUndefined();
  expect(await cache.get(page('a', 2), 'key', giving('third'))).toBe('third');
});

test('a slow load of an older version does not replace a newer one', async () => {
  const cache = newCache();
  let finish = (_: string) => {};
  const slow = cache.get(
    page('a'),
    'key',
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  await cache.get(page('a', 2), 'key', giving('new'));
  finish('old');
  await slow;
  expect(cache.peek(page('a', 2), 'key')).toBe('new');
});

test('a failed load is tried again', async () => {
  const cache = newCache();
  await expect(cache.get(page('a'), 'key', () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  expect(await cache.get(page('a'), 'key', giving('back'))).toBe('back');
});

test('of values larger than the cache, only the last two are held', async () => {
  const cache = newCache();
  const pages = ['a', 'b', 'c'].map((id) => page(id));
  for (const one of pages) await cache.get(one, 'key', giving('x'.repeat(20_000)));
  expect(pages.map((one) => cache.peek(one, 'key') !== undefined)).toEqual([false, true, true]);
});
