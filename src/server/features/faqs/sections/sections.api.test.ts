import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../../test/support/askwell.ts';
import { type Client, type Owner, ok } from '../../../../../test/support/client.ts';
import { addWriter } from '../../../../../test/support/colleague.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { grantScope } from '../../../platform/access/scope.ts';
import { listSectionRedirects } from './sections.service.ts';

const askwell = sharedAskwell();

async function outline(reader: Client, query = '') {
  const { sections } = await ok(reader.get(`/api/sections${query}`));
  return sections.map(({ name, parentId }) => (parentId ? `>${name}` : name)).join(' ');
}

async function shop(owner: Owner) {
  const add = async (name: string, parentId?: string) =>
    (await ok(owner.post('/api/sections', { name, parentId }))).id as string;
  const [orders, account] = [await add('Orders'), await add('Account')];
  return { orders, account, shipping: await add('Shipping', orders), returns: await add('Returns', orders) };
}

test('visitors get the sections that show something', async () => {
  const owner = await askwell.owner();
  const { orders, account, returns } = await shop(owner);
  const { id } = await owner.addFaq({ sectionId: returns });
  await owner.addFaq({ sectionId: account, status: 'draft' });
  const query = `?publicId=${owner.publicId}`;
  expect(await outline(owner, query)).toBe('Orders >Shipping >Returns Account');
  expect(await outline(askwell.visitor(), query)).toBe('Orders >Returns');
  expect((await ok(askwell.visitor().get(`/api/sections${query}`))).sections[1]).toMatchObject({
    id: returns,
    parentId: orders,
    url: `${askwell.deps.config.publicUrl}/view/${owner.publicId}/sections/returns`,
  });
  await ok(owner.post('/api/faqs/section', { ids: [id], sectionId: null }));
  expect(await outline(askwell.visitor(), query)).toBe('');
});

test('sections are renamed, moved and reordered, and keep their addresses', async () => {
  const owner = await askwell.owner();
  const { orders, account, shipping, returns } = await shop(owner);
  const edit = (change: object) => ok(owner.put(`/api/sections/${shipping}`, change));
  await edit({ description: 'Times and costs' });
  expect(await edit({ name: 'Delivery', parentId: account })).toMatchObject({
    slug: 'shipping',
    description: 'Times and costs',
  });
  expect(await outline(owner)).toBe('Orders >Returns Account >Delivery');
  expect((await edit({ slug: '' })).slug).toBe('delivery');
  expect(await listSectionRedirects(askwell.deps, grantScope(owner.publicId, null))).toEqual(
    new Map([['shipping', shipping]]),
  );
  expect((await ok(owner.post('/api/sections', { name: 'Shipping' }))).slug).toBe('shipping-2');

  const sections = [{ id: account }, { id: returns, parentId: null }, { id: orders, parentId: returns }];
  await ok(owner.post('/api/sections/reorder', { sections }));
  expect(await outline(owner)).toBe('Account >Delivery Returns >Orders Shipping');
});

test('deleting a section keeps what it holds, and says where that went', async () => {
  const owner = await askwell.owner();
  const { orders, shipping } = await shop(owner);
  const [, , binned] = await owner.addFaqs(
    ['A?', 'B?', 'C?'].map((question) => ({ question, sectionId: shipping })),
  );
  await ok(owner.delete(`/api/faqs/${binned}`));
  const remove = async (id: string) => (await ok(owner.delete(`/api/sections/${id}`))).message;
  const places = async () => (await owner.faqs()).map((faq) => faq.sectionId);

  expect(await remove(shipping)).toBe('"Shipping" was deleted. Its 2 FAQs are now in "Orders".');
  await ok(owner.post('/api/bin/faqs/restore', { ids: [binned] }));
  expect(await places()).toEqual([orders, orders, orders]);
  expect(await remove(orders)).toBe(
    '"Orders" was deleted. Its 3 FAQs are kept, without a section. The section inside it has moved up a level.',
  );
  expect(await places()).toEqual([null, null, null]);
  expect(await outline(owner)).toBe('Returns Account');
});

test('a third level, a namesake or an unknown section is refused, and nothing changes', async () => {
  const owner = await askwell.owner();
  const { orders, account, shipping } = await shop(owner);
  const foreign = (await shop(await askwell.owner())).orders;
  const faq = await owner.addFaq({ sectionId: orders });
  const refusals = [
    ['POST', '/api/sections', { name: ' ' }, 400, 'a name'],
    ['POST', '/api/sections', { name: 'Deep', parentId: shipping }, 400, 'two levels'],
    ['POST', '/api/sections', { name: 'orders' }, 409, 'already a section'],
    ['POST', '/api/sections', { name: 'Other', slug: 'returns' }, 409, 'taken by "Returns"'],
    ['POST', '/api/sections', { name: 'Other', parentId: foreign }, 404, 'no such section'],
    ['PUT', `/api/sections/${orders}`, { parentId: account }, 400, 'two levels'],
    ['PUT', `/api/sections/${account}`, { parentId: account }, 400, 'inside itself'],
    ['POST', '/api/sections/reorder', { sections: [{ id: orders, parentId: shipping }] }, 400, 'two levels'],
    ['PUT', `/api/faqs/${faq.id}`, { sectionId: foreign }, 404, 'no such section'],
    ['POST', '/api/faqs/section', { ids: [faq.id, 1], sectionId: account }, 404, 'no FAQ'],
  ] as const;
  for (const [method, path, body, status, words] of refusals)
    expect(await owner.call(method, path, body)).toMatchObject({
      status,
      body: { message: expect.stringContaining(words) },
    });
  expect(await outline(owner)).toBe('Orders >Shipping >Returns Account');
  expect(await owner.faqs()).toEqual([faq]);
});

test('a site has a limit of sections', async () => {
  const owner = await askwell.owner();
  const rows = Array.from({ length: LIMITS.sectionsPerSite - 1 }, (_, position) => {
    const name = String(position);
    return { page_id: owner.publicId, id: name, position, slug: name, name, description: '' };
  });
  await askwell.deps.db.insertInto('sections').values(rows).execute();
  await ok(owner.post('/api/sections', { name: 'Last' }));
  const { status, body } = await owner.post('/api/sections', { name: 'One more' });
  expect([status, body.message]).toEqual([413, 'A site can have at most 500 sections.']);
});

test('a writer places and dates drafts, and nothing that visitors get', async () => {
  const owner = await askwell.owner();
  const { orders } = await shop(owner);
  const writer = await addWriter(owner);
  const [live, draft] = [await owner.addFaq(), await owner.addFaq({ status: 'draft' })];
  for (const change of [
    { slug: 'new' },
    { sectionId: orders },
    { pinned: true },
    { publishAt: '2090-01-01' },
    { expiresAt: '2091-01-01' },
  ]) {
    expect((await writer.put(`/api/faqs/${live.id}`, change)).status).toBe(403);
    await ok(writer.put(`/api/faqs/${draft.id}`, change));
  }
  const replies = [
    await writer.post('/api/faqs/section', { ids: [live.id], sectionId: orders }),
    await writer.post('/api/sections', { name: 'Mine' }),
    await writer.put(`/api/sections/${orders}`, { name: 'Mine' }),
    await writer.post('/api/sections/reorder', { sections: [] }),
    await writer.delete(`/api/sections/${orders}`),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  expect((await owner.faqs())[0]).toEqual(live);
});
