import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { visitChat } from '../../../../test/support/chat.ts';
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

test('a visitor who searches in vain and then asks the chatbot is one visitor', async () => {
  const { ask, gaps, owner } = await openShop();
  await ok(
    shared.visitor().post('/api/log-search', { publicId: owner.publicId, query: 'vouchers', results: 0 }),
  );
  await ask('visitor-a', 'Do you sell vouchers?');
  expect(await gaps()).toMatchObject([{ count: 1, reasons: { noResult: 1, declined: 1 } }]);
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

test.each(['FAQ', 'card'])(
  'a new price in the %s that was voted down closes no gap, and an answer of its own does',
  async (kind) => {
    const { gaps, owner } = await openShop();
    const question = 'What does a basic service include?';
    const text = (price: number) => `<p>A basic service includes brakes and gears. It costs $${price}.</p>`;
    const { id } = await (kind === 'FAQ'
      ? owner.addFaq({ question, answer: text(40) })
      : owner.addCard({ title: question, detail: text(40), useInChat: true }));
    const chat = visitChat(owner);
    const asked = 'what does a service include';
    await ok(chat.vote(await chat.ask(asked), false));

    await ok(
      kind === 'FAQ'
        ? owner.put(`/api/faqs/${id}`, { answer: text(45) })
        : owner.put(`/api/content-cards/${id}`, { contentCardData: { detail: text(45) } }),
    );
    expect(await visitChat(owner).ask(asked)).toMatchObject({
      outcome: 'answered',
      content: expect.stringContaining('$45'),
    });
    expect(await gaps()).toMatchObject([{ question: asked, reasons: { votedDown: 1 } }]);

    await owner.addFaq({ question: 'What does a service include?', answer: 'That depends on its level.' });
    expect([await gaps(), await gaps('closed')]).toMatchObject([[], [{ question: asked }]]);
  },
);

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

test('a gap from an answer that was voted down names that FAQ, for as long as it stands', async () => {
  const { gaps, owner, ids } = await openShop();
  const twin = await owner.addFaq({ question: 'Where do you deliver?', answer: 'All over the world.' });
  const chat = visitChat(owner);
  await ok(chat.vote(await chat.ask('Which cards do you accept? Is there a student discount?'), false));
  await ok(chat.vote(await chat.ask('Do you ship to Canada?'), false));
  const named = async () => Object.fromEntries((await gaps()).map((gap) => [gap.question, gap.faqId]));
  expect(await named()).toEqual({
    'Do you ship to Canada?': ids[0],
    'Which cards do you accept?': ids[2],
    'Is there a student discount?': undefined,
  });

  await ok(owner.delete(`/api/faqs/${ids[2]}`));
  await ok(owner.put(`/api/faqs/${twin.id}`, { status: 'draft' }));
  await ok(owner.put(`/api/faqs/${ids[0]}`, { status: 'draft' }));
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: twin.id, mergeIds: [ids[0]] }] }));
  expect(await named()).toEqual({ 'Do you ship to Canada?': twin.id });
});

test.each([
  ['Where is order 48213377?', 'Where is order 77120045?'],
  ['Can you ring me on +44 20 7946 0958?', 'Can you ring me on 020 7946 0111?'],
  ['Is a@example.com registered?', 'Is b@example.org registered?'],
  ['Is there a table for 12 on 24 December?', 'Is there a table for 12 on 24 December?'],
  [
    `Will you engrave ${'a zebra and '.repeat(60)}tigers?`,
    `Will you engrave ${'a zebra and '.repeat(70)}me?`,
  ],
])(
  'a gap closes once it is answered as it is shown, and the next visitor gets that (%#)',
  async (first, next) => {
    const { ask, gaps, owner } = await openShop();
    await ask('visitor-a', first);
    const [gap] = await gaps();
    const { id } = await owner.addFaq({ question: gap?.question, answer: 'Please see your account.' });
    expect([await gaps(), await gaps('closed')]).toEqual([[], [gap]]);
    expect(await ask('visitor-b', next)).toMatchObject({ outcome: 'answered', sources: [{ faqId: id }] });
  },
);

test('a masked number is not the word "number"', async () => {
  const { ask, owner } = await openShop();
  await owner.addFaq({ question: 'What is your number?', answer: 'See the footer.' });
  expect((await ask('visitor-a', 'What is 48213377?')).outcome).not.toBe('answered');
});

test('a search is open for as long as search finds nothing, whatever the chatbot knows', async () => {
  const { ask, search, gaps, owner } = await openShop();
  await owner.addCard({ title: 'Gift vouchers', detail: '<p>We sell gift vouchers.</p>', useInChat: true });
  expect(await ask('visitor-a', 'gift vouchers')).toMatchObject({ outcome: 'answered' });
  await search('visitor-a', 'gift vouchers');
  expect(await gaps()).toMatchObject([{ question: 'gift vouchers' }]);
  await owner.addFaq({ question: 'Do you wrap a gift?', answer: 'Yes.' });
  expect(await gaps()).toHaveLength(1);
  await owner.addFaqs(
    ['sell', 'post'].map((verb) => ({ question: `Do you ${verb} gift vouchers?`, answer: 'Yes.' })),
  );
  expect(await gaps()).toEqual([]);
});

test('questions on one topic that need different answers are different gaps', async () => {
  const { ask, gaps } = await openShop();
  const questions = [
    'Is there parking?',
    'Is parking free?',
    'Do you deliver wedding cakes to Leeds?',
    'Do you deliver wedding cakes to York?',
    'How much is delivery of wedding cakes?',
  ];
  for (const [index, question] of questions.entries()) await ask(`visitor-${index}`, question);
  expect((await gaps()).map(({ question }) => question).sort()).toEqual(questions.sort());
});

test('a gap can be split, and its parts stay apart', async () => {
  const { ask, gaps, owner } = await openShop();
  const [selling, expiry] = ['Do you sell gift vouchers?', 'Do gift vouchers expire?'];
  await ask('visitor-a', selling);
  await ask('visitor-b', expiry);
  await ask('visitor-c', 'Gift vouchers?');
  const [{ id, examples }] = (await gaps()) as [Gap];
  const split = (wordings: string[]) => owner.post(`/api/gaps/${id}/split`, { wordings });
  expect(examples).toHaveLength(3);
  for (const wordings of [examples, [], ['Never asked']]) expect((await split(wordings)).status).toBe(400);

  await ok(split([expiry]));
  await ask('visitor-d', expiry);
  expect((await gaps()).map((gap) => [gap.count, gap.examples])).toEqual([
    [2, [expiry]],
    [2, [selling, 'Gift vouchers?']],
  ]);
  await ok(owner.post(`/api/gaps/${id}/dismiss`));
  expect(await gaps()).toMatchObject([{ question: expiry }]);
});

test('a dismissed gap hides no other question on its topic', async () => {
  const { ask, gaps, owner } = await openShop();
  await ask('visitor-a', 'Do you sell gift vouchers?');
  const [first] = await gaps();
  await ok(owner.post(`/api/gaps/${first?.id}/dismiss`));
  await ask('visitor-b', 'Do gift vouchers expire?');
  const [second] = await gaps();
  expect([second?.examples, await gaps('dismissed')]).toEqual([['Do gift vouchers expire?'], [first]]);

  await ok(owner.post(`/api/gaps/${second?.id}/dismiss`));
  await ok(owner.post(`/api/gaps/${second?.id}/restore`));
  expect([await gaps(), await gaps('dismissed')]).toEqual([[second], [first]]);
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
