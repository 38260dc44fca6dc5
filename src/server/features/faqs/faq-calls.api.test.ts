import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();
const questionsOf = async (owner: Owner) => (await owner.faqs()).map((faq) => faq.question);
const addThree = (owner: Owner) =>
  owner.addFaqs(['A?', 'B?', 'C?'].map((question) => ({ question, answer: 'Yes.' })));

test('an FAQ is published with tidy keywords and an id of eight digits', async () => {
  const owner = await askwell.owner();
  const faq = await owner.addFaq({ email: owner.email, tags: [' Shipping, CANADA ', '', 'shipping'] });
  expect(String(faq.id)).toMatch(/^[1-9]\d{7}$/);
  expect(await owner.faqs()).toEqual([
    {
      id: faq.id,
      question: 'Do you ship to Canada?',
      answer: '<p>Yes, in 5 days.</p>',
      tags: ['shipping', 'canada'],
      order: 0,
      status: 'published',
      alternates: [],
      sources: [],
      flags: [],
      revision: 1,
      slug: 'do-you-ship-to-canada',
      url: `${askwell.deps.config.publicUrl}/view/${owner.publicId}/do-you-ship-to-canada`,
      sectionId: null,
      updatedAt: expect.stringMatching(/^\d{4}-.*Z$/),
      publishAt: null,
      expiresAt: null,
      timing: 'current',
      pinned: false,
    },
  ]);
});

test('visitors and other owners get the public fields of the published, answered FAQs', async () => {
  const owner = await askwell.owner();
  const { id, question, answer, tags, order, slug, url, sectionId, updatedAt } = await owner.addFaq({
    alternates: ['Canada?'],
  });
  await owner.addFaq({ status: 'draft' });
  await owner.addFaq({ answer: null });
  const path = `/api/faqs?publicId=${owner.publicId}`;
  for (const reader of [askwell.visitor(), await askwell.owner()]) {
    expect(await ok(reader.get(path))).toEqual([
      { id, question, answer, tags, order, slug, url, sectionId, updatedAt },
    ]);
  }
  expect(await ok(owner.get(path))).toHaveLength(3);
  expect(await ok(owner.get('/api/faqs/counts'))).toMatchObject({ total: 3, drafts: 1, visible: 1 });
  expect((await askwell.visitor().get('/api/faqs?publicId=unknown')).status).toBe(404);
});

test('a chosen id is unique within a page and never used again', async () => {
  const owner = await askwell.owner();
  const id = 12_345_678;
  const again = async () => (await owner.post('/api/faqs', { id, question: 'Again?' })).status;
  expect((await Promise.all([again(), again()])).sort()).toEqual([200, 409]);
  expect((await (await askwell.owner()).addFaq({ id })).id).toBe(id);
  await ok(owner.delete(`/api/faqs/${id}?email=${owner.email}`));
  await ok(owner.post('/api/bin/faqs/purge', { ids: [id] }));
  expect(await again()).toBe(409);
  expect((await owner.post('/api/faqs', { id: 123, question: 'Short?' })).status).toBe(400);
  expect((await owner.put('/api/faqs/99999999999', {})).status).toBe(404);
});

test('an edit keeps the fields left out', async () => {
  const owner = await askwell.owner();
  const faq = await owner.addFaq({
    tags: ['post'],
    status: 'draft',
    alternates: ['Canada?'],
    slug: 'canada',
  });
  await ok(owner.put(`/api/faqs/${faq.id}?email=${owner.email}`, { question: 'And Mexico?' }));
  expect(await owner.faqs()).toEqual([
    { ...faq, updatedAt: expect.any(String), question: 'And Mexico?', revision: 2 },
  ]);
});

test('of several edits to one revision, one wins', async () => {
  const owner = await askwell.owner();
  const { id } = await owner.addFaq();
  const replies = await Promise.all(
    ['A', 'B', 'C'].map((answer) => owner.put(`/api/faqs/${id}`, { answer, revision: 1 })),
  );
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409]);
  expect(await owner.faqs()).toEqual([replies.find((reply) => reply.status === 200)?.body]);
});

test('in a bulk call, edits of one FAQ apply in their order, and each is held to its revision', async () => {
  const owner = await askwell.owner();
  const { id } = await owner.addFaq();
  const edit = (...changes: object[]) =>
    owner.post(
      '/api/faqs/updateBulk',
      changes.map(($set) => ({ updateOne: { filter: { id }, update: { $set } } })),
    );
  await ok(edit({ answer: 'A', tags: ['a'] }, { answer: 'B' }));
  expect((await edit({ answer: 'C', revision: 1 }, { tags: [], revision: 2 })).status).toBe(409);
  expect(await owner.faqs()).toMatchObject([{ answer: 'B', tags: ['a'], revision: 2 }]);
});

test('an earlier version comes back as a new one', async () => {
  const owner = await askwell.owner();
  const { id, answer } = await owner.addFaq({ status: 'draft' });
  await ok(owner.put(`/api/faqs/${id}`, { answer: 'No.' }));
  await ok(owner.put(`/api/faqs/${id}`, { answer: 'No.' }));
  await ok(owner.post('/api/faqs/publish', { ids: [id] }));
  expect(await ok(owner.post(`/api/faqs/${id}/restore`, { revision: 1 }))).toMatchObject({
    answer,
    status: 'published',
    revision: 4,
  });
  const history = await ok(owner.get(`/api/faqs/${id}/history`));
  expect(history.map((entry) => entry.action)).toEqual(['restored', 'published', 'edited', 'created']);
  expect((await owner.post(`/api/faqs/${id}/restore`, { revision: 9 })).status).toBe(404);
});

test('deleted FAQs come back from the bin to their places', async () => {
  const owner = await askwell.owner();
  const [a, b] = await addThree(owner);
  await ok(owner.post(`/api/faqs/deleteBulk?email=${owner.email}`, { ids: [a, b] }));
  expect(await questionsOf(owner)).toEqual(['C?']);
  expect((await owner.put(`/api/faqs/${a}`, { answer: 'No.' })).status).toBe(404);
  await ok(owner.post('/api/bin/faqs/restore', { ids: [a] }));
  expect(await questionsOf(owner)).toEqual(['A?', 'C?']);
  expect(await ok(owner.get('/api/bin/faqs'))).toMatchObject([{ id: b, title: 'B?' }]);
});

test('FAQs are reordered, paged, changed and tagged in bulk', async () => {
  const owner = await askwell.owner();
  const [a, b, c] = await addThree(owner);
  await ok(owner.post('/api/faqs/reorder', { faqs: [c, a, b].map((id, order) => ({ id, order })) }));
  expect(await ok(owner.get('/api/faqs?limit=1&offset=1'))).toMatchObject([{ id: a }]);
  await ok(
    owner.post('/api/faqs/updateBulk', [
      { updateOne: { filter: { id: b }, update: { $set: { question: 'D?', answer: 'No.' } } } },
    ]),
  );
  await ok(owner.post('/api/faqs/tag', { ids: [a, c], add: ['Post', 'old'] }));
  await ok(owner.post('/api/faqs/tag', { ids: [c], remove: ['old'] }));
  await ok(owner.post('/api/faqs/unpublish', { ids: [a] }));
  expect(await owner.faqs()).toMatchObject([
    { question: 'C?', tags: ['post'], status: 'published' },
    { question: 'A?', tags: ['post', 'old'], status: 'draft' },
    { question: 'D?', answer: 'No.' },
  ]);
});

test('a bulk call with one bad entry changes nothing', async () => {
  const owner = await askwell.owner();
  const [a, b] = await addThree(owner);
  const before = await owner.faqs();
  const set = (id: number, $set: object) => ({ updateOne: { filter: { id }, update: { $set } } });
  const calls: [string, unknown, number][] = [
    ['createBulk', { faqs: [{ question: 'New?' }, { question: 'Taken?', id: a }] }, 409],
    ['createBulk', { faqs: [{ question: 'New?' }, { question: ' ' }] }, 400],
    ['createBulk', { faqs: [{ question: 'New?', sources: [{ cardId: 'gone', quote: 'x' }] }] }, 404],
    ['updateBulk', [set(a, { answer: 'No.' }), set(1, { answer: 'No.' })], 404],
    ['updateBulk', [set(a, { answer: 'No.' }), set(b, { answer: 'No.', revision: 7 })], 409],
    ['deleteBulk', { ids: [a, 1] }, 404],
    ['unpublish', { ids: [a, 1] }, 404],
    [
      'reorder',
      {
        faqs: [
          { id: a, order: 9 },
          { id: 1, order: 0 },
        ],
      },
      404,
    ],
  ];
  for (const [call, body, status] of calls) {
    expect([call, (await owner.post(`/api/faqs/${call}`, body)).status]).toEqual([call, status]);
  }
  expect(await owner.faqs()).toEqual(before);
});

test('a long bulk call is tidied and checked to its last entry', async () => {
  const owner = await askwell.owner();
  const faqs = Array.from({ length: 450 }, (_, place) => ({ question: ` Why  ${place}? `, tags: 'A, b' }));
  const refused = await owner.post('/api/faqs/createBulk', { faqs: [...faqs, { question: ' ' }] });
  expect([refused.status, refused.body.message]).toEqual([400, 'Entry 451: Please enter a question.']);

  expect((await owner.post('/api/faqs/createBulk', { faqs: [null] })).body.message).toBe(
    'Each entry must be an object.',
  );

  const ids = await owner.addFaqs(faqs);
  expect((await owner.faqs()).at(-1)).toMatchObject({ question: 'Why 449?', tags: ['a', 'b'] });
  const updates = ids.map((id) => ({ updateOne: { filter: { id }, update: { $set: { tags: 'C' } } } }));
  const unfinished = await owner.post('/api/faqs/updateBulk', [...updates, {}]);
  expect(unfinished.body.message).toBe('Entry 451: "updateOne" is missing.');
  await ok(owner.post('/api/faqs/updateBulk', updates));
  expect((await owner.faqs()).at(-1).tags).toEqual(['c']);
});

test('an owner named as null is an owner not named', async () => {
  const owner = await askwell.owner();
  await owner.addFaq({ email: null, publicId: null });
  expect(await owner.faqs()).toHaveLength(1);
});

test('a bulk call without entries succeeds', async () => {
  const owner = await askwell.owner();
  for (const call of ['createBulk', 'deleteBulk', 'publish', 'reorder', 'updateBulk']) {
    const { status } = await owner.post(
      `/api/faqs/${call}`,
      call === 'updateBulk' ? [] : { ids: [], faqs: [] },
    );
    expect([call, status]).toEqual([call, 200]);
  }
});

test('a list as a model wrote it is stored, published', async () => {
  const owner = await askwell.owner();
  const list = JSON.stringify([
    { question: 'A?', answer: '<p>Yes.</p>' },
    { question: 'B?', answer: null, tags: null },
  ]);
  await ok(
    owner.post('/api/generate-faqs', {
      email: owner.email,
      faqList: `Here you go:\n\`\`\`json\n${list}\n\`\`\``,
    }),
  );
  expect(await owner.faqs()).toMatchObject([
    { answer: '<p>Yes.</p>', status: 'published' },
    { answer: null },
  ]);
});

describe('an answer', () => {
  test.each([
    ['<p><br></p>', null],
    ['<p>&nbsp; </p><ul><li></li></ul>', null],
    ['<a href="example.com/prices">Prices</a>', '<a href="https://example.com/prices">Prices</a>'],
    ['<p onclick="x()">Hi<script>x()</script></p>', '<p>Hi</p>'],
    ['Ask <a@b.co>\nor <https://b.co/help>.', '<p>Ask &lt;a@b.co&gt;<br />or &lt;https://b.co/help&gt;.</p>'],
    ['Under 5 kg & < 2 m', 'Under 5 kg &amp; &lt; 2 m'],
  ])('typed as %s is stored as %s', async (typed, stored) => {
    const owner = await askwell.owner();
    const { id, answer } = await owner.addFaq({ answer: typed });
    expect(answer).toBe(stored);
    expect((await ok(owner.put(`/api/faqs/${id}`, { answer: typed }))).answer).toBe(stored);
  });
});
