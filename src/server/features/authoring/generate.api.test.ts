import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();

const SHOP = {
  title: 'Notes',
  detail:
    '<p>Most parcels reach you in two to four working days.</p><p>Postage is a flat £4.95 at checkout.</p>' +
    '<p>Unused pots can be sent back within 28 days.</p>',
};
const answered = (faqs) => faqs.filter((faq) => faq.answer !== null);
const open = (faqs) => faqs.filter((faq) => faq.answer === null);
const questionsOf = (faqs) => faqs.map((faq) => faq.question);

async function generated(card = SHOP) {
  const owner = await askwell.owner();
  const { id } = await owner.addCard(card);
  const { result } = await owner.generate();
  return { owner, cardId: id, result, faqs: await owner.faqs() };
}

describe('the built-in writer', () => {
  test('turns prose without headings into drafts with keywords, and suggests a few open questions', async () => {
    const { owner, result, faqs } = await generated();
    expect(answered(faqs)).toMatchObject([
      { question: 'How long does delivery take?', tags: ['shipping'], flags: [], status: 'draft' },
      { question: 'How much does delivery cost?', tags: expect.arrayContaining(['shipping']) },
      {
        question: 'Can I return an item?',
        answer: '<p>Unused pots can be sent back within 28 days.</p>',
        tags: ['returns'],
      },
    ]);
    expect(result).toMatchObject({ created: 6, suggested: 3 });
    expect(questionsOf(open(faqs))).toContain('How can I pay?');
    expect((await owner.generate()).result.created).toBe(0);
  });

  test('suggests nothing to a business that it cannot place, or in another language', async () => {
    const { faqs } = await generated({
      title: 'Versand',
      detail: '<p>Wir liefern innerhalb von 3 Tagen mit der Post.</p>',
    });
    expect(faqs).toMatchObject([{ question: 'Wie funktioniert die Lieferung?', tags: ['versand'] }]);
  });

  test('answers a suggested question once a card does', async () => {
    const { owner, faqs } = await generated();
    const { id } = faqs.find((faq) => faq.question === 'How can I pay?');
    await owner.addCard({ title: 'Money', detail: '<p>We accept Visa and cash.</p>' });
    await owner.generate();
    expect((await owner.faqs()).filter((faq) => faq.question === 'How can I pay?')).toMatchObject([
      { id, status: 'draft', answer: '<p>We accept Visa and cash.</p>' },
    ]);
  });

  test('does not bring back what was discarded, even after the card has changed', async () => {
    const { owner, cardId, faqs } = await generated();
    const ids = faqs.map((faq) => faq.id);
    await ok(owner.post('/api/faqs/deleteBulk', { ids }));
    await ok(owner.post('/api/bin/faqs/purge', { ids }));
    await ok(
      owner.put(`/api/content-cards/${cardId}`, {
        contentCardData: { detail: `${SHOP.detail}<p>Dogs are welcome.</p>` },
      }),
    );
    await owner.generate();
    const again = await owner.faqs();
    expect(questionsOf(answered(again))).toEqual(['Can I bring my dog?']);
    expect(questionsOf(again).filter((question) => questionsOf(faqs).includes(question))).toEqual([]);
  });

  test("leaves out a question that the page has in other words, and keeps to the page's keywords", async () => {
    const owner = await askwell.owner();
    await owner.settings({ categoryNumber: 2 });
    await owner.addFaq({ question: 'Could items be returned?', tags: ['delivery'] });
    await owner.addCard(SHOP);
    expect((await owner.generate()).result.repeated).toBe(1);
    const faqs = await owner.faqs();
    expect(questionsOf(faqs)).not.toContain('Can I return an item?');
    expect(faqs.find((faq) => faq.question === 'How long does delivery take?').tags).toEqual(['delivery']);
    expect(new Set(faqs.flatMap((faq) => faq.tags)).size).toBeLessThanOrEqual(2);
  });

  test('needs a card, and reads only those asked for', async () => {
    const owner = await askwell.owner();
    expect((await owner.post('/api/ai/generate-faqs', {})).status).toBe(400);
    await owner.addCard(SHOP);
    const { id } = await owner.addCard({ title: 'Dogs', detail: '<p>Dogs are welcome.</p>' });
    await owner.generate({ cardIds: [id] });
    expect(questionsOf(answered(await owner.faqs()))).toEqual(['Can I bring my dog?']);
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
