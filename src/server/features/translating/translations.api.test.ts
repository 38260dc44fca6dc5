import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { bilingual, ENGLISH, GERMAN } from '../../../../test/support/translations.ts';
import { findFaqs, listChangedFaqIds } from '../faqs/faqs.service.ts';
import { findSite, type Site } from '../sites/sites.service.ts';
import { translateFaqs, translateSections, translateSiteTexts } from '../translations/shown.service.ts';

const askwell = sharedAskwell();
const siteOf = async ({ publicId }: { publicId: string }) => (await findSite(askwell.deps, publicId)) as Site;

async function setUp() {
  const made = await bilingual(await askwell.owner());
  async function shown() {
    const site = await siteOf(made.owner);
    const faqs = await findFaqs(askwell.deps, site.scope, [made.faq.id]);
    return (await translateFaqs(askwell.deps, site, 'de', faqs))[0];
  }
  return { ...made, shown };
}

test('a translation is published by default, a draft is not shown, and indexes learn of both', async () => {
  const { owner, faq, path, shown } = await setUp();
  const { scope, version } = await siteOf(owner);
  await ok(owner.put(path, { ...GERMAN, status: 'draft' }));
  expect(await shown()).toMatchObject({ ...ENGLISH, language: 'en' });
  expect(await listChangedFaqIds(askwell.deps, scope, version)).toEqual([faq.id]);

  const saved = await ok(owner.put(path, GERMAN));
  expect(saved).toMatchObject({ ...GERMAN, language: 'de', status: 'published', outdated: false, flags: [] });
  expect(await ok(owner.get(`/api/faqs/${faq.id}/translations`))).toEqual({ translations: [saved] });
  expect(await shown()).toMatchObject({ ...GERMAN, language: 'de' });
});

test('a typo only outdates it; a new price takes it down until the price is mended', async () => {
  const { owner, path, shown, reword, german } = await setUp();
  await ok(owner.put(path, GERMAN));
  await reword('<p>Delivery costs $5 in the city.</p>');
  expect(await german()).toMatchObject({ outdated: true, withheld: false, source: { body: ENGLISH.answer } });
  expect((await shown())?.language).toBe('de');

  await reword('<p>Delivery costs $7 in the city.</p>');
  expect(await german()).toMatchObject({ withheld: true, flags: [{ kind: 'stale', text: '$5' }] });
  expect(await shown()).toMatchObject({ language: 'en', answer: '<p>Delivery costs $7 in the city.</p>' });

  const stillOld = await ok(owner.put(path, { ...GERMAN, question: 'Was kostet der Versand?' }));
  expect(stillOld).toMatchObject({ outdated: true, withheld: true });
  const mended = await ok(owner.put(path, { ...GERMAN, answer: GERMAN.answer.replace('5', '7') }));
  expect(mended).toMatchObject({ outdated: false, flags: [] });
  expect((await shown())?.language).toBe('de');
});

test('a wrong number is flagged, and markup is cleaned', async () => {
  const { owner, path } = await setUp();
  expect(await ok(owner.put(path, { ...GERMAN, answer: '<p>Nur <b>6 $<script>x()</script>' }))).toMatchObject(
    {
      answer: '<p>Nur <strong>6 $</strong></p>',
      flags: [
        { kind: 'unsupported', text: '6 $' },
        { kind: 'missing', text: '$5' },
      ],
    },
  );
});

test("sections and the site's own texts fall back one by one", async () => {
  const { owner } = await setUp();
  const headerLinks = [{ label: 'Shop', url: 'https://example.com/' }];
  await owner.settings({ pageName: 'Help', chatGreeting: 'Hello', headerLinks });
  const section = await ok(owner.post('/api/sections', { name: 'Orders' }));
  for (const [kind, key, title] of [
    ['section', section.id, 'Bestellungen'],
    ['setting', 'pageName', 'Hilfe'],
    ['link', 'Shop', 'Laden'],
    ['keyword', 'delivery', 'Lieferung'],
  ])
    await ok(owner.put('/api/translations/de/text', { kind, key, title }));

  const site = await siteOf(owner);
  const texts = await translateSiteTexts(askwell.deps, site, 'de');
  expect(texts.settings).toMatchObject({
    pageName: 'Hilfe',
    chatGreeting: 'Hello',
    headerLinks: [{ label: 'Laden' }],
  });
  expect([texts.languageOf('setting', 'pageName'), texts.languageOf('setting', 'chatGreeting')]).toEqual([
    'de',
    'en',
  ]);
  expect(texts.keywords.get('delivery')).toBe('Lieferung');
  expect(await translateSections(askwell.deps, site, 'de', [section])).toMatchObject([
    { name: 'Bestellungen' },
  ]);

  const table = (await ok(owner.get('/api/translations'))).texts;
  expect(table).toContainEqual({ kind: 'setting', key: 'chatGreeting', title: 'Hello', translations: [] });
});

test('bad input is named, and changes nothing', async () => {
  const { owner, faq, path, german } = await setUp();
  const { revision } = await ok(owner.put(path, GERMAN));
  const to = (language: string) => `/api/faqs/${faq.id}/translations/${language}`;
  for (const [reply, status, words] of [
    [await owner.put(to('xx'), GERMAN), 400, '"xx" is not a language code'],
    [await owner.put('/api/MetaData', { languages: ['fr', 'xx'] }), 400, '"xx"'],
    [await owner.put(to('fr'), GERMAN), 400, 'not offered in French'],
    [await owner.put(to('en'), GERMAN), 400, 'own language'],
    [await owner.put(path, { ...GERMAN, answer: '<p> </p>' }), 400, 'translate the answer'],
    [
      await owner.put(path, { ...GERMAN, question: 'Wie viel?', revision: revision - 1 }),
      409,
      'somewhere else',
    ],
  ] as const)
    expect.soft([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(words)]);
  expect(await german()).toMatchObject({ title: GERMAN.question, revision });
});

test('removing a language hides its translations and keeps them', async () => {
  const { owner, path, shown } = await setUp();
  await ok(owner.put(path, GERMAN));
  await owner.settings({ languages: [] });
  expect((await shown())?.language).toBe('en');
  await owner.settings({ languages: ['de', 'en', 'de'] });
  expect((await siteOf(owner)).settings.languages).toEqual(['de']);
  expect(await shown()).toMatchObject(GERMAN);
});

test('every version is kept, through the bin too, until the FAQ is deleted for good', async () => {
  const { owner, faq, name, path } = await setUp();
  await ok(owner.put(path, { ...GERMAN, question: 'Was kostet der Zeppelin?' }));
  await ok(owner.put(path, GERMAN));
  await ok(owner.put(path, GERMAN));
  await ok(owner.delete(`/api/faqs/${faq.id}`));
  await ok(owner.post('/api/bin/faqs/restore', { ids: [faq.id] }));
  expect(
    (await ok(owner.get(`/api/translations/de/history?${new URLSearchParams(name)}`))).revisions,
  ).toMatchObject([{ title: GERMAN.question, author: owner.email }, { title: 'Was kostet der Zeppelin?' }]);

  await ok(owner.delete(`/api/faqs/${faq.id}`));
  await ok(owner.post('/api/bin/faqs/purge', { ids: [faq.id] }));
  const rows = await dumpDatabase(askwell.deps.db, owner.publicId);
  expect(JSON.stringify(rows)).not.toMatch(/Zeppelin|delivery/i);
  expect(JSON.parse(rows.pages[0]).text_bytes).toBe(0);
});
