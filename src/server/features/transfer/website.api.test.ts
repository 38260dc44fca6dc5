import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../../../../test/support/site.ts';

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
