import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { addWriter } from '../../../../test/support/colleague.ts';
import { bilingual, GERMAN } from '../../../../test/support/translations.ts';

const askwell = sharedAskwell();
const PROPOSAL = '/api/translations/de/proposal';

test('a writer drafts, and then proposes; approving credits both', async () => {
  const { owner, name, path, german } = await bilingual(await askwell.owner());
  const writer = await addWriter(owner);
  expect((await writer.put(path, GERMAN)).status).toBe(403);
  await ok(writer.put(path, { ...GERMAN, status: 'draft' }));
  await ok(owner.post('/api/translations/de/publish', { texts: [name] }));
  expect((await writer.put(path, { ...GERMAN, status: 'draft' })).body.message).toContain('propose');

  const wording = { title: 'Was kostet der Versand?', body: GERMAN.answer };
  const { revision } = await ok(writer.put(PROPOSAL, { ...name, ...wording }));
  expect(await german()).toMatchObject({
    title: GERMAN.question,
    proposal: { ...wording, author: writer.email },
  });
  expect(await ok(owner.get('/api/translations/due'))).toEqual({ withheld: 0, proposed: 1 });
  expect((await owner.put(PROPOSAL, { ...name, ...wording, title: 'Wie viel?' })).status).toBe(409);

  await ok(owner.post(`${PROPOSAL}/return`, { ...name, note: 'Shorter, please.' }));
  expect((await german()).proposal.returned).toEqual({ by: owner.email, note: 'Shorter, please.' });
  await ok(writer.put(PROPOSAL, { ...name, ...wording, title: 'Versandkosten?' }));
  expect((await owner.post(`${PROPOSAL}/approve`, { ...name, revision })).status).toBe(409);
  expect(await ok(owner.post(`${PROPOSAL}/approve`, name))).toMatchObject({
    title: 'Versandkosten?',
    status: 'published',
  });
  const { revisions } = await ok(owner.get(`/api/translations/de/history?${new URLSearchParams(name)}`));
  expect(revisions[0]).toMatchObject({ author: owner.email, proposedBy: writer.email });
  expect((await owner.get('/api/activity')).text).toContain('translation.approved');
});

test('a proposal that a new price has overtaken is not shown when approved', async () => {
  const { owner, name, path, reword } = await bilingual(await askwell.owner());
  await ok(owner.put(path, GERMAN));
  await ok(owner.put(PROPOSAL, { ...name, title: 'Versandkosten?', body: GERMAN.answer }));
  await reword('<p>Delivery costs $7 in the city.</p>');
  expect(await ok(owner.post(`${PROPOSAL}/approve`, name))).toMatchObject({ withheld: true });
  expect(await ok(owner.get('/api/translations/due'))).toEqual({ withheld: 1, proposed: 0 });
});

test('the original that a caller says they read is sanitised like any answer', async () => {
  const { owner, name } = await bilingual(await askwell.owner());
  const source = { title: 'Old?', body: '<p onclick="x()">Old.</p>' };
  const saved = await ok(
    owner.put('/api/translations/de/text', { ...name, title: 'Alt?', body: 'Alt.', source }),
  );
  expect(saved).toMatchObject({ withheld: true, source: { body: '<p>Old.</p>' } });
});
