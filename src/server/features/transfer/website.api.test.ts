import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../../../../test/support/website.ts';

import { queueWeeklyReadings } from './refresh.service.ts';

const askwell = sharedAskwell(ALLOW_LOOPBACK);
const run = async (owner: Owner, step: string, body: object) =>
  (await owner.finish((await ok(owner.post(`/api/website/${step}`, body))).jobId)).result;

async function openShop() {
  const links = [
    '/blog/spring',
    '/about?utm_source=menu',
    '/about/#team',
    '/faq',
    '/policies/refunds',
    '/gone',
    '/old',
    '/logo.png',
  ];
  const site = await servePages({
    '/': shopPage(
      'Home',
      '<p>Plants by post.</p>',
      links.map((link) => `<a href="${link}">More</a>`).join(''),
    ),
    '/blog/spring': shopPage('Spring', '<p>It is warm.</p>'),
    '/about': shopPage('About', '<p>Since 1990.</p>'),
    '/faq': shopPage('FAQ', '<p>Ask about <a href="/shipping">shipping</a> any time.</p>'),
    '/shipping': shopPage('Shipping', '<p>We ship in 5 days.</p>'),
    '/pricing': shopPage('Pricing', '<p>Ferns cost $12.</p>'),
    '/policies/refunds': shopPage('Refunds', '<p>Within 30 days.</p>'),
    '/old': (response) => response.writeHead(301, { location: '/policies/refunds' }).end(),
  });
  onTestFinished(site.close);
  site.pages['/robots.txt'] = `User-agent: *\nDisallow: /policies/\nSitemap: ${site.url}/index.xml`;
  site.pages['/index.xml'] =
    `<sitemapindex><sitemap><loc>${site.url}/pages.xml.gz</loc></sitemap></sitemapindex>`;
  site.pages['/pages.xml.gz'] = gzipSync(`<urlset><url><loc> ${site.url}/pricing </loc></url></urlset>`);
  return site;
}

test('a scan lists pages from links and sitemaps, the likeliest first, and obeys robots.txt', async () => {
  const [site, owner] = [await openShop(), await askwell.owner()];
  const { pages } = await run(owner, 'scan', { url: site.url });
  expect(pages.map(({ url }) => url.replace(site.url, ''))).toEqual([
    '/',
    '/faq',
    '/pricing',
    '/shipping',
    '/policies/refunds',
    '/about',
    '/old',
    '/blog/spring',
  ]);
  expect(pages[1]).toMatchObject({ title: 'FAQ', suggested: true, disallowed: false });
  expect(pages[4]).toMatchObject({ suggested: false, disallowed: true });
  expect(pages.at(-1).suggested).toBe(false);
  expect(site.requests.filter((path) => /policies|cart|logo/.test(path))).toEqual([]);
  expect(await ok(owner.get('/api/knowledge'))).toEqual([]);
});

test('a failing robots.txt keeps the scan out, and the list has at most 200 pages', async () => {
  const links = Array.from({ length: 300 }, (_, number) => `<a href="/help/${number}">Help</a>`).join('');
  const site = await servePages({
    '/': shopPage('Home', '', links),
    '/robots.txt': (response) => response.writeHead(503).end(),
  });
  onTestFinished(site.close);
  expect((await run(await askwell.owner(), 'scan', { url: site.url })).pages).toHaveLength(200);
  expect(site.requests.filter((path) => path.startsWith('/help'))).toEqual([]);
});

test('ticked pages become cards once, disallowed ones too, and failures are named', async () => {
  const [site, owner] = [await openShop(), await askwell.owner()];
  const urls = ['/shipping', '/gone', '/policies/refunds', '/old'].map((path) => site.url + path);
  const { cardIds, skipped } = await run(owner, 'read', { urls, weekly: true });
  expect(skipped).toEqual([
    { url: `${site.url}/gone`, reason: expect.stringContaining('404') },
    { url: `${site.url}/old`, reason: expect.stringContaining('same text') },
  ]);
  expect((await run(owner, 'read', { urls: [`${site.url}/shipping/`] })).cardIds).toEqual([cardIds[0]]);
  expect((await ok(owner.get('/api/content-cards'))).contentCards).toMatchObject([
    { title: 'Shipping', url: `${site.url}/shipping`, useInChat: true },
    { title: 'Refunds', detail: '<h1>Refunds</h1><p>Within 30 days.</p>' },
  ]);
  expect(await ok(owner.get('/api/card-sources'))).toMatchObject([{ weekly: true }, { weekly: true }]);
  const { pages } = await run(owner, 'scan', { url: site.url });
  expect(pages.find(({ title }) => title === 'Shipping')).toMatchObject({ hasCard: true, suggested: true });
});

test('every page of a site of 13 is ticked, in any language, but not posts and translations', async () => {
  const paths =
    '/kurse /team /raeume /kinder /gutscheine /anfahrt /verein /mitmachen /sommer /events/hoffest /technik/drehen /technik/brennen'.split(
      ' ',
    );
  const german = (title: string, head = '') =>
    `<html lang="de"><head>${head}</head><body><h1>${title}</h1><p>Bei uns können Sie an der Scheibe töpfern und die Stücke brennen.</p>`;
  const links = [...paths, '/2019/05/ausflug', '/unser-erster-ofen', '/en/', '/en/classes'];
  const site = await servePages({
    ...Object.fromEntries(paths.map((path) => [path, german(path)])),
    '/': `${german('Töpferei')}<nav><a href="/kurse">Kurse</a></nav>`,
    '/kurse': german('Kurse') + links.map((link) => `<a href="${link}">Mehr</a>`).join(''),
    '/2019/05/ausflug': german('Ausflug'),
    '/unser-erster-ofen': german('Ofen', '<meta property="article:published_time" content="2019-05-01">'),
    '/en/': shopPage('Pottery', '<p>You can throw a pot with us, and we will fire it for you.</p>'),
    '/en/classes': shopPage('Classes', '<p>Monday.</p>'),
  });
  onTestFinished(site.close);
  const { pages } = await run(await askwell.owner(), 'scan', { url: site.url });
  expect(pages).toHaveLength(17);
  expect(
    pages
      .filter(({ suggested }) => suggested)
      .map(({ url }) => url.replace(site.url, ''))
      .sort(),
  ).toEqual(['/', ...paths].sort());
});

test("a second reading updates changed pages, and keeps the owner's edits until they choose", async () => {
  const [site, owner] = [await openShop(), await askwell.owner()];
  const urls = ['/shipping', '/pricing', '/about'].map((path) => site.url + path);
  const { cardIds } = await run(owner, 'read', { urls });
  await ok(
    owner.put(`/api/content-cards/${cardIds[1]}`, { contentCardData: { detail: '<p>Ask for a price.</p>' } }),
  );
  site.pages['/shipping'] = shopPage('Shipping', '<p>We ship in 2 days.</p>');
  site.pages['/pricing'] = shopPage('Pricing', '<p>Ferns cost $14.</p>');
  expect(await run(owner, 'read', { urls })).toMatchObject({
    cardIds,
    updatedIds: [cardIds[0]],
    pendingIds: [cardIds[1]],
  });
  expect((await ok(owner.get('/api/content-cards'))).contentCards.map(({ detail }) => detail)).toEqual([
    '<h1>Shipping</h1><p>We ship in 2 days.</p>',
    '<p>Ask for a price.</p>',
    '<h1>About</h1><p>Since 1990.</p>',
  ]);
});

test("a business's details are one card, which follows the site and keeps the owner's corrections", async () => {
  const home = (phone: string) => `<main><p>Plants by post.</p></main><footer>Phone: ${phone}</footer>`;
  const site = await servePages({
    '/': home('0113 496 0001'),
    '/contact': shopPage('Contact', '<p>hi@fern.example</p>'),
  });
  onTestFinished(site.close);
  const owner = await askwell.owner();
  const { detailsCardId: id, cardIds } = await run(owner, 'read', {
    urls: [site.url, `${site.url}/contact`],
    weekly: true,
  });
  const card = () => ok(owner.get(`/api/knowledge/${id}`));
  expect(cardIds).toHaveLength(3);
  expect(await card()).toMatchObject({
    title: 'Business details',
    useInChat: true,
    detail: expect.stringMatching(/0113 496 0001.*hi@fern/),
  });
  await owner.addFaq({
    answer: '<p>Call 0113 496 0001.</p>',
    sources: [{ cardId: id, quote: 'Phone: 0113 496 0001' }],
  });

  site.pages['/'] = home('0113 496 0002');
  await askwell.deps.db.updateTable('card_sources').set({ tried_at: 0 }).where('card_id', '=', id).execute();
  await queueWeeklyReadings(askwell.deps);
  await expect.poll(async () => (await card()).detail, { timeout: 20_000 }).toMatch(/0113 496 0002.*hi@fern/);
  await expect
    .poll(async () => (await owner.faqs())[0].flags, { timeout: 20_000 })
    .toMatchObject([{ kind: 'stale' }]);

  // A page that is not ticked this time keeps its part, and one that fails erases nothing.
  expect(await run(owner, 'read', { urls: [site.url] })).toMatchObject({ detailsCardId: id, updatedIds: [] });
  site.pages['/contact'] = (response) => response.writeHead(500).end();
  expect((await run(owner, 'read', { urls: [site.url] })).skipped).toHaveLength(1);
  expect((await card()).detail).toContain('hi@fern');

  delete site.pages['/contact'];
  await ok(
    owner.put(`/api/content-cards/${id}`, { contentCardData: { detail: '<p>Phone: 0113 496 0009</p>' } }),
  );
  expect((await run(owner, 'read', { urls: [site.url] })).pendingIds).toEqual([id]);
  expect((await card()).detail).toBe('<p>Phone: 0113 496 0009</p>');
});

test('a sitemap may be a plain list or a feed, and the start of a very long robots.txt counts', async () => {
  const site = await openShop();
  const sitemaps = `Sitemap: ${site.url}/list.txt\nSitemap: ${site.url}/rss.xml`;
  site.pages['/robots.txt'] = `${sitemaps}\nUser-agent: *\nDisallow: /about\n${'# More.\n'.repeat(80_000)}`;
  site.pages['/list.txt'] = `\ufeff${site.url}/pricing\r\n\r\n${site.url}/terms?a=1&copy=2\r\n`;
  site.pages['/rss.xml'] = `<rss><channel><item><link>${site.url}/hours</link></item></channel></rss>`;
  await run(await askwell.owner(), 'scan', { url: site.url });
  expect(site.requests).toEqual(expect.arrayContaining(['/pricing', '/terms?a=1&copy=2', '/hours', '/faq']));
  expect(site.requests).not.toContain('/about');
});

test('a robots.txt that redirects in a loop counts as missing', async () => {
  const site = await openShop();
  site.pages['/robots.txt'] = (response) => response.writeHead(302, { location: '/robots.txt' }).end();
  await run(await askwell.owner(), 'scan', { url: site.url });
  expect(site.requests).toContain('/policies/refunds');
});
