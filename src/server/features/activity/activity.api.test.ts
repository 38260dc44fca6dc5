import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { type Client, type Owner, ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addWriter } from '../../../../test/support/colleague.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import type { ActivityLine } from '../../../contract/activity.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { DAY, HOUR } from '../../platform/time/durations.ts';
import { pruneEvents } from './activity.service.ts';

const askwell = sharedAskwell();
const many = (count: number) => Array.from({ length: count }, (_, at) => ({ question: `Question ${at}?` }));

async function lines(client: Client, query = ''): Promise<ActivityLine[]> {
  return (await ok(client.get(`/api/activity?${query}`))).lines;
}

function stored({ publicId }: Owner) {
  return askwell.deps.db
    .selectFrom('events')
    .selectAll()
    .where('page_id', '=', publicId)
    .orderBy('id')
    .execute();
}

/** Gives the types of the events that a call adds, whether or not it succeeds. */
function watching(owner: Owner) {
  return async (call: () => Promise<unknown>) => {
    const before = (await stored(owner)).length;
    await call();
    return (await stored(owner))
      .slice(before)
      .map(({ type }) => type)
      .join(' ');
  };
}

test("each write of an FAQ's life is recorded, and one that fails or changes nothing is not", async () => {
  const owner = await askwell.owner();
  const added = watching(owner);
  const [id, twin] = [10_000_001, 10_000_002];
  const path = `/api/faqs/${id}`;
  const propose = () => owner.put(`${path}/proposal`, { answer: '<p>Perhaps.</p>' });
  const steps: [() => Promise<unknown>, string][] = [
    [() => owner.addFaq({ id }), 'faq.created faq.published'],
    [() => owner.addFaq({ id: twin, status: 'draft' }), 'faq.created'],
    [() => owner.post('/api/faqs/createBulk', { faqs: [...many(2), { id, question: 'Taken?' }] }), ''],
    [() => owner.put(path, { answer: '<p>No.</p>' }), 'faq.updated'],
    [() => owner.put(path, { answer: '<p>No.</p>' }), ''],
    [() => owner.put(path, { answer: '<p>Old.</p>', revision: 1 }), ''],
    [() => owner.post('/api/faqs/publish', { ids: [id] }), ''],
    [() => owner.post('/api/faqs/unpublish', { ids: [id] }), 'faq.unpublished'],
    [() => owner.put(path, { tags: ['a'], status: 'published' }), 'faq.updated faq.published'],
    [() => owner.post('/api/faqs/reorder', { faqs: [{ id, order: 7 }] }), 'faq.reordered'],
    [() => owner.post('/api/faqs/reorder', { faqs: [{ id, order: 7 }] }), ''],
    [propose, 'proposal.made'],
    [propose, ''],
    [() => owner.post(`${path}/proposal/return`, { note: 'Why?' }), 'proposal.returned'],
    [() => owner.delete(`${path}/proposal`), 'proposal.discarded'],
    [propose, 'proposal.made'],
    [() => owner.post(`${path}/proposal/approve`), 'faq.updated proposal.approved'],
    [
      () => owner.post('/api/faqs/merge', { groups: [{ keepId: twin, mergeIds: [id] }] }),
      'faq.deleted faq.unpublished faq.updated faq.merged',
    ],
    [() => owner.post('/api/bin/faqs/restore', { ids: [id] }), 'faq.restored faq.published faq.updated'],
    [() => owner.post('/api/faqs/deleteBulk', { ids: [id, 10_000_009] }), ''],
    [() => owner.put(path, { flags: [{ kind: 'stale', text: 'Perhaps' }] }), 'faq.updated faq.stale'],
    [() => owner.delete(path), 'faq.deleted faq.unpublished'],
    [() => owner.post('/api/bin/faqs/purge', { ids: [id] }), 'faq.purged'],
  ];
  for (const [call, types] of steps) expect(await added(call), String(call)).toBe(types);
  const events = (await stored(owner)).filter(({ subject }) => subject === String(id));
  expect(new Set(events.map(({ actor, label }) => `${actor}:${label}`))).toEqual(
    new Set([`${owner.email}:`]),
  );
});

test('cards, settings and messages are recorded, without a text that was deleted or a visitor wrote', async () => {
  const owner = await askwell.owner();
  const added = watching(owner);
  const { id } = await owner.addCard({ title: 'Wholesale' });
  const path = `/api/content-cards/${id}`;
  const rename = () => owner.put(path, { contentCardData: { title: 'Wholesale prices' } });
  const message = {
    publicId: owner.publicId,
    visitorId: 'v',
    email: 'visitor@example.org',
    message: 'Call me.',
  };
  const steps: [() => Promise<unknown>, string][] = [
    [rename, 'card.updated'],
    [rename, ''],
    [() => owner.delete(path), 'card.deleted'],
    [() => owner.post('/api/bin/cards/restore', { ids: [id] }), 'card.restored'],
    [() => owner.delete(path), 'card.deleted'],
    [() => owner.post('/api/bin/cards/purge', { ids: [id] }), 'card.purged'],
    [() => owner.settings({ pageName: 'Lamps', language: 'en' }), 'settings.updated'],
    [() => owner.settings({ pageName: 'Lamps' }), ''],
    [() => askwell.visitor().post('/api/chat/message', message), 'message.received'],
  ];
  for (const [call, types] of steps) expect(await added(call), String(call)).toBe(types);
  expect(await lines(owner, 'limit=2')).toMatchObject([
    { actor: null },
    { actor: owner.email, detail: 'pageName' },
  ]);
  expect((await lines(owner)).map(({ type }) => type)).toContain('card.created');
  expect(
    JSON.stringify(await dumpDatabase(askwell.deps.db, owner.publicId).then(({ events }) => events)),
  ).not.toMatch(/Wholesale|visitor@|Call me/);
});

test('the model connection is recorded without its key', async () => {
  const owner = await (await startAskwell()).owner();
  const connection = {
    baseUrl: `${owner.url}/v1`,
    model: 'small',
    apiKey: 'sk-private',
    contextTokens: 8192,
  };
  for (let time = 0; time < 2; time++) await ok(owner.put('/api/ai/connection', connection));
  for (let time = 0; time < 2; time++) await ok(owner.delete('/api/ai/connection'));
  const recorded = (await lines(owner)).filter(({ type }) => type.startsWith('model.'));
  expect(recorded).toMatchObject([
    { type: 'model.disconnected' },
    { type: 'model.connected', label: 'small' },
  ]);
  expect(JSON.stringify(recorded)).not.toContain('sk-private');
});

test('it is Askwell, not who changed the card, that finds an answer out of date', async () => {
  const owner = await askwell.owner();
  const quote = 'We ship to Canada in 5 days.';
  const card = await owner.addCard();
  const { id } = await owner.addFaq({ answer: `<p>${quote}</p>`, sources: [{ cardId: card.id, quote }] });
  await ok(
    owner.put(`/api/content-cards/${card.id}`, {
      contentCardData: { detail: '<p>We ship to Canada in 9 days.</p>' },
    }),
  );
  await expect
    .poll(() => lines(owner, `faqId=${id}`), { timeout: 20_000 })
    .toMatchObject([{ type: 'faq.stale', actor: null }, { type: 'faq.created' }]);
});

test('300 FAQs in one call are one line, which opens page by page', async () => {
  const owner = await askwell.owner();
  const ids = await owner.addFaqs(many(300));
  const found = (await lines(owner)).filter(({ type }) => type.startsWith('faq.'));
  expect(found).toMatchObject([{ type: 'faq.created', detail: 'published', count: 300, actor: owner.email }]);

  const first = await ok(owner.get(`/api/activity?line=${found[0].id}&limit=200`));
  const rest = await ok(owner.get(`/api/activity?line=${found[0].id}&limit=200&before=${first.next}`));
  expect([...first.lines, ...rest.lines].map(({ subject }) => Number(subject))).toEqual(ids.toReversed());
  expect(rest.next).toBeNull();
});

test('writes of one sitting share a line; the list is paged, and filtered by person and by FAQ', async () => {
  const clock = stopClock();
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  const draft = (question: string) => ok(writer.post('/api/faqs', { question, status: 'draft' }));
  const { id } = await draft('One?');
  await draft('Two?');
  clock.advance(HOUR);
  await draft('Three?');
  for (const question of ['First?', 'The first?']) await ok(owner.put(`/api/faqs/${id}`, { question }));

  const page = await ok(owner.get('/api/activity?limit=2'));
  expect(page.lines).toMatchObject([
    { actor: owner.email, type: 'faq.updated', count: 1, label: 'The first?' },
    { actor: writer.email, count: 1, label: 'Three?' },
  ]);
  expect(await lines(owner, `limit=1&before=${page.next}`)).toMatchObject([
    { actor: writer.email, count: 2 },
  ]);
  expect((await lines(writer, `person=${writer.email.toUpperCase()}`)).map(({ count }) => count)).toEqual([
    1, 2,
  ]);
  expect((await lines(writer, `faqId=${id}`)).map(({ label }) => label)).toEqual([
    'The first?',
    'First?',
    'One?',
  ]);
  expect((await ok(owner.get('/api/activity/people'))).people.sort()).toEqual(
    [owner.email, writer.email].sort(),
  );
  for (const query of ['limit=0', 'before=x', 'line=99999999999', 'faqId=x'])
    expect((await owner.get(`/api/activity?${query}`)).status, query).toBe(400);
});

test('events are pruned after their time, and not before', async () => {
  const clock = stopClock();
  const owner = await askwell.owner();
  await owner.addFaqs(many(600));
  clock.advance(DAY);
  await owner.addFaq({ status: 'draft' });
  const all = await stored(owner);

  await pruneEvents(askwell.deps, Date.now() + (LIMITS.eventDays - 1) * DAY - HOUR);
  expect(await stored(owner)).toEqual(all);
  await pruneEvents(askwell.deps, Date.now() + LIMITS.eventDays * DAY - HOUR);
  expect(await stored(owner)).toEqual(all.slice(-1));
});
