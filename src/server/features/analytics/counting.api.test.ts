import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sharedAskwell, startAskwell, type TestAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { NOTHING_COUNTED, reports, SHOP, visit } from '../../../../test/support/traffic.ts';
import { findSite, type Site } from '../sites/sites.service.ts';
import { BUFFER_EVENTS } from './buffer.ts';
import { createCounter } from './counter.service.ts';
import { LOGS_BY_ADDRESS } from './log-routes.ts';
import { forgetOldSearches, listMissedSearches } from './missed-searches.service.ts';

const shared = sharedAskwell();

async function openShop(askwell: TestAskwell = shared) {
  const owner = await askwell.owner();
  const { publicId } = owner;
  const [shipping, returns] = (await owner.addFaqs(SHOP)) as [number, number];
  const log = (name: string, body = {}, headers = {}, client = askwell.visitor()) =>
    client.post(
      `/api/log-${name}${name === 'faq-click' ? `/${publicId}` : ''}`,
      { publicId, ...body },
      headers,
    );
  async function logEverything(headers = {}, client = askwell.visitor()) {
    await ok(log('visit', { visitorId: 'visitor-a' }, headers, client));
    await ok(log('faq-click', { faqId: shipping }, headers, client));
    await ok(log('category-click', { categoryName: 'shipping' }, headers, client));
    await ok(
      log(
        'inner-link-click',
        { faqId: shipping, href: 'https://example.com', type: 'link' },
        headers,
        client,
      ),
    );
  }
  const site = async () => (await findSite(askwell.deps, publicId)) as Site;
  return { owner, shipping, returns, log, logEverything, site };
}

function setTime(time: string) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

function ownCounter({ deps }: TestAskwell) {
  const counter = createCounter(deps);
  onTestFinished(counter.stop);
  return counter;
}

describe('what is counted', () => {
  test('beacons show in the reports at once', async () => {
    const { owner, shipping, returns, log, logEverything } = await openShop();
    await logEverything({ 'content-type': 'text/plain;charset=UTF-8', origin: 'https://shop.example' });
    await log('visit', { visitorId: 'visitor-a' });
    await log('visit', { visitorId: 'visitor-b' });
    await log('faq-click', { faqId: returns });
    expect((await log('faq-click', { faqId: String(returns) })).status).toBe(204);
    await log('category-click', { categoryName: ' Shipping' });

    expect(await reports(owner)).toEqual({
      uniqueVisitors: 2,
      totalVisits: 3,
      faqClicks: [
        { id: returns, question: 'How do I return an item?', clicks: 2 },
        { id: shipping, question: 'Do you ship to Canada?', clicks: 1 },
      ],
      categoryClicks: { shipping: 2 },
      innerLinkClicks: { [shipping]: { 'https://example.com': 1 } },
    });
  });

  test('links are reported as written, however the click names them', async () => {
    const { owner, shipping, returns, log } = await openShop();
    for (const href of ['https://example.com/', 'example.com', 'help@example.com', 'mailto:help@example.com'])
      await log('inner-link-click', { faqId: shipping, href });
    for (const href of ['https://example.com/returns?a=1&b=2.5', 'tel:+15550100'])
      await log('inner-link-click', { faqId: returns, href, type: 'link' });

    expect((await reports(owner)).innerLinkClicks).toEqual({
      [shipping]: { 'https://example.com': 2, 'mailto:help@example.com': 2 },
      [returns]: { 'https://example.com/returns?a=1&b=2.5': 1, 'tel:+15550100': 1 },
    });
  });

  test.each([
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/140.0.0.0 Safari/537.36',
    'Mozilla/5.0 (Linux; Android 5.0) AppleWebKit/537.36 (KHTML, like Gecko) Mobile Safari/537.36 (compatible; Bytespider)',
    'facebookexternalhit/1.1',
  ])('a bot is not: %s', async (agent) => {
    const { owner, logEverything } = await openShop();
    await logEverything({ 'user-agent': agent });
    expect(await reports(owner)).toEqual(NOTHING_COUNTED);
  });

  test("the signed-in owner is not, but another page's owner is", async () => {
    const { owner, logEverything } = await openShop();
    await logEverything({}, owner);
    expect(await reports(owner)).toEqual(NOTHING_COUNTED);
    await logEverything({}, await shared.owner());
    expect((await reports(owner)).totalVisits).toBe(1);
  });

  test("a click on an FAQ, keyword or link that the page doesn't show is not stored", async () => {
    const { owner, shipping, log } = await openShop();
    const draft = await owner.addFaq({ ...SHOP[0], tags: ['secret'], status: 'draft' });
    for (const faqId of [12345678, 5, draft.id, (await openShop()).shipping]) {
      await ok(log('faq-click', { faqId }));
      await ok(log('vote', { faqId, helpful: true }));
      await ok(log('inner-link-click', { faqId, href: 'https://example.com' }));
    }
    for (const categoryName of ['secret', 'nothing', '']) await ok(log('category-click', { categoryName }));
    for (const href of ['https://other.example', 'tel:+15550100', ''])
      await ok(log('inner-link-click', { faqId: shipping, href }));

    expect(await reports(owner)).toEqual(NOTHING_COUNTED);
    const stored = shared.deps.db
      .selectFrom('daily_counts')
      .selectAll()
      .where('page_id', '=', owner.publicId);
    expect(await stored.execute()).toEqual([]);
  });

  test('a deleted FAQ leaves the reports', async () => {
    const { owner, shipping, logEverything } = await openShop();
    await logEverything();
    await ok(owner.delete(`/api/faqs/${shipping}`));
    expect(await reports(owner)).toMatchObject({ faqClicks: [], totalVisits: 1 });
    expect((await reports(owner)).innerLinkClicks).toEqual({});
  });

  test('bad input is refused in words', async () => {
    const { owner, log } = await openShop();
    expect((await log('visit', { publicId: 'nobody' })).status).toBe(404);
    expect((await log('faq-click', { faqId: 'first' })).body.message).toBe('An FAQ id is a number.');
    expect((await log('search', { query: 'a'.repeat(501), results: 0 })).status).toBe(413);
    for (const range of ['from=2026-02-30', 'to=1.3.2026', 'from=yesterday', 'from=2026-03-02&to=2026-03-01'])
      expect((await owner.get(`/api/unique-visitors/${owner.publicId}?${range}`)).status).toBe(400);
  });
});

describe('days', () => {
  test("are the page's, and a change of time zone applies from then on", async () => {
    setTime('2026-03-01T13:30Z');
    const { owner, log } = await openShop();
    const on = (day: string) => reports(owner, `from=${day}&to=${day}`);
    await owner.settings({ timeZone: 'Australia/Melbourne' });
    await log('visit', { visitorId: 'visitor-a' });
    expect([(await on('2026-03-01')).totalVisits, (await on('2026-03-02')).totalVisits]).toEqual([0, 1]);

    await owner.settings({ timeZone: 'America/New_York' });
    await log('visit', { visitorId: 'visitor-a' });
    expect(await on('2026-03-01')).toMatchObject({ uniqueVisitors: 1, totalVisits: 1 });
    expect(await on('2026-03-02')).toMatchObject({ uniqueVisitors: 1, totalVisits: 1 });
    expect(await reports(owner)).toMatchObject({ uniqueVisitors: 1, totalVisits: 2 });
  });
});

describe('privacy', () => {
  test('without storage in the browser, a visitor is a hash that changes daily and holds no address', async () => {
    setTime('2026-03-01T12:00Z');
    const askwell = await startAskwell({ TRUST_PROXY: '127.0.0.1' });
    const { owner, log } = await openShop(askwell);
    await owner.settings({ storeInBrowser: false });
    const from = (address: string, visitorId?: string) =>
      log('visit', { visitorId }, { 'x-forwarded-for': address });
    await from('203.0.113.7', 'visitor-ignored');
    await from('203.0.113.7');
    await from('203.0.113.8');
    expect(await reports(owner)).toMatchObject({ uniqueVisitors: 2, totalVisits: 3 });

    vi.setSystemTime('2026-03-02T12:00Z');
    await from('203.0.113.7');
    expect(await reports(owner)).toMatchObject({ uniqueVisitors: 3, totalVisits: 4 });
    const stored = await askwell.deps.db.selectFrom('daily_visitors').selectAll().execute();
    expect(JSON.stringify(stored)).not.toMatch(/203\.0|ignored/);
  });

  test('replicas give a visitor the same hash, and the salt is deleted after its day', async () => {
    setTime('2026-03-01T12:00Z');
    const first = await startAskwell();
    const second = await startAskwell(first.settings);
    const { owner, log } = await openShop(first);
    await log('visit');
    await log('visit', {}, {}, second.visitor());
    await second.stop();
    expect(await reports(owner)).toMatchObject({ uniqueVisitors: 1, totalVisits: 2 });
    await first.stop();

    vi.setSystemTime('2026-03-02T12:00Z');
    const { deps } = await startAskwell(first.settings);
    await expect.poll(() => deps.db.selectFrom('visitor_salts').selectAll().execute()).toEqual([]);
  });

  test('a missed search loses its personal details at once, and its visitor when chats expire', async () => {
    setTime('2026-03-01T12:00Z');
    const { owner, log, site } = await openShop();
    await owner.settings({ chatRetentionDays: 7 });
    await log('search', { visitorId: 'visitor-a', query: 'Order 48213377  for kim@example.com', results: 0 });
    await reports(owner);
    const missed = async () => {
      await forgetOldSearches(shared.deps);
      return listMissedSearches(shared.deps, (await site()).scope, 10);
    };
    expect(await missed()).toMatchObject([{ query: 'order [number] for [email]', visitor: 'visitor-a' }]);
    vi.setSystemTime('2026-03-08T12:01Z');
    expect(await missed()).toEqual([]);
  });
});

describe('rate limits', () => {
  async function statusOfAnotherVisitor(env = {}) {
    setTime('2026-03-01T12:00Z');
    const { log } = await openShop(await startAskwell({ RATE_LIMITS: 'on', ...env }));
    const from = (address: string) => log('visit', {}, { 'x-forwarded-for': address });
    for (let sent = 0; sent < LOGS_BY_ADDRESS.max; sent++) await ok(from('203.0.113.7'));
    expect((await from('203.0.113.7')).status).toBe(429);
    return (await from('203.0.113.8')).status;
  }

  test('are separate for two visitors behind a trusted proxy', async () => {
    expect(await statusOfAnotherVisitor({ TRUST_PROXY: '127.0.0.1' })).toBe(204);
  });

  test('ignore a forwarded header from an untrusted peer', async () => {
    expect(await statusOfAnotherVisitor()).toBe(429);
  });
});

describe('the buffer', () => {
  test('is written without a report asking for it, and on shutdown', async () => {
    const askwell = await startAskwell();
    const { log } = await openShop(askwell);
    const visitors = ({ deps }: TestAskwell) => deps.db.selectFrom('daily_visitors').selectAll().execute();
    await log('visit', { visitorId: 'visitor-a' });
    await expect.poll(() => visitors(askwell)).toHaveLength(1);
    await log('visit', { visitorId: 'visitor-b' });
    await askwell.stop();
    expect(await visitors(await startAskwell(askwell.settings))).toHaveLength(2);
  });

  test("stores the others when one event in a batch can't be stored", async () => {
    const askwell = await startAskwell({ LOG_LEVEL: 'silent' });
    const [shop, gone] = [await openShop(askwell), await openShop(askwell)];
    const [site, gonePage] = [await shop.site(), await gone.site()];
    await askwell.deps.db.deleteFrom('pages').where('id', '=', gone.owner.publicId).execute();

    const counter = ownCounter(askwell);
    counter.count(gonePage, visit('visitor-a'));
    for (let index = 0; index < 25; index++)
      counter.count(site, visit((index === 7 ? null : `visitor-${index}`) as string));
    await counter.flush();
    expect(await reports(shop.owner)).toMatchObject({ uniqueVisitors: 24, totalVisits: 24 });
  });

  test('takes the longest search and link on both databases', async () => {
    const { owner, log, site } = await openShop();
    const query = String.fromCodePoint(...[...randomBytes(500)].map((byte) => 0x4e00 + byte * 61));
    const href = `https://example.com/${randomBytes(1200).toString('hex')}`;
    const { id } = await owner.addFaq({ answer: `<p><a href="${href}">Form</a></p>` });
    await log('search', { visitorId: '客'.repeat(100), query, results: 0 });
    await log('inner-link-click', { faqId: id, href });
    expect((await reports(owner)).innerLinkClicks).toEqual({ [id]: { [href]: 1 } });
    expect(await listMissedSearches(shared.deps, (await site()).scope, 10)).toMatchObject([{ query }]);
  });

  test('keeps events through an outage, up to its bound, and counts each once', async () => {
    const askwell = await startAskwell({ LOG_LEVEL: 'silent' });
    const shop = await openShop(askwell);
    const site = await shop.site();
    const counter = ownCounter(askwell);
    await sql`alter table daily_counts rename to away`.execute(askwell.deps.db);

    for (let index = 0; index < BUFFER_EVENTS; index++) counter.count(site, visit(`visitor-${index % 10}`));
    await counter.flush();
    expect(counter.count(site, visit('visitor-late'))).toBe(false);

    await sql`alter table away rename to daily_counts`.execute(askwell.deps.db);
    await counter.flush();
    expect(await reports(shop.owner)).toMatchObject({ uniqueVisitors: 10, totalVisits: BUFFER_EVENTS });
    expect(counter.count(site, visit('visitor-late'))).toBe(true);
  });
});
