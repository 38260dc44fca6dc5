import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addWriter } from '../../../../test/support/colleague.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { findFaqBySlug, listFaqRedirects } from './addresses.service.ts';

const askwell = sharedAskwell();
const slugsOf = async (owner: Owner) => (await owner.faqs()).map((faq) => faq.slug);
const leadsTo = async ({ publicId }: Owner, slug: string) =>
  (await findFaqBySlug(askwell.deps, grantScope(publicId, null), slug))?.slug;

test('a slug is made from the question, in any script', async () => {
  const owner = await askwell.owner();
  const slugs = {
    "What's the Wi-Fi password?": 'whats-the-wi-fi-password',
    '¿Cómo añado la Größe?': 'como-anado-la-grosse',
    'Какой у вас адрес?': 'какой-у-вас-адрес',
    'रिफंड कैसे मिलेगा?': 'रिफंड-कैसे-मिलेगा',
    'ギフト包装はできますか？': 'ギフト包装はできますか',
    '환불은 어떻게 하나요?': '환불은-어떻게-하나요',
    'هل الشحن مجاني؟': 'هل-الشحن-مجاني',
    Search: 'search-2',
    ['word '.repeat(90)]: Array(14).fill('word').join('-'),
    ['𠮷'.repeat(90)]: '𠮷'.repeat(35),
  };
  await owner.addFaqs(Object.keys(slugs).map((question) => ({ question })));
  expect(await slugsOf(owner)).toEqual(Object.values(slugs));
  const signs = await owner.addFaq({ question: '❤️?' });
  expect(signs.slug).toBe(String(signs.id));
  expect((await owner.addFaq({ question: 'Где?' })).url).toMatch(/\/%D0%B3%D0%B4%D0%B5$/);
});

test('FAQs that ask the same get a slug each, and a chosen one goes first', async () => {
  const owner = await askwell.owner();
  await owner.addFaqs([...Array(250).fill({ question: 'Open?' }), { question: 'Hours?', slug: 'open' }]);
  await Promise.all([owner.addFaq({ question: 'Open?' }), owner.addFaq({ question: 'Open?' })]);
  const slugs = await slugsOf(owner);
  expect([slugs[0], slugs[250], new Set(slugs).size]).toEqual(['open-2', 'open', 253]);
});

test("a draft's slug follows its question until it is chosen or published", async () => {
  const owner = await askwell.owner();
  const { id } = await owner.addFaq({ question: 'One?', status: 'draft' });
  const edit = async (change: object) => (await ok(owner.put(`/api/faqs/${id}`, change))).slug;
  expect(await edit({ question: 'Two?', slug: 'one' })).toBe('two');
  expect(await edit({ question: 'Three?', status: 'published' })).toBe('three');
  expect(await leadsTo(owner, 'two')).toBeUndefined();
  expect(await edit({ question: 'Four?', status: 'draft' })).toBe('three');
  expect(await edit({ question: 'Five?' })).toBe('three');
  expect(await edit({ slug: null })).toBe('five');

  const chosen = await owner.addFaq({ slug: ' My Page ', status: 'draft' });
  expect((await ok(owner.put(`/api/faqs/${chosen.id}`, { question: 'Other?' }))).slug).toBe('my-page');
});

test('earlier slugs lead to the present one, also after a merge', async () => {
  const owner = await askwell.owner();
  const { id } = await owner.addFaq({ slug: 'a' });
  for (const slug of ['b', 'a', 'c']) await ok(owner.put(`/api/faqs/${id}`, { slug }));
  for (const slug of ['a', 'B', 'c']) expect(await leadsTo(owner, slug)).toBe('c');
  const kept = await owner.addFaq({ question: 'A?' });
  expect(kept.slug).toBe('a-2');

  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: kept.id, mergeIds: [id] }] }));
  for (const purged of [false, true]) {
    if (purged) await ok(owner.post('/api/bin/faqs/purge', { ids: [id] }));
    for (const slug of ['a', 'c']) expect(await leadsTo(owner, slug)).toBe('a-2');
    const redirects = await listFaqRedirects(askwell.deps, grantScope(owner.publicId, null));
    expect(Object.fromEntries(redirects)).toEqual({ a: kept.id, b: kept.id, c: kept.id });
  }

  const writer = await addWriter(owner);
  expect((await writer.post('/api/faqs', { question: 'B?', slug: 'b', status: 'draft' })).status).toBe(403);
  await owner.addFaq({ slug: 'b' });
  expect(await leadsTo(owner, 'b')).toBe('b');
  await ok(owner.post('/api/faqs/unpublish', { ids: [kept.id] }));
  for (const slug of ['a', 'a-2', 'nul\0']) expect(await leadsTo(owner, slug)).toBeUndefined();
});

test('a slug that is taken, reserved or no slug is refused, and nothing changes', async () => {
  const owner = await askwell.owner();
  const binned = await owner.addFaq({ question: 'Old?' });
  await ok(owner.delete(`/api/faqs/${binned.id}`));
  await owner.addFaq({ question: 'Taken?' });
  const faq = await owner.addFaq();
  const refusals = [
    ['Taken', 409, '"taken" is taken by "Taken?"'],
    ['old', 409, 'in the bin'],
    ['search', 400, 'reserved'],
    ['../up', 400, 'only letters'],
    ['llms.txt', 400, 'only letters'],
    ['a'.repeat(81), 413, '80 characters'],
  ] as const;
  for (const [slug, status, words] of refusals) {
    const refusal = { status, body: { message: expect.stringContaining(words) } };
    expect(await owner.put(`/api/faqs/${faq.id}`, { question: 'New?', slug })).toMatchObject(refusal);
    expect(await owner.post('/api/faqs', { question: 'New?', slug })).toMatchObject(refusal);
  }
  expect((await owner.faqs()).slice(1)).toEqual([faq]);
  await ok(owner.post('/api/bin/faqs/purge', { ids: [binned.id] }));
  expect((await owner.addFaq({ question: 'Old?' })).slug).toBe('old');
});

test('updatedAt moves with the question and the answer alone', async () => {
  const owner = await askwell.owner();
  const clock = stopClock();
  const { id, updatedAt } = await owner.addFaq();
  clock.advance(1000);
  const edit = async (change: object) => (await ok(owner.put(`/api/faqs/${id}`, change))).updatedAt;
  expect(await edit({ alternates: ['Canada?'], pinned: true, slug: 'canada' })).toBe(updatedAt);
  expect(await edit({ answer: '<p>No.</p>' })).toBe(new Date().toISOString());
});

test('an FAQ that is sent back as it was read becomes a copy, on its own site or another', async () => {
  const owner = await askwell.owner();
  const section = await ok(owner.post('/api/sections', { name: 'Orders' }));
  const { id, ...read } = await owner.addFaq({ question: 'Где заказ?', sectionId: section.id });

  expect(await owner.addFaq(read)).toMatchObject({ slug: 'где-заказ-2', sectionId: section.id });
  expect(await owner.addFaq({ ...read, slug: 'chosen' })).toMatchObject({ slug: 'chosen' });
  expect(await (await askwell.owner()).addFaq(read)).toMatchObject({ slug: 'где-заказ', sectionId: null });
});
