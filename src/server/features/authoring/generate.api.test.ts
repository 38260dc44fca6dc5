import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();

const SHOP = {
  title: 'Notes',
  detail:
    '<h2>Gift wrapping</h2><p>Every pot comes in tissue and a box, with a card if you ask for one.</p>' +
    '<h2>Returns</h2><p>Unused pots can be sent back within 28 days.</p>' +
    '<h2>Opening hours</h2><p>Monday to Friday, 9 am to 5 pm</p>',
};
const questionsOf = (faqs) => faqs.map((faq) => faq.question);

async function generated(...cards) {
  const owner = await askwell.owner();
  const ids = [];
  for (const card of cards) ids.push((await owner.addCard(card)).id);
  const { result } = await owner.generate();
  return { owner, cardId: ids[0], result, faqs: await owner.faqs() };
}

async function discard(owner, faqs) {
  const ids = faqs.map((faq) => faq.id);
  await ok(owner.post('/api/faqs/deleteBulk', { ids }));
  await ok(owner.post('/api/bin/faqs/purge', { ids }));
}

describe('the built-in writer, with no model', () => {
  test('makes drafts with keywords and other ways to ask, the most asked first, and only once', async () => {
    const { owner, cardId, result, faqs } = await generated(SHOP);
    expect(faqs).toMatchObject([
      { question: 'What are your opening hours?', alternates: expect.arrayContaining(['when are you open']) },
      {
        question: 'Can I return an item?',
        answer: '<p>Unused pots can be sent back within 28 days.</p>',
        sources: [{ cardId, quote: 'Unused pots can be sent back within 28 days.' }],
        tags: ['returns'],
        flags: [],
        status: 'draft',
      },
      { question: 'What should I know about gift wrapping?' },
    ]);
    expect(result).toMatchObject({ created: 3, suggested: 0, failed: 0 });
    expect((await owner.generate()).result).toMatchObject({ created: 0, passages: 0 });
  });

  test('asks in the language of the card', async () => {
    const { faqs } = await generated({
      title: 'Versand',
      detail: '<p>Wir liefern innerhalb von 3 Tagen mit der Post.</p>',
    });
    expect(faqs).toMatchObject([{ question: 'Liefern Sie auch?', tags: ['versand'] }]);
  });

  test('gives one draft for what several cards say, and names the subject where they differ', async () => {
    const course = (title, weeks) => ({
      title,
      detail: `<h2>How long is the course?</h2><p>It runs for ${weeks} weeks.</p><h2>Parking</h2><p>You can park in the yard.</p>`,
    });
    const { faqs } = await generated(course('Pottery classes', 6), course('Weaving classes', 4));
    expect(questionsOf(faqs).filter((question) => question.includes('park'))).toEqual(['Where can I park?']);
    expect(faqs.filter(({ answer }) => answer.includes('weeks'))).toHaveLength(2);
    expect(questionsOf(faqs)).toContainEqual(
      expect.stringMatching(/^\w+ classes: How long is the course\?$/),
    );
  });

  test('keeps two branches apart, even where their hours are the same', async () => {
    const branch = (name) => `<h2>${name}</h2><p>Opening hours:</p><ul><li>Mon–Fri 8:00–16:00</li></ul>`;
    const { faqs } = await generated({
      title: 'Business details',
      detail: branch('Harbour') + branch('Old Town'),
    });
    expect(questionsOf(faqs)).toEqual([
      'Harbour: What are your opening hours?',
      'Old Town: What are your opening hours?',
    ]);
  });

  test('answers a draft that was waiting for its answer', async () => {
    const owner = await askwell.owner();
    const { id } = await owner.addFaq({ question: 'Can I return an item?', answer: null, status: 'draft' });
    await owner.addCard(SHOP);
    await owner.generate();
    expect((await owner.faqs()).filter((faq) => faq.question === 'Can I return an item?')).toMatchObject([
      { id, status: 'draft', answer: '<p>Unused pots can be sent back within 28 days.</p>' },
    ]);
  });

  test('does not bring back what was discarded, even after the card has changed', async () => {
    const { owner, cardId, faqs } = await generated(SHOP);
    await discard(owner, faqs);
    const detail = `${SHOP.detail.replace('28', '14')}<h2>Dogs</h2><p>Dogs are welcome.</p>`;
    await ok(owner.put(`/api/content-cards/${cardId}`, { contentCardData: { detail } }));
    await owner.generate();
    expect(questionsOf(await owner.faqs())).toEqual(['Can I bring my dog?']);
  });

  test('drafts a new card on the topic of a discarded draft, or of the deleted example', async () => {
    const { owner, faqs } = await generated(SHOP);
    await discard(owner, faqs);
    await ok(owner.post('/api/example'));
    await owner.generate();
    await ok(owner.delete('/api/example'));
    await owner.addCard({
      title: 'Returns',
      detail: '<p>You have 60 days to bring a vase back to the shop.</p>',
    });
    await owner.generate();
    expect(await owner.faqs()).toMatchObject([
      { question: 'Can I return an item?', answer: expect.stringContaining('60 days') },
    ]);
  });

  test('does not double an FAQ that another writer made of the same passage', async () => {
    const owner = await askwell.owner();
    const { id } = await owner.addCard(SHOP);
    const quote = 'Every pot comes in tissue and a box, with a card if you ask for one.';
    await owner.addFaq({
      question: 'How do you approach presents?',
      answer: quote,
      sources: [{ cardId: id, quote }],
    });
    expect((await owner.generate()).result).toMatchObject({ created: 2, repeated: 1 });
  });

  test("leaves out a question that the page has in other words, and keeps to the page's keywords", async () => {
    const owner = await askwell.owner();
    await owner.settings({ categoryNumber: 2 });
    await owner.addFaq({ question: 'Could items be returned?', tags: ['opening'] });
    await owner.addCard(SHOP);
    expect((await owner.generate()).result.repeated).toBe(1);
    const faqs = await owner.faqs();
    expect(questionsOf(faqs)).not.toContain('Can I return an item?');
    expect(faqs.find((faq) => faq.question === 'What are your opening hours?').tags).toEqual(['opening']);
    expect(new Set(faqs.flatMap((faq) => faq.tags)).size).toBeLessThanOrEqual(2);
  });

  test('needs a card, and reads only those asked for', async () => {
    const owner = await askwell.owner();
    expect((await owner.post('/api/ai/generate-faqs', {})).status).toBe(400);
    await owner.addCard(SHOP);
    const { id } = await owner.addCard({ title: 'Dogs', detail: '<p>Dogs are welcome.</p>' });
    await owner.generate({ cardIds: [id] });
    expect(questionsOf(await owner.faqs())).toEqual(['Can I bring my dog?']);
  });
});

describe('a list from a model of the caller', () => {
  const FAQ = { question: 'Do you hem jeans?', answer: '<p>Yes.</p>', tags: ['Repairs'] };

  test('is published with its keywords', async () => {
    const owner = await askwell.owner();
    const list = JSON.stringify([FAQ, { question: 'Open?', answer: null }]);
    await ok(owner.post('/api/generate-faqs', { faqList: `Here you are:\n\`\`\`json\n${list}\n\`\`\`` }));
    expect(await owner.faqs()).toMatchObject([
      { ...FAQ, tags: ['repairs'], status: 'published' },
      { answer: null },
    ]);
  });

  test.each([
    [JSON.stringify([FAQ, { answer: 'No question' }]), /2/],
    [JSON.stringify([FAQ, { question: 'Price?', answer: 5 }]), /2/],
    [JSON.stringify([null, FAQ]), /must be an object/],
    [JSON.stringify(['Text', FAQ]), /must be an object/],
    [JSON.stringify([FAQ, FAQ]).slice(0, -9), /JSON list/],
    [`[${JSON.stringify(FAQ)}, {question: 1}]`, /JSON list/],
    [`${JSON.stringify([FAQ])} [{"question": "Cut`, /JSON list/],
    ['No FAQs today.', /JSON list/],
  ])('is refused whole for %s', async (faqList, message) => {
    const owner = await askwell.owner();
    const { status, body } = await owner.post('/api/generate-faqs', { faqList });
    expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
    expect(await owner.faqs()).toEqual([]);
  });
});
