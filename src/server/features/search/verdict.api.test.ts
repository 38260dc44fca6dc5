import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { findEmbeddingModel } from '../../../../test/support/models.ts';
import { dot } from '../../engine/models/vectors.ts';
import type { CardChoice } from '../../engine/thread/ranker.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { createSiteDirectory } from '../sites/directory.service.ts';
import { createSearch, type Search } from './search.service.ts';

const askwell = sharedAskwell();
const model = await findEmbeddingModel('verdicts by meaning');

const CANADA = 'Do you ship to Canada?';
const FAQS = [
  [CANADA, 'Yes. Parcels take 5 days.'],
  ['Is breakfast included?', 'It costs 15 euros and is served from 7 to 10.'],
  ['What time is check-out?', 'Please leave your room by 11.'],
].map(([question, answer]) => ({ question, answer: `<p>${answer}</p>` }));
const HISTORY =
  'Our family opened the shop in 1987. We moved to the harbour ten years later. Today twelve people work here.';
const WARRANTY = 'The warranty on <strong>kettles</strong> lasts 2 years.';
const CARD = {
  title: 'About us',
  detail: `<p>${HISTORY}</p><p>${WARRANTY}</p><p>Gift wrapping is free in December. Ask for it at the till.</p>`,
};

describe.each([
  { by: 'words', embeddingModel: 'off' },
  ...(model ? [{ by: 'meaning', embeddingModel: model }] : []),
])('the verdict by $by', ({ by, embeddingModel }) => {
  let search: Search;
  let shop: Owner;

  async function ask(owner: Owner, question: string, cards: CardChoice = 'chat') {
    const { verdict, matches, excerpt } = await search.retrieve(
      grantScope(owner.publicId, null),
      question,
      cards,
    );
    const [best] = matches;
    return { verdict, title: best?.kind === 'faq' ? best.faq.question : best?.card.title, excerpt };
  }

  beforeAll(async () => {
    search = createSearch(
      { ...askwell.deps, config: { ...askwell.deps.config, embeddingModel } },
      createSiteDirectory(askwell.deps),
    );
    shop = await askwell.owner();
    await shop.addFaqs(FAQS);
    while ((await search.status(grantScope(shop.publicId, null))).search === 'loading') {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }, 240_000);
  afterAll(() => search.stop());

  test.each([CANADA, 'do you deliver to canada', 'shipping to Canada', 'Do you shipp to Cananda'])(
    'is sure of %s',
    async (question) => {
      expect(await ask(shop, question)).toMatchObject({ verdict: 'sure', title: CANADA });
    },
  );

  if (by === 'meaning') {
    test('is sure of a rewording', async () => {
      expect(await ask(shop, 'Can I order from Canada?')).toMatchObject({ verdict: 'sure', title: CANADA });
    });

    test("a page's own questions get the vectors that they would get anew", async () => {
      await ask(shop, CANADA);
      const texts = ['Are pets allowed?', CANADA, 'When are you open?'];
      const [anew, held] = [
        await search.embed(texts),
        await search.embed(texts, grantScope(shop.publicId, null)),
      ];
      expect(held.map((vector, at) => dot(vector, anew[at]))).toEqual(texts.map(() => expect.closeTo(1)));
      expect(held[1]).not.toEqual(anew[1]);
    });
  }

  test.each([
    'Do you ship to Peru?',
    'do you deliver to mexico',
    'Do you ship to the US?',
    'Do you ship to Tokyo?',
    'Is dinner included?',
    'Does the price include lunch?',
    'What time is check-in?',
  ])('only suggests for the near miss %s', async (question) => {
    expect((await ask(shop, question)).verdict).toBe('unsure');
  });

  test.each(['Capital of Peru?', 'Tell me a joke', '?!'])('has nothing for %s', async (question) => {
    expect((await ask(shop, question)).verdict).toBe('none');
  });

  test('has nothing on an empty page', async () => {
    expect(await ask(await askwell.owner(), CANADA)).toEqual({ verdict: 'none' });
  });

  test('tells two lookalike FAQs apart, and lets the visitor choose between two equal ones', async () => {
    const owner = await askwell.owner();
    await owner.addFaqs([...FAQS, { question: 'Do you ship to Mexico?', answer: '<p>No.</p>' }]);
    expect(await ask(owner, 'can you ship to mexico')).toMatchObject({
      verdict: 'sure',
      title: 'Do you ship to Mexico?',
    });
    await owner.addFaq({ question: CANADA, answer: '<p>Not in winter.</p>' });
    expect((await ask(owner, CANADA)).verdict).toBe('unsure');
  });

  test('learns an alternate at once', async () => {
    const owner = await askwell.owner();
    const [id] = await owner.addFaqs(FAQS);
    await ok(owner.put(`/api/faqs/${id}`, { alternates: ['I live in Winnipeg. Any chance?'] }));
    expect(await ask(owner, 'i live in winnipeg, any chance')).toMatchObject({
      verdict: 'sure',
      title: CANADA,
    });
  });

  test('is never sure of a stale FAQ', async () => {
    const owner = await askwell.owner();
    await owner.addFaq({ ...FAQS[0], flags: [{ kind: 'stale', text: '5 days' }] });
    expect(await ask(owner, CANADA)).toMatchObject({ verdict: 'unsure', title: CANADA });
  });

  test("answers with a card's few sentences, if it may be used", async () => {
    const owner = await askwell.owner();
    const question = 'How long is the warranty on kettles?';
    const answered = { verdict: 'sure', title: CARD.title, excerpt: `<p>${WARRANTY}</p>` };
    const { id } = await owner.addCard({ ...CARD, useInChat: false });
    expect(await ask(owner, question)).toEqual({ verdict: 'none' });
    expect(await ask(owner, question, 'all')).toEqual(answered);
    await ok(owner.put(`/api/content-cards/${id}`, { contentCardData: { useInChat: true } }));
    expect(await ask(owner, question)).toEqual(answered);
    expect(await ask(owner, question, 'none')).toEqual({ verdict: 'none' });
  });

  test('prefers an FAQ to the card that says the same', async () => {
    const owner = await askwell.owner();
    await owner.addFaqs(FAQS);
    await owner.addCard({ useInChat: true });
    expect(await ask(owner, 'can you ship to canada')).toMatchObject({ verdict: 'sure', title: CANADA });
    expect((await ask(owner, CANADA, 'only')).title).toBe('Shipping');
  });
});
