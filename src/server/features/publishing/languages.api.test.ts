import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { readPage } from '../../../../test/support/public-page.ts';
import { bilingual, ENGLISH, GERMAN } from '../../../../test/support/translations.ts';

const askwell = sharedAskwell();

/** One FAQ is translated, and one is not. */
async function openSite() {
  const site = await bilingual(await askwell.owner());
  await ok(site.owner.put(site.path, GERMAN));
  const untranslated = await site.owner.addFaq();
  const base = `/view/${site.owner.publicId}`;
  return { ...site, untranslated, base, read: (path: string) => readPage(askwell.visitor(), base + path) };
}

test('each language has its address, and what is not translated is marked', async () => {
  const { read, base, faq, untranslated } = await openSite();
  for (const path of ['/de', '?language=de-AT']) {
    const page = await read(path);
    expect(page.attribute('html', 'lang')).toBe('de');
    expect(page.texts('summary h2')).toEqual([GERMAN.question, untranslated.question]);
    expect(page.texts('summary h2[lang=en]')).toEqual([untranslated.question]);
    expect(page.texts('.prose[lang=en]')).toEqual(['Yes, in 5 days.']);
    expect(page.links('.copy')[0]).toBe(`${base}/de/${faq.slug}`);
    expect(page.links('[rel=canonical]')[0]).toMatch(new RegExp(`${base}/de$`));
    expect(page.text).not.toContain('Was this helpful?');
  }
  expect((await read('')).texts('summary h2')[0]).toBe(ENGLISH.question);
  expect((await read('?language=nonsense')).attribute('html', 'lang')).toBe('en');
  expect((await read(`/de/${faq.slug}.md`)).text).toContain(GERMAN.question);
  expect((await read('/de/llms.txt')).text).toContain(GERMAN.question);
  expect((await read('/de/search?q=Stadt')).links('.links a')).toEqual([`${base}/de/${faq.slug}`]);
  expect(await read('/de/nothing')).toMatchObject({
    status: 404,
    text: expect.stringContaining('gibt es nicht'),
  });
});

test('the switch, hreflang and the sitemap name a page in every language', async () => {
  const { read, base, faq } = await openSite();
  const german = faq.url.replace(faq.slug, `de/${faq.slug}`);
  for (const path of [`/${faq.slug}`, `/de/${faq.slug}`]) {
    const page = await read(path);
    expect(page.links('#languages a')).toEqual([`${base}/${faq.slug}`, `${base}/de/${faq.slug}`]);
    expect(
      ['en', 'de', 'x-default'].map(
        (code) => page.text.match(new RegExp(`hreflang="${code}" href="(http[^"]*)`, 'i'))?.[1],
      ),
    ).toEqual([faq.url, german, faq.url]);
  }
  expect((await read('/sitemap.xml')).texts('loc')).toEqual(expect.arrayContaining([faq.url, german]));
  expect((await read('/de/sitemap.xml')).texts('loc')).not.toContain(faq.url);
});

test('a removed language leads to the original, and leaves no trace on the page', async () => {
  const { owner, read, base, faq } = await openSite();
  await read(`/de/${faq.slug}`);
  await owner.settings({ languages: [] });
  const reply = await read(`/de/${faq.slug}`);
  expect([reply.status, reply.headers.get('location')]).toEqual([302, `${base}/${faq.slug}`]);
  expect((await read('')).text).not.toMatch(/hreflang|id="languages"/i);
});

test('the frame, the bubble and the entrance of a private site follow', async () => {
  const { owner, read, untranslated } = await openSite();
  const frame = `/demo/${owner.publicId}`;
  const visitor = askwell.visitor();
  expect((await readPage(visitor, `${frame}?language=de`)).links('#languages a')).toEqual([
    frame,
    `${frame}?language=de`,
  ]);
  expect((await readPage(visitor, frame)).attribute('html', 'lang')).toBe('en');
  expect((await visitor.get(`${frame}?language=de&faq=${untranslated.id}`)).headers.get('location')).toBe(
    `${frame}?language=de#faq-${untranslated.id}`,
  );
  expect((await visitor.get(`/chat/${owner.publicId}?language=de`)).text).toContain('Mit uns chatten');
  await owner.settings({ access: 'private' });
  expect((await read('/de')).texts('h1')).toEqual(['Diese Seite ist privat']);
});

test('a static export has a folder for each language', async () => {
  const { owner, faq } = await openSite();
  const reply = await fetch(`${askwell.url}/api/export?format=site`, { headers: { cookie: owner.cookie() } });
  const files = unzipSync(new Uint8Array(await reply.arrayBuffer()));
  const text = (name: string) => strFromU8(files[name] ?? new Uint8Array());
  const page = text(`de/${faq.slug}.html`);
  const links = [...page.matchAll(/(?:href|src)="(\.[^"#]*)"/g)].map(([, link = '']) =>
    new URL(link, 'file:///de/').pathname.slice(1),
  );
  expect(links).toEqual(expect.arrayContaining([`${faq.slug}.html`, 'de/index.html']));
  expect(links.filter((name) => !files[name])).toEqual([]);
  expect(text('de/search.json')).toContain(GERMAN.question);
});

test("the owner's own words replace Askwell's, as text, in one language", async () => {
  const { owner, read } = await openSite();
  const own = '<b>Geholfen?</b>';
  await owner.settings({ ownTexts: { de: { answer: { helpful: own }, replies: { declined: own } } } });
  expect((await read('/de')).texts('.vote span')[0]).toBe(own);
  expect((await read('')).texts('.vote span')[0]).toBe('Was this helpful?');
  const chat = { publicId: owner.publicId, visitorId: 'v', message: 'Xylophon', language: 'de' };
  expect((await ok(owner.post('/api/chat', chat))).content).toContain('&lt;b&gt;Geholfen?');

  for (const [texts, message] of [
    [{ page: { nothing: 'x' } }, 'no text named "page.nothing"'],
    [{ page: { pageOf: 'Seite {seite}' } }, 'It can hold {part} and {parts}.'],
    [{ page: { next: ' ' } }, 'Please give words for "Weiter"'],
  ] as const) {
    const reply = await owner.put('/api/MetaData', { ownTexts: { de: texts } });
    expect([reply.status, reply.text.replaceAll('\\', '')]).toEqual([400, expect.stringContaining(message)]);
  }
});
