import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createPlaces } from './places.ts';

function setUp() {
  const places = createPlaces(3);
  const started: string[] = [];
  const ends: (() => void)[] = [];
  const ask = (site: string, signal?: AbortSignal) =>
    places(site, () => new Promise<void>((end) => started.push(site) && ends.push(end)), signal);
  const endOldest = () => setImmediate().then(() => ends.shift()?.());
  return { started, ask, endOldest };
}

test('a site leaves a place free, and a freed one goes to the site that holds the fewest', async () => {
  const { started, ask, endOldest } = setUp();
  for (const site of 'aaaabbc') void ask(site);
  for (let ended = 0; ended < 5; ended++) await endOldest();
  expect(started.join('')).toBe('aabcaba');
});

test('work that is cancelled while it waits never starts, and holds up nothing', async () => {
  const { started, ask, endOldest } = setUp();
  for (const site of 'abc') void ask(site);
  const cancel = new AbortController();
  const cancelled = ask('d', cancel.signal);
  void ask('e');
  cancel.abort(new Error('cancelled'));
  await expect(cancelled).rejects.toThrow('cancelled');
  await endOldest();
  await setImmediate();
  expect(started.join('')).toBe('abce');
});

test("a site's full line refuses that site alone", async () => {
  const { started, ask } = setUp();
  for (let count = 0; count < 202; count++) void ask('a');
  await expect(ask('a')).rejects.toMatchObject({ code: 'unavailable' });
  void ask('b');
  await setImmediate();
  expect(started).toContain('b');
});
