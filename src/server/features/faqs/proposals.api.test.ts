import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { addColleague, addWriter } from '../../../../test/support/colleague.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { LIMITS } from '../../../contract/limits.ts';

const askwell = sharedAskwell();
const PUBLISHED = '<p>Yes, in 5 days.</p>';
const PROPOSED = '<p>Yes, by zeppelin.</p>';

async function team() {
  const owner = await askwell.owner();
  const faq = await owner.addFaq();
  const read = () => ok(owner.get(`/api/faqs/${faq.id}`));
  return { owner, writer: await addWriter(owner), faq, read, path: `/api/faqs/${faq.id}/proposal` };
}

async function textBytes(publicId: string) {
  return JSON.parse((await dumpDatabase(askwell.deps.db, publicId)).pages[0]).text_bytes;
}

test('nobody outside sees a proposal until it is approved, and then the history credits both', async () => {
  const { owner, writer, faq, path } = await team();
  const proposed = await ok(writer.put(path, { question: 'Do you fly a zeppelin?', answer: PROPOSED }));
  expect(proposed).toMatchObject({
    ...faq,
    proposal: { answer: PROPOSED, author: writer.email, outdated: false, returned: null },
  });
  expect(await owner.faqs()).toEqual([proposed]);
  expect(await ok(owner.get('/api/faqs/counts'))).toMatchObject({ proposals: 1 });

  const { publicId } = owner;
  const visitor = askwell.visitor();
  const outside = async () => [
    await visitor.get(`/api/faqs?publicId=${publicId}`),
    await visitor.get(`/view/${publicId}`),
    await visitor.get(`/api/search?publicId=${publicId}&q=canada`),
    await visitor.post('/api/chat', { publicId, visitorId: 'v', message: faq.question }),
    ...(await Promise.all(
      ['json', 'csv', 'markdown'].map((format) => owner.get(`/api/export?format=${format}`)),
    )),
  ];
  for (const { text } of await outside()) {
    expect(text).toContain('Canada');
    expect(text).not.toContain('zeppelin');
  }

  expect((await writer.post(`${path}/approve`)).status).toBe(403);
  const colleague = await addColleague(owner);
  expect(await ok(colleague.post(`${path}/approve`))).toEqual({
    ...faq,
    question: 'Do you fly a zeppelin?',
    answer: PROPOSED,
    revision: 2,
    updatedAt: expect.any(String),
  });
  expect((await visitor.get(`/view/${publicId}`)).text).toContain('by zeppelin');
  expect(await ok(owner.get(`/api/faqs/${faq.id}/history`))).toMatchObject([
    { action: 'approved', author: colleague.email, proposedBy: writer.email },
    { action: 'created', author: owner.email },
  ]);
  expect((await owner.post(`${path}/approve`)).status).toBe(404);
});

test('one that is sent back shows its note, and can be proposed again', async () => {
  const { owner, writer, faq, read, path } = await team();
  await ok(writer.put(path, { answer: PROPOSED }));
  expect((await owner.post(`${path}/return`, { note: ' ' })).status).toBe(400);
  expect((await owner.post(`${path}/return`, { note: 'x'.repeat(LIMITS.noteChars + 1) })).status).toBe(413);
  expect((await writer.post(`${path}/return`, { note: 'No.' })).status).toBe(403);
  await ok(owner.post(`${path}/return`, { note: 'How long does it take?' }));
  expect((await ok(writer.get(`/api/faqs/${faq.id}`))).proposal.returned).toEqual({
    by: owner.email,
    note: 'How long does it take?',
  });
  expect(await ok(owner.get('/api/faqs/counts'))).toMatchObject({ proposals: 0, returned: 0 });
  expect(await ok(writer.get('/api/faqs/counts'))).toMatchObject({ returned: 1 });

  await ok(writer.put(path, { question: 'Do you deliver to Canada?' }));
  expect((await read()).proposal).toMatchObject({
    question: 'Do you deliver to Canada?',
    answer: PROPOSED,
    returned: null,
  });
});

test('a change since the proposal is told, and is overwritten only by somebody who has seen it', async () => {
  const { owner, writer, faq, read, path } = await team();
  await ok(writer.put(path, { answer: PROPOSED }));
  const edit = (change: object) => ok(owner.put(`/api/faqs/${faq.id}`, change));
  expect((await edit({ tags: ['shipping'] })).proposal.outdated).toBe(false);
  const changed = await edit({ question: 'Is Canada served?', answer: '<p>In 9 days.</p>' });
  expect(changed.proposal.outdated).toBe(true);

  expect((await owner.post(`${path}/approve`)).status).toBe(409);
  expect((await owner.post(`${path}/approve`, { revision: faq.revision })).status).toBe(409);
  expect((await writer.put(path, { answer: '<p>Soon.</p>', revision: faq.revision })).status).toBe(409);
  expect(await read()).toEqual(changed);
  expect((await ok(writer.put(path, { answer: '<p>Soon.</p>' }))).proposal.outdated).toBe(true);

  expect(await ok(owner.post(`${path}/approve`, { revision: changed.revision }))).toMatchObject({
    question: 'Is Canada served?',
    answer: '<p>Soon.</p>',
    tags: ['shipping'],
  });
});

test('a proposal that changed under its reviewer is neither approved, sent back nor discarded', async () => {
  const { owner, writer, read, path } = await team();
  const { version } = (await ok(writer.put(path, { answer: PROPOSED }))).proposal;
  const amended = await ok(writer.put(path, { answer: '<p>For free.</p>' }));
  expect((await owner.post(`${path}/approve`, { version })).status).toBe(409);
  expect((await owner.post(`${path}/return`, { version, note: 'No.' })).status).toBe(409);
  expect((await owner.delete(`${path}?version=${version}`)).status).toBe(409);
  expect(await read()).toEqual(amended);
});

test("nobody replaces another's proposal, and a writer withdraws only their own", async () => {
  const { owner, writer, faq, read, path } = await team();
  const other = await addWriter(owner);
  const first = await ok(writer.put(path, { answer: PROPOSED }));
  for (const second of [other, owner]) {
    expect(await second.put(path, { answer: '<p>No.</p>' })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining(writer.email) },
    });
  }
  expect((await other.delete(path)).status).toBe(403);
  expect(await read()).toEqual(first);
  expect(await ok(writer.delete(path))).toEqual(faq);

  await ok(other.put(path, { answer: '<p>No.</p>' }));
  expect(await ok(owner.delete(path))).toEqual(faq);
  expect((await owner.delete(path)).status).toBe(404);
});

test('a proposal is sanitised like an answer, keeps its pictures, and must change something', async () => {
  const { writer, read, path } = await team();
  for (const body of [{}, { answer: PUBLISHED }, { answer: '<p> </p>' }, { question: '' }])
    expect((await writer.put(path, body)).status).toBe(400);
  expect((await writer.put(path, { answer: 'word '.repeat(LIMITS.answerBytes / 4) })).status).toBe(413);
  expect(await read()).not.toHaveProperty('proposal');

  const picture = `<img src="data:image/png;base64,${PNG.toString('base64')}">`;
  const { proposal } = await ok(
    writer.put(path, { answer: `<p onclick="x()">Hi<script>x()</script></p>${picture}` }),
  );
  expect(proposal.answer).not.toContain('x()');
  expect((await writer.get(/src="(\/uploads\/[^"]+)"/.exec(proposal.answer)?.[1] ?? '')).status).toBe(200);
});

test("a proposal counts to the site's text, waits in the bin with its FAQ, and goes with it for good", async () => {
  const { owner, faq, read, path } = await team();
  const without = await textBytes(owner.publicId);
  await ok(owner.put(path, { answer: PROPOSED }));
  expect(await textBytes(owner.publicId)).toBe(without + PROPOSED.length);
  await ok(owner.delete(path));
  expect(await textBytes(owner.publicId)).toBe(without);

  await ok(owner.put(path, { answer: PROPOSED }));
  await ok(owner.delete(`/api/faqs/${faq.id}`));
  expect(await ok(owner.get('/api/faqs/counts'))).toMatchObject({ proposals: 0 });
  await ok(owner.post('/api/bin/faqs/restore', { ids: [faq.id] }));
  expect((await read()).proposal.answer).toBe(PROPOSED);

  await ok(owner.delete(`/api/faqs/${faq.id}`));
  await ok(owner.post('/api/bin/faqs/purge', { ids: [faq.id] }));
  expect(await textBytes(owner.publicId)).toBe(0);
  expect(JSON.stringify(await dumpDatabase(askwell.deps.db, owner.publicId))).not.toMatch(/zeppelin|Canada/);
});
