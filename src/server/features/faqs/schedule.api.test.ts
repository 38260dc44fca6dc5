import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell, type TestAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { HOUR } from '../../platform/time/durations.ts';
import { turnDueFaqs } from './schedule.service.ts';

const askwell = sharedAskwell();
const NOTICE = { question: 'Are you closed for the holidays?', answer: '<p>Yes, until Epiphany.</p>' };
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();
const EVERYWHERE = ['list', 'sections', 'page', 'sitemap', 'llms', 'search', 'chat'];

async function placesThatShow(server: TestAskwell, { publicId }: Owner) {
  const visitor = server.visitor();
  const replies = {
    list: await visitor.get(`/api/faqs?publicId=${publicId}`),
    sections: await visitor.get(`/api/sections?publicId=${publicId}`),
    page: await visitor.get(`/view/${publicId}`),
    sitemap: await visitor.get(`/view/${publicId}/sitemap.xml`),
    llms: await visitor.get(`/view/${publicId}/llms.txt`),
    search: await visitor.get(`/api/search?publicId=${publicId}&q=closed`),
    chat: await visitor.post('/api/chat', { publicId, visitorId: 'v', message: NOTICE.question }),
  };
  expect(Object.values(replies).filter(({ status }) => status !== 200)).toEqual([]);
  return Object.entries(replies).flatMap(([place, { text }]) =>
    /holidays|Epiphany/.test(text) ? place : [],
  );
}

async function eventsOf({ deps }: TestAskwell, { publicId }: Owner) {
  const events = deps.db.selectFrom('events').where('page_id', '=', publicId).where('type', 'like', 'faq.%');
  return (await events.select('type').orderBy('id').execute()).map(({ type }) => type).join(' ');
}

test('an FAQ comes and goes everywhere at once, on every replica and after a restart', async () => {
  const first = await startAskwell();
  // In one process, two connections that write to an SQLite file would wait for each other for ever.
  const replicas = first.deps.config.databaseUrl ? [first, await startAskwell(first.settings)] : [first];
  const owner = await first.owner();
  const clock = stopClock();
  const section = await ok(owner.post('/api/sections', { name: 'The holidays' }));
  const faq = await owner.addFaq({
    ...NOTICE,
    sectionId: section.id,
    publishAt: inHours(1),
    expiresAt: inHours(2),
  });
  expect(faq).toMatchObject({ status: 'published', timing: 'scheduled' });
  expect(await ok(owner.get('/api/faqs/counts'))).toMatchObject({ visible: 0 });
  for (const server of replicas) expect(await placesThatShow(server, owner)).toEqual([]);

  clock.advance(HOUR);
  await Promise.all(replicas.map(({ deps }) => turnDueFaqs(deps)));
  for (const server of replicas)
    await expect
      .poll(() => placesThatShow(server, owner), { interval: 300, timeout: 20_000 })
      .toEqual(EVERYWHERE);
  expect(await owner.faqs()).toEqual([{ ...faq, timing: 'current' }]);

  await Promise.all(replicas.map(({ stop }) => stop()));
  clock.advance(HOUR);
  const restarted = await startAskwell(first.settings);
  await expect.poll(() => placesThatShow(restarted, owner), { interval: 300, timeout: 20_000 }).toEqual([]);
  expect(await eventsOf(restarted, owner)).toBe('faq.created faq.scheduled faq.published faq.unpublished');
});

test('a change of the times acts at once, and calls that leave them out keep them', async () => {
  const owner = await askwell.owner();
  const { id } = await owner.addFaq({ ...NOTICE, pinned: true });
  const edit = (change: object) => ok(owner.put(`/api/faqs/${id}`, change));
  const expiresAt = inHours(-1);
  await edit({ expiresAt });
  expect(await edit({ tags: ['closed'] })).toMatchObject({ expiresAt, timing: 'ended', pinned: true });
  expect(await placesThatShow(askwell, owner)).toEqual([]);
  await edit({ expiresAt: null });
  expect(await placesThatShow(askwell, owner)).toEqual(EVERYWHERE.filter((place) => place !== 'sections'));
});

test('an FAQ that ends in the bin does not come back with its restoring', async () => {
  const owner = await askwell.owner();
  const clock = stopClock();
  const { id } = await owner.addFaq({ ...NOTICE, expiresAt: inHours(1) });
  await ok(owner.delete(`/api/faqs/${id}`));
  clock.advance(HOUR);
  await turnDueFaqs(askwell.deps);
  await ok(owner.post('/api/bin/faqs/restore', { ids: [id] }));
  expect(await placesThatShow(askwell, owner)).toEqual([]);
  expect(await eventsOf(askwell, owner)).toBe(
    'faq.created faq.published faq.deleted faq.unpublished faq.restored',
  );
});

test("a time without an offset is on the site's clocks", async () => {
  const owner = await askwell.owner();
  await owner.settings({ timeZone: 'Europe/Berlin' });
  const times = {
    '2090-01-03T09:00:00-05:00': '2090-01-03T14:00:00.000Z',
    '2090-01-03': '2090-01-02T23:00:00.000Z',
    '2090-07-03T09:00': '2090-07-03T07:00:00.000Z',
    '2030-03-31T02:30': '2030-03-31T01:30:00.000Z',
    '2030-10-27T02:30': '2030-10-27T00:30:00.000Z',
  };
  for (const [publishAt, stored] of Object.entries(times))
    expect((await owner.addFaq({ publishAt })).publishAt).toBe(stored);
});

test('an end before its start, or a time that is none, is refused', async () => {
  const owner = await askwell.owner();
  const faq = await owner.addFaq({ publishAt: inHours(2) });
  const refusals = [
    [{ expiresAt: inHours(1) }, 'must come after'],
    [{ expiresAt: faq.publishAt }, 'must come after'],
    [{ expiresAt: 'next Tuesday' }, 'a time such as'],
    [{ publishAt: '2090-02-30T09:00:00Z' }, 'a time such as'],
  ] as const;
  for (const [times, words] of refusals) {
    const refusal = { status: 400, body: { message: expect.stringContaining(words) } };
    expect(await owner.put(`/api/faqs/${faq.id}`, times)).toMatchObject(refusal);
    expect(await owner.post('/api/faqs', { ...NOTICE, publishAt: faq.publishAt, ...times })).toMatchObject(
      refusal,
    );
  }
  expect(await owner.faqs()).toEqual([faq]);
});
