import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { findEmbeddingModel, untilSemantic } from '../../../../test/support/models.ts';
import { SHOP } from '../../../../test/support/traffic.ts';
import type { Gap } from '../../../contract/insights.ts';

const shared = sharedAskwell();
const GIFT_CARDS = { question: 'Do you sell gift cards?', answer: '<p>Yes, from $10.</p>' };

async function openShop(askwell = shared) {
  const owner = await askwell.owner();
  const { publicId } = owner;
  const ids = await owner.addFaqs(SHOP);
  async function gaps(state = 'open'): Promise<Gap[]> {
    for (;;) {
      const { gaps, unchecked } = await ok(owner.get(`/api/gaps?state=${state}`));
      if (unchecked === 0) return gaps;
    }
  }
  return {
    owner,
    ids,
    gaps,
    ask: (visitorId: string, message: string, client = askwell.visitor()) =>
      ok(client.post('/api/chat', { publicId, visitorId, message })),
    search: (visitorId: string, query: string, results = 0) =>
      ok(askwell.visitor().post('/api/log-search', { publicId, visitorId, query, results })),
  };
}

test('missed chats and searches are grouped, and ranked by visitors rather than by messages', async () => {
  const { ask, search, gaps, owner } = await openShop();
  for (let again = 0; again < 5; again++) await ask('visitor-a', 'Is there a student discount?');
  await search('visitor-c', 'gift vouchers');
  await ask('visitor-a', 'Do you sell gift vouchers?');
  await ask('visitor-b', 'do you sell GIFT vouchers');
  await ask('visitor-b', 'Can I buy a gift voucher?');
  await ask('visitor-b', 'Do you ship to Canada?');
  await search('visitor-b', 'return', 1);
  await ask('visitor-d', 'Is this my own test?', owner);

  expect(await gaps()).toMatchObject([
    {
      question: 'Do you sell gift vouchers?',
      count: 3,
      examples: ['Do you sell gift vouchers?', 'Can I buy a gift voucher?', 'gift vouchers'],
      reasons: { noResult: 1, votedDown: 0 },
    },
    { question: 'Is there a student discount?', count: 1, reasons: { declined: 5 } },
  ]);
  expect((await ok(owner.get('/api/gaps?limit=1&offset=1'))).gaps).toMatchObject([{ count: 1 }]);
});

test('a gap closes when the chatbot answers, not for a draft, and reopens when it stops', async () => {
  const { ask, gaps, owner } = await openShop();
  await ask('visitor-a', GIFT_CARDS.question);
  const [gap] = await gaps();

  const { id } = await owner.addFaq({ ...GIFT_CARDS, status: 'draft' });
  expect(await gaps()).toEqual([gap]);
  await ok(owner.post('/api/faqs/publish', { ids: [id] }));
  expect([await gaps(), await gaps('closed')]).toEqual([[], [gap]]);
  await ok(owner.delete(`/api/faqs/${id}`));
  expect([await gaps(), await gaps('closed')]).toEqual([[gap], []]);
});

test('a gap closes when its wording becomes another way to ask an FAQ', async () => {
  const { ask, gaps, owner, ids } = await openShop();
  await ask('visitor-a', 'Is Toronto covered?');
  await ok(owner.put(`/api/faqs/${ids[0]}`, { alternates: (await gaps())[0]?.examples }));
  expect(await gaps()).toEqual([]);
});

test('a reply voted down stays a gap until the answer changes', async () => {
  const { ask, gaps, owner, ids } = await openShop();
  const { conversationId, replyId } = await ask('visitor-a', 'Do you ship to Canada?');
  await ok(
    shared
      .visitor()
      .post('/api/chat/vote', { publicId: owner.publicId, conversationId, replyId, helpful: false }),
  );
  await owner.addFaq(GIFT_CARDS);
  expect(await gaps()).toMatchObject([{ question: 'Do you ship to Canada?', reasons: { votedDown: 1 } }]);
  await ok(owner.put(`/api/faqs/${ids[0]}`, { answer: '<p>Yes, for $14, in 8 days.</p>' }));
  expect(await gaps()).toEqual([]);
});

test('a dismissed gap stays away when asked again in other words, until it is restored', async () => {
  const { ask, gaps, owner } = await openShop();
  await ask('visitor-a', 'Is there a student discount?');
  const id = (await gaps())[0]?.id;
  expect((await (await shared.owner()).post(`/api/gaps/${id}/dismiss`)).status).toBe(404);
  await ok(owner.post(`/api/gaps/${id}/dismiss`));
  await ask('visitor-b', 'Do you offer a discount for students?');
  expect([await gaps(), await gaps('dismissed')]).toMatchObject([[], [{ id, count: 2 }]]);
  await ok(owner.post(`/api/gaps/${id}/restore`));
  expect(await gaps()).toMatchObject([{ id, count: 2 }]);
});

test('personal details are masked, and a long message fits a question', async () => {
  const { ask, gaps, owner } = await openShop();
  await ask('visitor-a', 'Invoice 48213377 missing, mail a@example.com');
  await ask('visitor-b', 'Invoice 99120034 missing, mail b@example.org');
  await ask('visitor-c', 'zebra '.repeat(300));
  const [invoice, long] = await gaps();
  expect(invoice).toMatchObject({ count: 2, examples: ['Invoice [number] missing, mail [email]'] });
  await owner.addFaq({ question: long?.question, alternates: long?.examples });
});

test('a gap goes with its chat', async () => {
  const { ask, gaps, owner } = await openShop();
  await ask('visitor-a', GIFT_CARDS.question);
  expect(await gaps()).toHaveLength(1);
  await ok(owner.delete(`/api/chat-history/${owner.publicId}/visitor-a`));
  expect(await gaps()).toEqual([]);
});

const model = await findEmbeddingModel('gaps by meaning');

test.skipIf(!model)(
  'with an embedding model, other words and languages make one gap',
  { timeout: 300_000 },
  async () => {
    const { ask, gaps, owner } = await openShop(await startAskwell({ EMBEDDING_MODEL: model }));
    await untilSemantic(owner);
    const questions = [
      'Are you hiring at the moment?',
      'Can I rent snowshoes?',
      'Verleihen Sie Schneeschuhe?',
      'Do you hire out snowshoes?',
    ];
    for (const [index, question] of questions.entries()) await ask(`visitor-${index}`, question);
    expect((await gaps()).map((gap) => gap.examples)).toEqual([questions.slice(1), questions.slice(0, 1)]);
  },
);
