import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { type RankingThread, startRankingThread } from '../../engine/thread/thread.ts';
import { findSite, type Site } from '../sites/sites.service.ts';
import { createIndexes } from './indexes.ts';

const askwell = sharedAskwell();

/** Real indexes in a real thread, with a record of what is sent to it. */
function watchIndexes(maxBytes: number) {
  const thread = startRankingThread((error) => expect.unreachable(error.message));
  onTestFinished(thread.stop);
  const sent = { items: [] as string[], drops: 0 };
  const call = (name, ...args) => {
    if (name === 'update') sent.items.push(...args[1].map(({ item }) => item));
    if (name === 'drop') sent.drops++;
    return thread.call(name, ...args);
  };
  const options = { model: () => undefined, onPending() {}, withMeanings: false, maxBytes };
  const indexes = createIndexes(askwell.deps, { ...thread, call } as RankingThread, options);
  async function find(owner: Owner, query: string) {
    const site = (await findSite(askwell.deps, owner.publicId)) as Site;
    return indexes.use(site, ({ id }) => thread.call('find', id, query));
  }
  return { sent, find };
}

const sizes = (count: number) =>
  Array.from({ length: count }, (_, size) => ({ question: `Size ${size}?`, answer: 'Yes.' }));

test('one edit sends one FAQ to the index', async () => {
  const { sent, find } = watchIndexes(Infinity);
  const owner = await askwell.owner();
  const [id] = await owner.addFaqs(sizes(150));
  await owner.addCard();
  await Promise.all([find(owner, 'size'), find(owner, 'size')]);
  expect(sent.items.splice(0)).toHaveLength(151);

  await ok(owner.put(`/api/faqs/${id}`, { question: 'Which colours are there?' }));
  expect(await find(owner, 'colours')).toHaveLength(1);
  expect(sent.items).toEqual([`faq:${id}`]);
});

test('past the memory bound, small pages make way and come back when asked, and the largest stays', async () => {
  const { sent, find } = watchIndexes(1);
  const owners: Owner[] = [];
  for (const count of [30, 20, 1, 1, 1]) {
    const owner = await askwell.owner();
    await owner.addFaqs(sizes(count));
    await find(owner, 'size');
    owners.push(owner);
  }
  expect(sent.drops).toBe(2);
  sent.items.length = 0;
  expect(await find(owners[0], 'size')).toHaveLength(10);
  expect(await find(owners[2], 'size')).toHaveLength(1);
  expect(sent.items).toHaveLength(1);
});
