import { describe, expect, it } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { logoOf, PNG } from '../../../../test/support/pictures.ts';
import { numberedFaqs, readPage } from '../../../../test/support/public-page.ts';
import { fileOf } from '../../../contract/site-addresses.ts';
import { findSite, type Site } from '../sites/sites.service.ts';
import { listDocuments, openPublication } from './documents.service.ts';

const ORIGIN = 'https://help.example.com';
const askwell = sharedAskwell({ PUBLIC_URL: ORIGIN, SIGNUPS: 'open' });
const open = (address: string) => readPage(askwell.visitor(), address.replace(ORIGIN, ''));
const homeOf = (owner: Owner) => `/view/${owner.publicId}`;
const addSection = (owner: Owner, name: string, parentId?: string) =>
  ok(owner.post('/api/sections', { name, parentId }));
const edit = (owner: Owner, id: number, change: object) => ok(owner.put(`/api/faqs/${id}`, change));

/** Every page that links lead to from the home page. */
async function crawl(owner: Owner) {
  const found = new Set([homeOf(owner)]);
  for (const address of found) {
    const page = await open(address);
    expect(page.status, address).toBe(200);
    for (const link of page.links('a[href^="/"]')) found.add(link);
  }
  return [...found].sort();
}

describe("an answer's page", () => {
  it('has its own title, description, canonical link, structured data, trail, date and related answers', async () => {
    const owner = await askwell.owner();
    const orders = await addSection(owner, 'Orders');
    const returns = await addSection(owner, 'Returns', orders.id);
    const question = 'Can I return a <b>lamp</b>?';
    const faq = await owner.addFaq({ question, answer: '<p>Yes &amp; free.</p>', sectionId: returns.id });
    await owner.addFaqs([
      { question: 'Where is the shop?', answer: 'Here.' },
      { question: 'Which bulb fits the lamp?', answer: 'E27.' },
      { question: 'Is the lamp a draft?', answer: 'Yes.', status: 'draft' },
    ]);

    const page = await open(faq.url);
    expect([page.texts('title'), page.texts('h1')]).toEqual([[`${question} – Help`], [question]]);
    expect(page.attribute('[name=description]', 'content')).toBe('Yes & free.');
    expect(page.links('[rel=canonical]')).toEqual([faq.url]);
    expect(page.texts('.trail a')).toEqual(['Help', 'Orders', 'Returns']);
    expect(page.attribute('time', 'dateTime')).toBe(faq.updatedAt);
    expect(page.texts('.related a')).toEqual(['Which bulb fits the lamp?']);
    expect(page.texts('.contents')).toEqual([]);
    expect(page.structuredData()).toMatchObject({
      '@type': 'FAQPage',
      dateModified: faq.updatedAt,
      mainEntity: [{ name: question, acceptedAnswer: { text: 'Yes & free.' } }],
      breadcrumb: {
        itemListElement: [ORIGIN + homeOf(owner), orders.url, returns.url, faq.url].map((item) => ({ item })),
      },
    });
  });

  it('tells related answers of one title apart by their sections', async () => {
    const owner = await askwell.owner();
    const addSetup = async (device: string) =>
      owner.addFaq({ question: 'Setup', sectionId: (await addSection(owner, device)).id });
    const { url } = await addSetup('Phone');
    await addSetup('Tablet');
    expect((await open(url)).texts('.related small')).toEqual(['Tablet']);
  });

  it('lists the contents of a long answer, whose headings skip no level and take no id of the page', async () => {
    const owner = await askwell.owner();
    const text = `<p>${'word '.repeat(100)}</p>`;
    const answer = `<h1>Chat</h1>${text}<h4>Größe <em>A</em></h4>${text}<h2></h2><h1>Chat</h1>${text}`;
    const page = await open((await owner.addFaq({ answer })).url);
    expect(page.links('.contents a')).toEqual(['#chat-1', '#grosse-a', '#chat-3']);
    expect(page.texts('h2#chat-1, h3#grosse-a, h2#chat-3')).toEqual(['Chat', 'Größe A', 'Chat']);
  });

  it('is found under a slug in any script, as Markdown, and by 301 under an earlier slug', async () => {
    const owner = await askwell.owner();
    const other = await owner.addFaq();
    const answer = `<h2>Steps</h2><p>See <a href="#faq-${other.id}">shipping</a>.</p>`;
    const { id, url } = await owner.addFaq({ question: '返品できますか？', answer });
    expect(url).toContain(encodeURIComponent('返品できますか'));
    expect((await open(`${url}/`)).links('.prose a')).toEqual([other.url.replace(ORIGIN, '')]);
    const markdown = await open(`${url}.md`);
    expect(markdown.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
    expect(markdown.text).toBe(`# 返品できますか？\n\n## Steps\n\nSee [shipping](${other.url}).\n`);

    await edit(owner, other.id, { slug: 'shipping' });
    expect((await open(url)).links('.prose a')).toEqual([`${homeOf(owner)}/shipping`]);
    await edit(owner, id, { slug: 'إرجاع' });
    for (const ending of ['', '.md']) {
      const { status, headers } = await open(url + ending);
      expect([status, headers.get('location')]).toEqual([
        301,
        `${homeOf(owner)}/${encodeURIComponent('إرجاع')}${ending}`,
      ]);
    }
  });

  it('is served as Markdown however long it is, with its tables and videos', async () => {
    const table = '<table><tr><th>Way</th></tr><tr><td>Air</td></tr></table>';
    const answer = `${table}<iframe src="https://vimeo.com/123456"></iframe>${'<p>Word.</p>'.repeat(8000)}`;
    const { text } = await open(`${(await (await askwell.owner()).addFaq({ answer })).url}.md`);
    expect(text).toMatch(/\| Way \|\n\| --- \|\n\| Air \|\n+\[https:.*123456/);
    expect(text.match(/^Word/gm)).toHaveLength(8000);
  });

  it("is a 404 in the site's own look for a draft or a wrong address, with what may have been meant", async () => {
    const owner = await askwell.owner();
    await owner.settings({ pageName: 'Lamps', language: 'de' });
    await owner.addFaq();
    const draft = await owner.addFaq({ question: 'Zebrawood?', status: 'draft' });
    for (const path of [
      draft.slug,
      `${draft.slug}.md`,
      'sections/none',
      'all',
      'a/b/c',
      '%00',
      'sections/%00',
    ]) {
      const page = await open(`${homeOf(owner)}/${path}`);
      expect([page.status, page.texts('h1'), page.texts('.brand')], path).toEqual([
        404,
        ['Diese Seite gibt es nicht'],
        ['Lamps'],
      ]);
      expect(page.text).not.toMatch(/zebrawood/i);
    }
    expect((await open(`${homeOf(owner)}/canada-shiping`)).texts('.links a')).toEqual([
      'Do you ship to Canada?',
    ]);
  });

  it('is what search links to, with and without JavaScript', async () => {
    const owner = await askwell.owner();
    const { id, question, url } = await owner.addFaq({ answer: '<p>Yes.</p><p>Parcels go by air.</p>' });
    const { results } = await ok(askwell.visitor().get(`/api/search?publicId=${owner.publicId}&q=parcels`));
    expect(results).toEqual([{ id, question, url, excerpt: 'Parcels go by air.' }]);
    const search = (await open(url)).attribute('search form', 'action');
    expect((await open(`${search}?q=parcels`)).links('.links a')).toEqual([url.replace(ORIGIN, '')]);
    const nothing = await open(`${search}?q=${encodeURIComponent('"><zeppelin>')}`);
    expect([nothing.texts('h1'), nothing.attribute('#query', 'value')]).toEqual([
      ['No answers found'],
      '"><zeppelin>',
    ]);
  });

  it('is rendered again only if an edit shows on it', async () => {
    const owner = await askwell.owner();
    const [faq, other] = [await owner.addFaq(), await owner.addFaq({ question: 'Where is the shop?' })];
    const { text } = await open(faq.url);
    // Behind the version's back, so only a new reading of this FAQ could show it.
    await askwell.deps.db
      .updateTable('faqs')
      .set({ answer: '<p>Changed.</p>' })
      .where('page_id', '=', owner.publicId)
      .where('id', '=', faq.id)
      .execute();
    await edit(owner, other.id, { answer: 'In Leeds.' });
    expect((await open(other.url)).texts('.prose')).toEqual(['In Leeds.']);
    expect((await open(faq.url)).text).toBe(text);
    await edit(owner, other.id, { question: 'Is there a shop in Canada?' });
    expect((await open(faq.url)).texts('.prose, .related a')).toEqual([
      'Changed.',
      'Is there a shop in Canada?',
    ]);
  });
});

describe('a large site', () => {
  it('shows sections and the most read answers, and its links reach just what its sitemap lists', async () => {
    const owner = await askwell.owner();
    const orders = await addSection(owner, 'Orders');
    const returns = await addSection(owner, 'Returns', orders.id);
    await addSection(owner, 'Empty');
    const faqs = numberedFaqs(21).map((faq, at) => ({
      ...faq,
      sectionId: [orders.id, returns.id, null][at % 3],
    }));
    const ids = await owner.addFaqs(faqs.slice(0, 20));
    const small = await open(homeOf(owner));
    expect([small.questions.length, small.texts('.group > p')]).toEqual([
      20,
      ['Orders', 'Orders / Returns', 'More answers'],
    ]);

    for (const faqId of [ids[17], ids[17], ids[12]])
      await ok(askwell.visitor().post(`/api/log-faq-click/${owner.publicId}`, { faqId }));
    await ok(owner.get(`/api/unique-visitors/${owner.publicId}`));
    await owner.addFaqs(faqs.slice(20));
    const home = await open(homeOf(owner));
    expect([home.questions, home.texts('.cards :is(strong, small)')]).toEqual([[], ['Orders', '14 answers']]);
    expect(home.texts('.links a').slice(0, 3)).toEqual(['Question 18?', 'Question 13?', 'Question 1?']);
    expect(home.texts('h2')).not.toContain('Most read');
    expect((await open(orders.url)).texts('h1, h2')).toEqual(['Orders', 'Returns']);

    const listed = (await open(`${homeOf(owner)}/sitemap.xml`)).text.match(/(?<=<loc>https:..[^/]+)\/[^<]+/g);
    expect(listed?.sort()).toEqual([...(await crawl(owner)), `${homeOf(owner)}/sections`].sort());
    expect(listed).toHaveLength(26);

    await ok(owner.put(`/api/sections/${returns.id}`, { slug: 'sending-back' }));
    const { status, headers } = await open(returns.url);
    expect([status, headers.get('location')]).toEqual([301, `${homeOf(owner)}/sections/sending-back`]);
  });

  it('without sections is browsed by keyword, in parts, and keeps its older links', async () => {
    const owner = await askwell.owner();
    const ids = await owner.addFaqs(
      numberedFaqs(101).map((faq) => ({ ...faq, tags: [...faq.tags, 'r&d / 100%'] })),
    );
    const home = await open(homeOf(owner));
    expect(home.texts('.cards strong')).toEqual(['R&d / 100%', 'Odd', 'Even']);
    for (const address of [home.attribute('.cards a', 'href'), home.attribute('.all', 'href')]) {
      const first = await open(address);
      expect(first.texts('.links a')).toHaveLength(100);
      expect((await open(first.attribute('[rel=next]', 'href'))).texts('.links a')).toEqual([
        'Question 101?',
      ]);
    }
    expect((await open(`${homeOf(owner)}?faq=${ids[100]}`)).headers.get('location')).toBe(
      `${homeOf(owner)}/question-101`,
    );
    expect((await open(`${homeOf(owner)}?keyword=even`)).questions).toHaveLength(50);
  });

  it('is also a set of files whose links are relative and lead to each other', async () => {
    const owner = await askwell.owner();
    const { id: sectionId } = await addSection(owner, 'Größen');
    await owner.addFaqs(numberedFaqs(21).map((faq) => ({ ...faq, sectionId })));
    const site = (await findSite(askwell.deps, owner.publicId)) as Site;
    const documents = [...listDocuments(await openPublication(askwell.deps, site, { kind: 'files' }))];
    const files = documents.map(({ path }) => new URL(fileOf(path), 'file:///base/').href);
    for (const [at, { render }] of documents.entries()) {
      const content = await render();
      expect(content).not.toMatch(/(?:href|src|action)="\/|class="vote"|chat-toggle/);
      for (const [, link = ''] of content.matchAll(/<a [^>]*href="([^"]*)"/g))
        expect(files).toContain(new URL(link, files[at]).href);
    }
  });
});

it('shows a pinned answer on every other page, until it is withdrawn', async () => {
  const owner = await askwell.owner();
  const { url } = await owner.addFaq();
  const notice = await owner.addFaq({
    question: 'Closed until 3 January',
    answer: 'Orders ship after.',
    pinned: true,
  });
  const notices = () =>
    Promise.all(
      [homeOf(owner), `/demo/${owner.publicId}`, url].map(async (address) =>
        (await open(address)).texts('.pinned a'),
      ),
    );
  expect(await notices()).toEqual(new Array(3).fill(['Closed until 3 January Orders ship after.']));
  expect((await open(notice.url)).texts('.pinned')).toEqual([]);
  await edit(owner, notice.id, { expiresAt: '2020-01-01T00:00:00Z' });
  expect([await notices(), (await open(notice.url)).status]).toEqual([[[], [], []], 404]);
});

describe("the owner's brand", () => {
  it('shows on every page', async () => {
    const owner = await askwell.owner();
    const { url } = await owner.addFaq();
    const upload = async (bytes: Buffer) => (await ok(owner.upload('/api/images', 'picture.png', bytes))).url;
    const [favicon, shareImage] = [await upload(PNG), await upload(logoOf(0))];
    await owner.settings({
      favicon,
      shareImage,
      websiteUrl: 'www.example.com/en',
      headerLinks: [
        { label: '<Shop>', url: 'example.com/shop' },
        { label: '', url: '' },
      ],
      footerLinks: [{ label: 'Write', url: 'hello@example.com' }],
      poweredBy: false,
    });
    for (const page of [await open(homeOf(owner)), await open(url)]) {
      expect(page.texts('header nav a')).toEqual(['<Shop>', 'Back to example.com']);
      expect(page.links('.menu a')).toEqual([
        'https://example.com/shop',
        'https://www.example.com/en',
        'mailto:hello@example.com',
      ]);
      expect([page.links('[rel=icon]'), page.texts('footer')]).toEqual([[favicon], ['Write']]);
      expect(page.attribute('[property="og:image"]', 'content')).toBe(ORIGIN + shareImage);
    }
  });

  it.each([
    [
      { headerLinks: [{ label: 'A', url: 'javascript:alert(1)' }] },
      400,
      '"javascript:alert(1)" is not an address',
    ],
    [{ footerLinks: [{ label: '', url: 'example.com' }] }, 400, 'Please give each link a text.'],
    [{ footerLinks: new Array(9).fill({ label: 'A', url: 'example.com' }) }, 413, 'at most 8 links'],
    [{ websiteUrl: 'tel:123' }, 400, "your website's address"],
    [{ favicon: '/uploads/0123.png' }, 400, 'upload an image'],
  ])('refuses %j', async (change, status, message) => {
    const reply = await (await askwell.owner()).put('/api/MetaData', change);
    expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(message)]);
  });
});
