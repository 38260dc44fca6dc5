import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();

async function search(owner: Owner, q: string): Promise<string[]> {
  const { results } = await ok(
    askwell.visitor().get(`/api/search?${new URLSearchParams({ publicId: owner.publicId, q })}`),
  );
  return results.map(({ question }) => question);
}

async function pageWith(...questions: string[]) {
  const owner = await askwell.owner();
  await owner.addFaqs(questions.map((question) => ({ question, answer: '<p>See the shop.</p>' })));
  return owner;
}

describe('word search', () => {
  test.each([
    ['退款', '如何申请退款？'],
    ['发票', '可以开发票吗'],
    ['ruckgabe', 'Wie läuft die Rückgabe?'],
    ['VAT', 'Do prices include VAT?'],
    ['refnud', 'Can I get a refund?'],
    ['شحن', 'كم تكلفة الشحن؟'],
    ['kosten', 'Wie hoch sind die Versandkosten?'],
    ['Versandkosten', 'Was kostet der Versand?'],
    ['คืนเงิน', 'ขอคืนเงินได้อย่างไร'],
    ['환불', '환불은 어떻게 받나요?'],
    ['доставка', 'Сколько стоит доставка?'],
    ['ＶＡＴ', 'Do prices include VAT?'],
    ['shipping', 'Do you ship to Canada?'],
    ['ref', 'Can I get a refund?'],
    ['shippi', 'What does shipping cost?'],
    ['how do i can', 'How do I cancel?'],
  ])('%s finds %s', async (query, question) => {
    const owner = await pageWith('When are you open?', question, 'Where is my parcel?');
    expect((await search(owner, query))[0]).toBe(question);
  });

  test('only Latin accents are folded', async () => {
    const owner = await pageWith('パスはどこで買えますか');
    expect(await search(owner, 'バス')).toEqual([]);
    expect(await search(owner, 'パス')).toHaveLength(1);
  });

  test('answers and keywords are searched, but not markup', async () => {
    const owner = await askwell.owner();
    await owner.addFaq({ answer: '<p style="font-size: 18px">By <b>courier</b>.</p>', tags: ['abroad'] });
    expect(await search(owner, 'courier')).toHaveLength(1);
    expect(await search(owner, 'abroad')).toHaveLength(1);
    expect(await search(owner, 'font')).toEqual([]);
  });

  test.each(['', '   ', '???', '\0', 'Capital of Peru?', 'x'.repeat(5000)])(
    '%#: nothing related gives no results',
    async (query) => {
      expect(await search(await pageWith('What is the price of shipping?'), query)).toEqual([]);
    },
  );

  test('gives at most ten results, and only what visitors may see', async () => {
    const owner = await pageWith(...Array.from({ length: 12 }, (_, size) => `Do you sell size ${size}?`));
    await owner.addFaq({ question: 'Is there a secret discount?', status: 'draft' });
    await owner.addFaq({ question: 'Is there a secret door?', answer: null });
    await owner.addCard({ detail: '<p>A secret.</p>', useInChat: true });
    expect(await search(owner, 'size')).toHaveLength(10);
    expect(await search(owner, 'secret')).toEqual([]);
    expect(await search(await pageWith('When are you open?'), 'size')).toEqual([]);
  });

  test('follows every change at once', async () => {
    const owner = await askwell.owner();
    expect(await search(owner, 'canada')).toEqual([]);
    const { id } = await owner.addFaq();
    expect(await search(owner, 'canada')).toHaveLength(1);
    await ok(owner.put(`/api/faqs/${id}`, { question: 'Do you ship to Mexico?' }));
    expect(await search(owner, 'canada')).toEqual([]);
    expect(await search(owner, 'mexico')).toEqual(['Do you ship to Mexico?']);
    await ok(owner.delete(`/api/faqs/${id}`));
    expect(await search(owner, 'mexico')).toEqual([]);
  });

  test('an unknown page is a 404', async () => {
    expect((await askwell.visitor().get('/api/search?publicId=nobody&q=a')).status).toBe(404);
  });
});
