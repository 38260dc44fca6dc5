import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();

test.each([
  { title: 'Post' },
  { detail: '<p>By sea.</p>' },
  { url: 'https://example.com/post' },
  { useInChat: true },
])("a second editor does not overwrite a card's %o, alone or in bulk", async (theirs) => {
  const owner = await askwell.owner();
  const card = await owner.addCard();
  const path = `/api/content-cards/${card.id}`;
  const put = (change: object) =>
    owner.put(path, { contentCardData: { ...change, basedOnRevision: card.revision } });
  await ok(put(theirs));
  await ok(put(theirs));

  const mine = { ...card, title: 'Mine', basedOnRevision: card.revision };
  expect((await put(mine)).status).toBe(409);
  const bulk = await owner.post('/api/save', { contentCards: [{ detail: 'New' }, mine] });
  expect([bulk.status, bulk.body.message]).toEqual([409, expect.stringMatching(/card "(Post|Shipping)"/)]);
  expect((await ok(owner.get('/api/content-cards'))).contentCards).toMatchObject([theirs]);

  await ok(owner.post('/api/save', { contentCards: [{ ...card, title: 'Based on nothing' }] }));
});

test('a summary written meanwhile is no conflict', async () => {
  const owner = await askwell.owner();
  const card = await owner.addCard({ detail: '<p>We ship to Canada in five days.</p>'.repeat(20) });
  await expect.poll(() => ok(owner.get('/api/knowledge'))).toMatchObject([{ summarizing: false }]);
  const { contentCards } = await ok(
    owner.post('/api/save', { contentCards: [{ ...card, title: 'Post', basedOnRevision: card.revision }] }),
  );
  expect(contentCards).toMatchObject([{ title: 'Post', revision: card.revision + 1 }]);
});
