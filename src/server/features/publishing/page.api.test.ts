import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { numberedFaqs, readPage } from '../../../../test/support/public-page.ts';

const askwell = sharedAskwell({ PUBLIC_URL: 'https://help.example.com', SIGNUPS: 'open' });
const open = (path: string) => readPage(askwell.visitor(), path);

describe.each(['view', 'demo'])('/%s', (surface) => {
  it('lists the published, answered FAQs in their order', async () => {
    const owner = await askwell.owner();
    const [first, second] = await owner.addFaqs([
      { question: 'First?', answer: '<p>One</p>' },
      { question: 'Only a picture?', answer: `<img src="data:image/png;base64,${PNG.toString('base64')}">` },
      { question: 'Blank?', answer: '<p><br></p>' },
      { question: 'Draft?', answer: 'Two', status: 'draft' },
    ]);
    await ok(
      owner.post('/api/faqs/reorder', {
        faqs: [
          { id: first, order: 1 },
          { id: second, order: 0 },
        ],
      }),
    );

    const page = await open(`/${surface}/${owner.publicId}`);
    expect(page.questions).toEqual(['Only a picture?', 'First?']);
    expect(page.texts('.prose')).toEqual(['', 'One']);
    expect(page.attribute('[rel=canonical]', 'href')).toBe(`https://help.example.com/view/${owner.publicId}`);
  });

  it('may be framed, and allows no inline or outside script', async () => {
    const { headers } = await open(`/${surface}/sample`);
    expect(headers.get('x-frame-options')).toBeNull();
    expect(headers.get('set-cookie')).toBeNull();
    expect(headers.get('content-security-policy')).toContain("default-src 'self';");
    expect(headers.get('content-security-policy')).not.toMatch(/frame-ancestors|script-src|unsafe-eval/);
  });

  it.each(['nobody', '%00', 'x'.repeat(300), '%3Cb%3E'])(
    "answers the id %.12s with a 404 page in the visitor's language",
    async (id) => {
      const page = await readPage(askwell.visitor(), `/${surface}/${id}`, { 'accept-language': 'de-AT,de' });
      expect([page.status, page.texts('h1')]).toEqual([404, ['Diese Seite gibt es nicht']]);
    },
  );
});

it('says so when nothing is published, without a search box', async () => {
  const page = await open(`/view/${(await askwell.owner()).publicId}`);
  expect(page.texts('main strong')).toEqual(['No answers here yet']);
  expect(page.texts('search, [type="application/ld+json"]')).toEqual([]);
});

it('offers the chat only while the chatbot is on', async () => {
  const owner = await askwell.owner();
  expect((await open(`/view/${owner.publicId}`)).texts('#chat-toggle')).toEqual(['Chat with us']);
  expect((await open(`/chat/${owner.publicId}`)).status).toBe(200);
  await owner.settings({ chatbot: false });
  expect((await open(`/view/${owner.publicId}`)).texts('#chat-toggle')).toEqual([]);
  expect((await open(`/chat/${owner.publicId}`)).status).toBe(404);
});

it("shows at most `categoryNumber` pills, the most used first, with visitors' counts", async () => {
  const owner = await askwell.owner();
  await owner.settings({ categoryNumber: 2 });
  await owner.addFaqs([
    { question: 'A?', answer: 'a', tags: ['r&d / 100%', 'shipping'] },
    { question: 'B?', answer: 'b', tags: ['shipping', 'zebra'] },
    { question: 'C?', answer: 'c', tags: ['zebra'], status: 'draft' },
  ]);
  const page = await open(`/view/${owner.publicId}`);
  expect(page.texts('.pills a')).toEqual(['Show All 2', 'shipping 2', 'r&d / 100% 1']);
  expect((await open(page.attribute('.pills a:last-child', 'href'))).questions).toEqual(['A?']);
});

it('describes itself to search engines and link previews', async () => {
  const owner = await askwell.owner();
  const { url } = await ok(owner.upload('/api/images', 'logo.png', PNG));
  await owner.settings({ pageName: 'Acme Help', logo: url });
  await owner.addFaq({ answer: '<p>Yes, in <strong>5</strong> days &amp; free.</p>' });

  const page = await open(`/view/${owner.publicId}`);
  expect(page.texts('title')).toEqual(['Acme Help']);
  expect(page.attribute('[name=description]', 'content')).toBe('Do you ship to Canada?');
  expect(page.attribute('[property="og:title"]', 'content')).toBe('Acme Help');
  expect(page.attribute('[property="og:image"]', 'content')).toBe(`https://help.example.com${url}`);
  expect(page.structuredData()).toMatchObject({
    '@type': 'FAQPage',
    mainEntity: [{ name: 'Do you ship to Canada?', acceptedAnswer: { text: 'Yes, in 5 days & free.' } }],
  });
});

it('keeps markup in a question, keyword and page name as text', async () => {
  const owner = await askwell.owner();
  const text = `</script></title><!--<script>"'><img src=x>$&{part}`;
  await owner.settings({ pageName: text });
  await owner.addFaq({ question: text, tags: [text] });

  const page = await open(`/view/${owner.publicId}`);
  expect([page.texts('title'), page.texts('h1'), page.questions]).toEqual([[text], [text], [text]]);
  expect(page.texts('.pills span')).toEqual(['Show All', text]);
  expect(page.attribute('[name=description]', 'content')).toBe(text);
  expect(page.structuredData().mainEntity[0].name).toBe(text);
  expect(page.texts('img[src=x]')).toEqual([]);
});

it("keeps a draft's words from everything that visitors can reach", async () => {
  const owner = await askwell.owner();
  const { publicId } = owner;
  await owner.addFaq({ alternates: ['Quokka shipping?'] });
  const draft = await owner.addFaq({
    question: 'Zebrawood?',
    answer: 'zebrawood',
    tags: ['zebrawood'],
    status: 'draft',
  });
  const visitor = askwell.visitor();
  const replies = await Promise.all([
    ...['', '/llms.txt', '/sitemap.xml', '/do-you-ship-to-canada', '/search?q=ship'].map((rest) =>
      visitor.get(`/view/${publicId}${rest}`),
    ),
    visitor.get(`/demo/${publicId}`),
    visitor.get(`/api/faqs?publicId=${publicId}`),
    visitor.get(`/api/search?publicId=${publicId}&q=zebrawood`),
    visitor.post('/api/chat', { publicId, visitorId: 'visitor-1', message: 'Zebrawood?' }),
  ]);
  for (const { status, text } of replies) {
    expect(status).toBe(200);
    expect(text).not.toMatch(new RegExp(`zebrawood|quokka|${draft.id}`, 'i'));
  }
  expect((await open(`/view/${publicId}?faq=${draft.id}`)).headers.get('location')).toBe(`/view/${publicId}`);
});

describe('a long page', () => {
  it('is split past 200 FAQs, and links, pills and crawlers still reach all of it', async () => {
    const owner = await askwell.owner();
    const home = `/demo/${owner.publicId}`;
    const view = `/view/${owner.publicId}`;
    const faqs = numberedFaqs(401);
    const ids = await owner.addFaqs(faqs.slice(0, 200));
    expect((await open(home)).texts('.pager')).toEqual([]);
    ids.push(...(await owner.addFaqs(faqs.slice(200))));

    async function crawl(path: string): Promise<string[][]> {
      const page = await open(path);
      const next = page.attribute('a[rel=next]', 'href');
      return [page.questions, ...(next ? await crawl(next) : [])];
    }
    const parts = await crawl(home);
    expect(parts.map((part) => part.length)).toEqual([200, 200, 1]);
    expect(parts.flat()).toEqual(faqs.map((faq) => faq.question));
    expect((await crawl(`${home}?keyword=odd`)).map((part) => part.length)).toEqual([200, 1]);

    expect(await crawl(`${view}?page=1`)).toEqual(parts);
    const second = await open(`${view}?page=2`);
    expect(second.attribute('a[rel=prev]', 'href')).toBe(`${view}?page=1`);
    expect(second.texts('.pills a')).toEqual(['Show All 401', 'odd 201', 'even 200']);
    expect(second.attribute('[rel=canonical]', 'href')).toBe(`https://help.example.com${view}`);
    expect((await open(`${home}?faq=${ids[400]}`)).headers.get('location')).toBe(
      `${home}?page=3#faq-${ids[400]}`,
    );
    expect((await open(`${view}/llms.txt`)).text.match(/^## /gm)).toHaveLength(401);
  });

  it('is split sooner if its answers are very long', async () => {
    const owner = await askwell.owner();
    const home = `/view/${owner.publicId}`;
    await owner.addFaqs(numberedFaqs(11).map((faq) => ({ ...faq, answer: 'word '.repeat(38_000) })));
    expect((await open(home)).questions).toHaveLength(5);
    expect((await open(`${home}/llms.txt`)).text).toContain(`${home}/llms.txt?page=2`);
    expect((await open(`${home}/llms.txt?page=2`)).text.match(/^## .*/gm)).toEqual(['## Question 11?']);
    expect((await open(`${home}/llms.txt?page=3`)).status).toBe(404);
  });
});

it('leads the link to a merged FAQ to the one that stayed, until the merge is undone', async () => {
  const owner = await askwell.owner();
  const home = `/view/${owner.publicId}`;
  const [kept, merged] = await owner.addFaqs(numberedFaqs(2));
  const target = async () => (await open(`${home}?faq=${merged}`)).headers.get('location');

  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: kept, mergeIds: [merged] }] }));
  expect(await target()).toBe(`${home}#faq-${kept}`);
  await ok(owner.post('/api/bin/faqs/restore', { ids: [merged] }));
  expect(await target()).toBe(`${home}#faq-${merged}`);
});

it('shows visitors a page, not JSON, when the FAQs cannot be read', async () => {
  const broken = await startAskwell({ LOG_LEVEL: 'silent' });
  await broken.deps.db.schema.alterTable('faqs').renameTo('lost').execute();
  const page = await readPage(broken.visitor(), '/view/sample');
  expect([page.status, page.texts('h1')]).toEqual([500, ['This page is not available right now']]);
});

it.each([
  ['?page=9', 302],
  ['?keyword=gone', 302],
  ['?faq=1', 302],
  ['?page=abc&faq=-1&keyword=a&keyword=b&utm_source=mail', 200],
])('leads the outdated or mangled link %s to the page', async (query, status) => {
  const reply = await open(`/view/sample${query}`);
  expect([reply.status, reply.headers.get('location')]).toEqual([
    status,
    status === 302 ? '/view/sample' : null,
  ]);
});

describe('the cache', () => {
  async function getRaw(path: string, headers = {}) {
    const [response] = await once(get(askwell.url + path, { headers }), 'response');
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  it('sends the same page in the encoding that the client accepts', async () => {
    const plain = await getRaw('/view/sample');
    const brotli = await getRaw('/view/sample', { 'accept-encoding': 'gzip, deflate, br, zstd' });
    const gzipped = await getRaw('/view/sample', { 'accept-encoding': 'br;q=0, gzip;q=0.5' });
    expect([plain, brotli, gzipped].map(({ headers }) => headers['content-encoding'])).toEqual([
      undefined,
      'br',
      'gzip',
    ]);
    expect([brotliDecompressSync(brotli.body), gunzipSync(gzipped.body)]).toEqual([plain.body, plain.body]);
    expect(brotli.headers.vary).toBe('accept-encoding');
  });

  it('answers 304 until the page looks different, and shows a publish on the next request', async () => {
    const owner = await askwell.owner();
    const path = `/view/${owner.publicId}`;
    const known = { 'if-none-match': `"other", W/${(await getRaw(path)).headers.etag}` };
    const draft = await owner.addFaq({ status: 'draft' });
    expect(await getRaw(path, known)).toMatchObject({ status: 304, body: Buffer.alloc(0) });

    await ok(owner.post('/api/faqs/publish', { ids: [draft.id] }));
    expect(String((await getRaw(path, known)).body)).toContain(draft.question);
  });

  it('reads no FAQ for a repeated request', async () => {
    const owner = await askwell.owner();
    await owner.addFaq();
    const first = await open(`/view/${owner.publicId}`);
    // Behind the version's back, so only a new rendering could show it.
    await askwell.deps.db
      .updateTable('faqs')
      .set({ question: 'Changed?' })
      .where('page_id', '=', owner.publicId)
      .execute();
    expect((await open(`/view/${owner.publicId}?utm_source=mail`)).text).toBe(first.text);
  });
});

describe('crawlers', () => {
  it("learn of no owner's page from the installation", async () => {
    await (await askwell.owner()).addFaq();
    expect((await open('/robots.txt')).text).toContain('Sitemap: https://help.example.com/sitemap.xml');
    expect((await open('/sitemap.xml')).text.match(/(?<=<loc>)[^<]+/g)).toEqual([
      'https://help.example.com/',
      'https://help.example.com/view/sample',
    ]);
  });

  it('get the answers as Markdown', async () => {
    const owner = await askwell.owner();
    const { slug } = await owner.addFaq({
      answer:
        '<p>See <a href="https://example.com/?a=1&amp;b=2">our rates</a>.</p><ul><li><p>Air</p></li><li>Sea</li></ul><table><tr><td>Air</td><td>$5</td></tr></table>',
    });
    const home = `https://help.example.com/view/${owner.publicId}`;
    expect((await open(`/view/${owner.publicId}/llms.txt`)).text.split('\n\n')).toEqual([
      '# Help',
      `> Frequently asked questions, as published at ${home}`,
      '## Do you ship to Canada?',
      'See [our rates](https://example.com/?a=1&b=2).\n- Air\n- Sea\nAir | $5',
      `${home}/${slug}\n`,
    ]);
  });
});
