import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { addWriter } from '../../../../test/support/colleague.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';

const askwell = sharedAskwell();
const DRAFT = { question: 'Do you gift-wrap?', answer: '<p>Yes.</p>', status: 'draft' };

test('a writer adds, imports, edits, tags, bins and restores drafts', async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  const { id } = await ok(writer.post('/api/faqs', DRAFT));
  await ok(writer.put(`/api/faqs/${id}`, { answer: '<p>No.</p>' }));
  await ok(writer.post(`/api/faqs/${id}/restore`, { revision: 1 }));
  await ok(writer.post('/api/faqs/tag', { ids: [id], add: ['gifts'] }));
  await ok(writer.post('/api/faqs/deleteBulk', { ids: [id] }));
  await ok(writer.post('/api/bin/faqs/restore', { ids: [id] }));
  const { faqs } = await ok(
    writer.upload('/api/import', 'faqs.csv', 'question,answer\nAre you open?,Daily.'),
  );
  await ok(
    writer.post('/api/faqs/createBulk', { faqs: faqs.map((faq: object) => ({ ...faq, status: 'draft' })) }),
  );
  expect(await owner.faqs()).toMatchObject([
    { ...DRAFT, tags: ['gifts'] },
    { question: 'Are you open?', status: 'draft' },
  ]);
});

test('every call of a writer that would change what visitors get is a 403, and leaves nothing behind', async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  const [live, binned, draft, merged] = await owner.addFaqs([
    { question: 'Live?', answer: '<p>One.</p>' },
    { question: 'Binned?', answer: '<p>One.</p>' },
    DRAFT,
    { question: 'Merged?', answer: '<p>One.</p>' },
  ]);
  await ok(owner.put(`/api/faqs/${live}`, { answer: '<p>Two.</p>' }));
  await ok(owner.delete(`/api/faqs/${binned}`));
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: live, mergeIds: [merged] }] }));
  const stored = async () => {
    const { faqs, faq_revisions, faq_merges, events } = await dumpDatabase(askwell.deps.db, owner.publicId);
    return { faqs, faq_revisions, faq_merges, events };
  };
  const before = await stored();

  const update = (id: number) => ({
    updateOne: { filter: { id }, update: { $set: { answer: '<p>Mine.</p>' } } },
  });
  const calls: [method: string, path: string, body?: unknown][] = [
    ['POST', '/api/faqs', { ...DRAFT, status: 'published' }],
    ['POST', '/api/faqs/createBulk', { faqs: [DRAFT, { question: 'New?' }] }],
    ['POST', '/api/generate-faqs', { faqList: '[{"question": "New?", "answer": "Yes."}]' }],
    ['PUT', `/api/faqs/${draft}`, { status: 'published' }],
    ...[
      { question: 'Mine?' },
      { answer: null },
      { tags: ['x'] },
      { alternates: ['x'] },
      { status: 'draft' },
    ].map((change): [string, string, unknown] => ['PUT', `/api/faqs/${live}`, change]),
    ['POST', '/api/faqs/updateBulk', [update(draft), update(live)]],
    ['POST', `/api/faqs/${live}/restore`, { revision: 1 }],
    ['POST', '/api/faqs/tag', { ids: [draft, live], add: ['x'] }],
    ['POST', '/api/faqs/publish', { ids: [draft] }],
    ['POST', '/api/faqs/unpublish', { ids: [live] }],
    ['POST', '/api/faqs/reorder', { faqs: [{ id: live, order: 99 }] }],
    ['POST', '/api/faqs/merge', { groups: [{ keepId: live, mergeIds: [draft] }] }],
    ['DELETE', `/api/faqs/${live}`],
    ['POST', '/api/faqs/deleteBulk', { ids: [draft, live] }],
    ['POST', '/api/bin/faqs/restore', { ids: [binned] }],
    // It would take its wording back from the published FAQ.
    ['POST', '/api/bin/faqs/restore', { ids: [merged] }],
    ['POST', '/api/bin/faqs/purge', { ids: [merged] }],
    [
      'POST',
      '/api/content-cards',
      { contentCardData: { title: 'Mine', detail: '<p>Mine.</p>', useInChat: true } },
    ],
    ['POST', '/api/chat/near-misses', { question: 'Live?' }],
    ['PUT', '/api/MetaData', { pageName: 'Mine' }],
  ];
  for (const call of calls) expect.soft((await writer.call(...call)).status, JSON.stringify(call)).toBe(403);
  expect(await writer.post('/api/faqs', { question: 'New?' })).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining('"status": "draft"') },
  });
  expect(await stored()).toEqual(before);
});

test("a writer's drafting adds drafts and leaves published FAQs alone; other jobs are not theirs to stop", async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  await owner.addCard({
    detail: `<h2>Do you ship to Canada?</h2><p>We ship to Canada in 5 days.</p>
      <h2>Can I return a lamp?</h2><p>You can return any lamp within 30 days.</p>
      <h2>How can I pay?</h2><p>You can pay by card or by bank transfer.</p>`,
  });
  const published = await owner.addFaq({ answer: null });
  const { jobId } = await ok(writer.post('/api/ai/generate-faqs', {}));
  expect(await owner.finish(jobId)).toMatchObject({ state: 'done' });
  const [first, ...added] = await owner.faqs();
  expect(first).toEqual(published);
  expect(new Set(added.map(({ status }: { status: string }) => status))).toEqual(new Set(['draft']));
  await ok(writer.post(`/api/jobs/${jobId}/dismiss`));

  const owners = await ok(owner.post('/api/ai/duplicates'));
  for (const action of ['cancel', 'dismiss'])
    expect((await writer.post(`/api/jobs/${owners.jobId}/${action}`)).status).toBe(403);
});

test('only the wording that was read is published, whatever else has changed', async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  const [kept, edited] = [await owner.addFaq(DRAFT), await owner.addFaq({ ...DRAFT, question: 'Open?' })];
  const ids = [kept.id, edited.id];
  const publish = (...read: { id: number; revision: number }[]) =>
    owner.post('/api/faqs/publish', { ids, revisions: read.map(({ id, revision }) => ({ id, revision })) });
  const statuses = async () => (await owner.faqs()).map(({ status }) => status);

  await ok(owner.post('/api/faqs/tag', { ids, add: ['gifts'] }));
  await ok(owner.put(`/api/faqs/${kept.id}`, { flags: [{ kind: 'unsupported', text: 'Yes' }] }));
  await ok(owner.post('/api/faqs/reorder', { faqs: [{ id: kept.id, order: 9 }] }));
  const reworded = await ok(writer.put(`/api/faqs/${edited.id}`, { answer: '<p>Never.</p>' }));
  expect(await publish(kept, edited)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('“Open?” was changed') },
  });
  expect((await publish({ ...kept, revision: 99 }, reworded)).status).toBe(409);
  expect(await statuses()).toEqual(['draft', 'draft']);

  await ok(publish(kept, reworded));
  expect(await statuses()).toEqual(['published', 'published']);
});
