import type { Kysely } from 'kysely';
import Papa from 'papaparse';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { visitChat } from '../../../../test/support/chat.ts';
import { ok } from '../../../../test/support/client.ts';
import { reports, SHOP } from '../../../../test/support/traffic.ts';
import { up as countEarlierVotes } from '../../platform/database/migrations/025-chat-votes.ts';

const askwell = sharedAskwell();

async function openShop(faqs: object[] = SHOP) {
  const owner = await askwell.owner();
  const ids = await owner.addFaqs(faqs);
  const log = (name: string, body: object) =>
    ok(askwell.visitor().post(`/api/log-${name}`, { publicId: owner.publicId, ...body }));
  return { owner, ids, log, overview: (query = '') => ok(owner.get(`/api/analytics?${query}`)) };
}

test("the period is the last 30 days in the page's time zone, unless another is named", async () => {
  vi.setSystemTime('2026-03-01T13:30Z');
  onTestFinished(() => void vi.useRealTimers());
  const { owner, overview } = await openShop();
  await owner.settings({ timeZone: 'Australia/Melbourne' });

  const usual = await overview();
  expect(usual).toMatchObject({ today: '2026-03-02', period: { from: '2026-02-01', to: '2026-03-02' } });
  expect(usual.timeline.points).toHaveLength(30);
  expect((await overview('days=1')).period).toEqual({ from: '2026-03-02', to: '2026-03-02' });
  expect((await overview('to=2026-01-07&days=7')).period).toEqual({ from: '2026-01-01', to: '2026-01-07' });
  expect((await overview('from=1970-01-01&to=9999-12-31')).timeline.points).toHaveLength(1200);
  expect((await owner.get('/api/analytics?days=0')).status).toBe(400);
});

test.each([
  ['Pacific/Kiritimati', 'Pacific/Pago_Pago'],
  ['Australia/Melbourne', 'America/New_York'],
  ['America/New_York', 'Pacific/Kiritimati'],
])("today's counts stay today's when the time zone goes from %s to %s", async (first, second) => {
  vi.setSystemTime('2026-03-01T13:30Z');
  onTestFinished(() => void vi.useRealTimers());
  const { owner, log, overview } = await openShop();
  for (const timeZone of [first, second]) {
    await owner.settings({ timeZone });
    await log('visit', { visitorId: 'visitor-a' });
  }
  for (const days of [1, 30])
    expect((await overview(`days=${days}`)).totals).toMatchObject({ views: 2, visitors: 1 });

  vi.setSystemTime('2026-03-03T13:30Z');
  const { period, today, totals } = await overview('days=1');
  expect([period, totals.views]).toEqual([{ from: today, to: today }, 0]);
  expect((await overview()).totals.views).toBe(2);
});

test.each([true, false])('a search that is typed on is one search (read between: %s)', async (reads) => {
  vi.setSystemTime('2026-03-01T23:59:50Z');
  onTestFinished(() => void vi.useRealTimers());
  const { owner, log, overview } = await openShop();
  async function search(visitorId: string, query: string, results = 0, seconds = 3) {
    vi.setSystemTime(Date.now() + seconds * 1000);
    await log('search', { visitorId, query, results });
    if (reads) await overview();
  }
  await search('a', 'ref');
  await search('b', 'refund', 1);
  await search('a', 'refu');
  await search('a', 'Refund', 1);
  await search('a', 'order 482');
  await search('a', 'order 48213377');
  await search('b', 'refund times', 1, 600);

  const { totals, searches, languages } = await overview();
  expect(searches).toEqual([
    { query: 'refund', searches: 2, withoutResult: 0 },
    { query: 'order [number]', searches: 1, withoutResult: 1 },
    { query: 'refund times', searches: 1, withoutResult: 0 },
  ]);
  expect([totals.searches, languages]).toMatchObject([4, [{ questions: 4, unanswered: 1 }]]);
  expect((await ok(owner.get('/api/gaps'))).gaps).toMatchObject([{ examples: ['order [number]'] }]);
});

test('a visitor has one vote on each answer, and may change it', async () => {
  const { ids, log, overview } = await openShop();
  const vote = (visitorId: string, helpful: boolean) => log('vote', { visitorId, faqId: ids[0], helpful });
  for (const visitor of ['visitor-a', 'visitor-a', 'visitor-b']) await vote(visitor, true);
  expect((await overview()).votes).toMatchObject([{ id: ids[0], helpful: 2, unhelpful: 0 }]);
  await vote('visitor-a', false);
  expect((await overview()).votes).toMatchObject([{ id: ids[0], helpful: 1, unhelpful: 1 }]);
});

test('each question to the chatbot counts by its outcome, also in the chart and the CSV', async () => {
  const { owner, overview } = await openShop();
  const messages = [
    'Do you ship to Canada?',
    'Hello',
    'Which cards do you accept? What is the capital of Peru?',
  ];
  for (const message of messages)
    await ok(
      askwell.visitor().post('/api/chat', { publicId: owner.publicId, visitorId: 'visitor-a', message }),
    );
  const { totals, timeline } = await overview('days=1');
  expect(totals.chats).toEqual({ asked: 3, answered: 2, unsure: 0, declined: 1 });
  expect(timeline.points).toMatchObject([{ chats: 3, chatsAnswered: 2 }]);
  expect((await owner.get('/api/analytics/export?table=days&days=1')).text).toMatch(
    /,Chat questions,Chat questions answered,Chat answers voted down\r\n.*,3,2,0$/,
  );
});

test("a visitor's vote on a reply counts once, beside the figures of the page and of the chat", async () => {
  const { owner, overview } = await openShop();
  const chat = visitChat(owner);
  const reply = await chat.ask('Do you ship to Canada? Which cards do you accept?');
  await ok(chat.vote(await chat.ask('Do you ship to Canada?'), true));
  const preview = visitChat(owner);
  await ok(preview.vote(await preview.ask('Do you ship to Canada?', { preview: true }), false));
  for (const helpful of [true, false, false]) await ok(chat.vote(reply, helpful));

  const counted = {
    helpful: 0,
    unhelpful: 0,
    chats: { asked: 3, answered: 3 },
    chatVotes: { helpful: 1, unhelpful: 1, rejected: 2 },
  };
  expect((await overview()).totals).toMatchObject(counted);

  // As a release that did not count them left its data.
  const { db } = askwell.deps;
  await db.deleteFrom('daily_counts').where('key', 'like', 'chat-%').execute();
  await countEarlierVotes(db as Kysely<unknown>);
  expect((await overview()).totals).toMatchObject(counted);

  await ok(chat.vote(reply, true));
  expect((await overview()).totals.chatVotes).toEqual({ helpful: 2, unhelpful: 0, rejected: 0 });
});

test('clicks follow a merge, and go back when it is undone', async () => {
  const { owner, ids, log } = await openShop([
    SHOP[0] as object,
    { ...SHOP[0], question: 'Can you ship to Canada?' },
  ]);
  const [keepId, mergedId] = ids as [number, number];
  for (const faqId of [keepId, keepId, mergedId]) {
    await log(`faq-click/${owner.publicId}`, { faqId });
    await log('inner-link-click', { faqId, href: 'https://example.com' });
  }
  const apart = await reports(owner);

  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId, mergeIds: [mergedId] }] }));
  expect(await reports(owner)).toMatchObject({
    faqClicks: [{ id: keepId, clicks: 3 }],
    innerLinkClicks: { [keepId]: { 'https://example.com': 3 } },
  });
  await ok(owner.post('/api/bin/faqs/restore', { ids: [mergedId] }));
  expect(await reports(owner)).toEqual(apart);
});

test("a CSV export keeps visitors' text as text", async () => {
  const { owner, log } = await openShop();
  for (const query of ['=1+1', 'Größe, "XL"', 'größe, "xl"'])
    await log('search', { query, results: query === '=1+1' ? 0 : 1 });

  const response = await fetch(`${owner.url}/api/analytics/export?table=searches`, {
    headers: { cookie: owner.cookie() },
  });
  const csv = Buffer.from(await response.arrayBuffer()).toString();
  expect(response.headers.get('content-disposition')).toMatch(
    /^attachment; filename="askwell-searches-.*\.csv"$/,
  );
  expect(csv.startsWith('\uFEFF')).toBe(true);
  expect(Papa.parse(csv).data).toEqual([
    ['Searches', 'Without result', 'Query'],
    ['2', '0', 'größe, "xl"'],
    ['1', '1', "'=1+1"],
  ]);
});

test('the export by day has a row for every day, also of a long period', async () => {
  const { owner } = await openShop();
  const { text } = await owner.get('/api/analytics/export?table=days&from=2025-01-01&to=2025-12-31');
  expect(text.split('\r\n')).toHaveLength(366);
  expect(text).toContain('Day,Unique visitors,Views,FAQ clicks,Searches,');
  expect(text).toContain('\r\n2025-01-01,0,0,0,0,0,0,0\r\n');
});
