import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { visitChat } from '../../../../test/support/chat.ts';
import { ok } from '../../../../test/support/client.ts';
import { bilingual, ENGLISH, GERMAN } from '../../../../test/support/translations.ts';

const askwell = sharedAskwell();

async function openSite() {
  const site = await bilingual(await askwell.owner());
  await ok(site.owner.put(site.path, GERMAN));
  const get = (path: string, query: Record<string, string>) =>
    askwell.visitor().get(`${path}?${new URLSearchParams({ publicId: site.owner.publicId, ...query })}`);
  const search = async (query: Record<string, string>) => (await ok(get('/api/search', query))).results;
  return { ...site, get, search, ask: visitChat(site.owner).ask };
}

test('the list, search and chat give the translation, until a fact changes', async () => {
  const { faq, get, search, ask, reword } = await openSite();
  const shown = async () => [
    (await ok(get('/api/faqs', { language: 'de' })))[0],
    (await search({ q: 'delivery', language: 'de' }))[0],
    (await ask(ENGLISH.question, { language: 'de', faqId: faq.id })).sources[0],
  ];
  const url = faq.url.replace(faq.slug, `de/${faq.slug}`);
  expect(await shown()).toMatchObject([
    { ...GERMAN, url },
    { question: GERMAN.question, url },
    { language: 'de', url },
  ]);
  expect(await ask(GERMAN.question, { language: 'de' })).toMatchObject({
    content: GERMAN.answer,
    language: 'de',
  });

  await reword('<p>Delivery costs $7 in the city.</p>');
  expect(await shown()).toMatchObject(new Array(3).fill({ language: 'en' }));
  expect(await search({ q: 'Stadt', language: 'de' })).toEqual([]);
  expect((await ask(GERMAN.question, { language: 'de' })).content).not.toContain('5 $');
});

test("without a wish, the question's language decides, and a short one follows the one before", async () => {
  const { search, ask } = await openSite();
  expect(await search({ q: GERMAN.question })).toMatchObject([{ question: GERMAN.question }]);
  expect(await search({ q: GERMAN.question, language: 'en' })).toMatchObject([
    { question: ENGLISH.question },
  ]);
  expect((await ask(GERMAN.question)).content).toBe(GERMAN.answer);
  expect((await ask('Xylophon')).language).toBe('de');
  expect((await ask(ENGLISH.question)).content).toBe(ENGLISH.answer);
});

test('a language that is not offered gives the original, and a code that is none is refused', async () => {
  const { owner, get, search } = await openSite();
  expect(await ok(get('/api/faqs', { language: 'sw' }))).toMatchObject([ENGLISH]);
  expect(await get('/api/search', { q: 'a', language: 'xx' })).toMatchObject({
    status: 400,
    text: expect.stringContaining('is not a language code'),
  });
  for (const [languages, found] of [
    [['de'], 1],
    [[], 0],
    [['de'], 1],
  ] as const) {
    await owner.settings({ languages });
    expect(await search({ q: 'Stadt', language: 'de' })).toHaveLength(found);
  }
});

const SPELLINGS = [
  ['Πότε είναι η παράδοση;', 'ΠΑΡΑΔΟΣΗ'],
  ['Где мой счёт?', 'счет'],
  ['Phí vận chuyển là bao nhiêu?', 'van chuyen'],
  ['Wann sind die Öffnungszeiten?', 'oeffnungszeiten'],
  ['İade nasıl yapılır?', 'iade nasil'],
  ['מה עלות המִשְׁלוֹחַ?', 'משלוח'],
  ['کیک سفارشی دارید؟', 'كيك'],
  ['ค่าจัดส่งเท่าไหร่', 'จัดส่ง'],
  ['배송비는 얼마인가요?', '배송비'],
  ['チェックインは何時ですか', 'ﾁｪｯｸｲﾝ'],
] as const;

test('accents, case and scripts without spaces match as people type them', async () => {
  const owner = await askwell.owner();
  await owner.addFaqs(SPELLINGS.map(([question]) => ({ question, answer: '<p>1</p>' })));
  for (const [question, q] of SPELLINGS) {
    const { results } = await ok(
      owner.get(`/api/search?${new URLSearchParams({ publicId: owner.publicId, q })}`),
    );
    expect(results, q).toMatchObject([{ question }]);
  }
});
