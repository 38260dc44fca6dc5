import type { ServerResponse } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../../test/support/client.ts';
import { HELP_CENTRES } from '../../../../../test/support/help-centres.ts';
import { PNG } from '../../../../../test/support/pictures.ts';
import { servePages } from '../../../../../test/support/website.ts';
import type { Faq } from '../../../../contract/faqs.ts';
import { htmlToText } from '../../../engine/reading/plain-text.ts';

const askwell = sharedAskwell({ FETCH_ALLOW: '127.0.0.1' });

async function serve(pages: Record<string, string>) {
  const served = Object.entries(pages).map(([path, html]) => [
    path,
    (response: ServerResponse) => response.writeHead(200, { 'content-type': 'text/html' }).end(html),
  ]);
  const site = await servePages({ ...Object.fromEntries(served), '/form.png': PNG });
  onTestFinished(site.close);
  return site;
}

const moveIn = async (owner: Owner, url: string) =>
  owner.finish((await ok(owner.post('/api/import/address', { url }))).jobId);

test.each(HELP_CENTRES)('%s moves in from its address, in order and in sections', async (_, start, pages) => {
  const [site, owner] = [await serve(pages), await askwell.owner()];
  expect((await moveIn(owner, site.url + start)).result.warnings).toEqual([]);
  const faqs: Faq[] = await owner.faqs();
  const { sections } = await ok(owner.get('/api/sections'));
  const nameOf = (id: Faq['sectionId']) =>
    sections.find((section: { id: string }) => section.id === id)?.name;
  expect(
    faqs.map((faq) => [
      nameOf(faq.sectionId),
      faq.question,
      faq.slug,
      faq.status,
      htmlToText(faq.answer ?? ''),
    ]),
  ).toEqual([
    ['Billing', 'Refunds', 'refunds', 'draft', 'Within 30 days. See the fees.'],
    ['Billing', 'Fees', 'fees', 'draft', 'None in cash.\nBy card\nTwo percent.'],
    ['Orders', 'Delivery', 'delivery', 'draft', 'On weekdays.'],
  ]);
  expect(faqs[0]?.answer).toMatch(new RegExp(`href="#faq-${faqs[1]?.id}.by-card".*src="/uploads/`));
  const oldPath = Object.keys(pages).find((path) => /delivery/i.test(path)) ?? '';
  expect(JSON.stringify(await ok(owner.get('/api/redirects')))).toContain(oldPath);
  expect(site.requests.filter((path) => /community|shop/.test(path))).toEqual([]);
});

test('the sitemap adds unlinked articles, what is left out is named, and a second import doubles nothing', async () => {
  const article = (title: string) => `<main><h1>${title}</h1><p>All about ${title}.</p></main>`;
  const site = await serve({ '/': article('Help'), '/pots': article('Pots'), '/staff': article('Staff') });
  site.pages['/robots.txt'] = 'User-agent: *\nDisallow: /staff';
  site.pages['/sitemap.xml'] = ['/pots', '/staff', '/gone'].map((path) => site.url + path).join('\n');
  const owner = await askwell.owner();
  expect((await moveIn(owner, site.url)).result.warnings).toEqual([
    expect.stringContaining('robots.txt'),
    expect.stringMatching(/\/gone was left out.*404/),
  ]);
  expect((await moveIn(owner, site.url)).result.ids).toEqual([]);
  expect(await owner.faqs()).toMatchObject([{ question: 'Help' }, { question: 'Pots' }]);
  expect(site.requests).not.toContain('/staff');
});

test('a help centre that is closed, or built by a script, is refused with the cause', async () => {
  const [site, owner] = [
    await serve({ '/': '<div id="app"></div><script></script>' }),
    await askwell.owner(),
  ];
  expect(JSON.stringify((await moveIn(owner, site.url)).error)).toContain('No articles were found');
  site.pages['/robots.txt'] = 'User-agent: *\nDisallow: /';
  expect(JSON.stringify((await moveIn(owner, site.url)).error)).toContain('robots.txt');
  expect(await owner.faqs()).toEqual([]);
});
