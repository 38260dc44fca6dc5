import { expect, test } from 'vitest';
import type { Site } from './sites.service.ts';
import { createVersionCache } from './version-cache.service.ts';

const site = (siteId: string, version = 1) => ({ scope: { siteId }, version }) as Site;
const newCache = () => createVersionCache<string>(10_000, (value) => value.length);
const giving = (value: string) => async () => value;

test('requests share one load until the version rises', async () => {
  const cache = newCache();
  const together = [
    cache.get(site('a'), 'key', giving('first')),
    cache.get(site('a'), 'key', giving('second')),
  ];
  expect(await Promise.all(together)).toEqual(['first', 'first']);
  expect(cache.peek(site('a'), 'key')).toBe('first');
  expect(cache.peek(site('b'), 'key')).toBeUndefined();
  expect(cache.peek(site('a', 2), 'key')).toBeUndefined();
  expect(await cache.get(site('a', 2), 'key', giving('third'))).toBe('third');
});

test('a slow load of an older version does not replace a newer one', async () => {
  const cache = newCache();
  let finish = (_: string) => {};
  const slow = cache.get(
    site('a'),
    'key',
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  await cache.get(site('a', 2), 'key', giving('new'));
  finish('old');
  await slow;
  expect(cache.peek(site('a', 2), 'key')).toBe('new');
});

test('a failed load is tried again', async () => {
  const cache = newCache();
  await expect(cache.get(site('a'), 'key', () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  expect(await cache.get(site('a'), 'key', giving('back'))).toBe('back');
});

test('of values larger than the cache, only the last two are held', async () => {
  const cache = newCache();
  const sites = ['a', 'b', 'c'].map((id) => site(id));
  for (const one of sites) await cache.get(one, 'key', giving('x'.repeat(20_000)));
  expect(sites.map((one) => cache.peek(one, 'key') !== undefined)).toEqual([false, true, true]);
});
