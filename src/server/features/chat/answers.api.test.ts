import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { openShop, SHOP_FAQS, visitChat } from '../../../../test/support/chat.ts';
import { ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();
const [CANADA, MEXICO, RETURNS, WRAPPING, WRAPPING_COST] = SHOP_FAQS;
const from = (faq: { id: number }) => ({ outcome: 'answered', sources: [{ faqId: faq.id }] });

describe('answers', () => {
  test('a question, a follow-up and a stranger: answered, answered, declined without sources', async () => {
    const owner = await openShop(askwell);
    const { ask } = visitChat(owner);
    const first = await ask('Do you ship to Canada?');
    expect(first).toMatchObject({ ...from(CANADA), content: CANADA.answer });
    expect(first.sources[0].url).toMatch(`/view/${owner.publicId}/do-you-ship-to-canada`);
    expect(await ask('How much?')).toMatchObject({ ...from(CANADA), conversationId: first.conversationId });
    expect(await ask('Capital of Peru?')).toMatchObject({ outcome: 'declined', sources: [] });
  });

  test('asking for a person leads to the message form and makes no gap, unless an FAQ answers it', async () => {
    const owner = await openShop(askwell);
    const { ask } = visitChat(owner);
    await ask(CANADA.question);
    expect(await ask('Hi, is there someone I can talk to?')).toMatchObject({
      outcome: 'declined',
      content: '<p>Leave a message with your email address, and we’ll get back to you.</p>',
    });
    expect((await ok(owner.get('/api/gaps'))).gaps).toEqual([]);

    const faq = await owner.addFaq({ question: 'Can I talk to a human?', answer: '<p>Phone the shop.</p>' });
    expect(await ask('Can I talk to a human?')).toMatchObject(from(faq));
  });

  test('a stream without a model is the same reply in one piece', async () => {
    const { names, events, done, headers } = await visitChat(await openShop(askwell)).stream(CANADA.question);
    expect(headers.get('content-type')).toContain('text/event-stream');
    expect(names).toEqual(['delta', 'done']);
    expect(events[0].content).toBe(CANADA.answer);
    expect(done).toMatchObject({ ...from(CANADA), content: CANADA.answer });
  });

  test('a card answers only while it may be used in chat, and links its page', async () => {
    const owner = await askwell.owner();
    const detail = '<h2>Warranty</h2><p>The warranty on kettles lasts 2 years.</p>';
    const card = await owner.addCard({ title: 'Terms', detail, useInChat: false });
    const { ask } = visitChat(owner);
    const question = 'What is the warranty on kettles?';
    expect(await ask(question)).toMatchObject({ outcome: 'declined', sources: [] });

    const change = (contentCardData: object) =>
      ok(owner.put(`/api/content-cards/${card.id}`, { contentCardData }));
    await change({ useInChat: true, url: 'https://shop.example/terms' });
    expect(await ask(question)).toMatchObject({
      outcome: 'answered',
      content: expect.stringContaining('2 years'),
      sources: [
        {
          cardId: card.id,
          title: 'Terms',
          url: 'https://shop.example/terms',
          partUrl: 'https://shop.example/terms#:~:text=The%20warranty%20on%20kettles%20lasts%202%20years.',
        },
      ],
    });

    await change({ useInChat: false });
    for (const message of ['How long?', question])
      expect(JSON.stringify(await ask(message))).not.toContain('2 years');
  });

  test('a draft is neither given, suggested, picked nor followed up on', async () => {
    const owner = await openShop(askwell);
    const { id } = await owner.addFaq({
      question: 'Do you sell zeppelins?',
      answer: '<p>Quokka, for $9.</p>',
    });
    const { ask } = visitChat(owner);
    expect(await ask('Do you sell zeppelins?')).toMatchObject(from({ id }));
    await ok(owner.put(`/api/faqs/${id}`, { status: 'draft' }));

    const replies = [
      await ask('How much?'),
      await ask('Do you sell zeppelins?'),
      await ask('quokka'),
      await ask('This one', { faqId: id }),
    ];
    expect(JSON.stringify(replies)).not.toMatch(/quokka|zeppelin/i);
  });

  test("another page's FAQ cannot be picked", async () => {
    await openShop(askwell);
    const reply = await visitChat(await askwell.owner()).ask('This one', { faqId: CANADA.id });
    expect(reply).toMatchObject({ outcome: 'declined', sources: [] });
  });

  test('a stale FAQ is only suggested, and comes with a warning when picked', async () => {
    const owner = await openShop(askwell);
    await ok(owner.put(`/api/faqs/${RETURNS.id}`, { flags: [{ kind: 'stale', text: '30 days' }] }));
    const { ask } = visitChat(owner);
    const reply = await ask(RETURNS.question);
    expect(reply).toMatchObject({ outcome: 'unsure', content: expect.not.stringContaining('30 days') });
    expect(reply.sources[0].faqId).toBe(RETURNS.id);
    expect(await ask(RETURNS.question, { faqId: RETURNS.id })).toMatchObject({
      outcome: 'unsure',
      content: expect.stringMatching(/out of date.*30 days/),
    });
  });

  test('at most three questions are suggested, and picking one answers it', async () => {
    const owner = await askwell.owner();
    const flags = [{ kind: 'stale', text: 'Yes' }];
    const countries = ['Chile', 'Japan', 'Kenya', 'Spain', 'Nepal'];
    await owner.addFaqs(
      countries.map((name) => ({
        question: `Is express delivery offered in ${name}?`,
        answer: 'Yes.',
        flags,
      })),
    );
    const { ask } = visitChat(owner);
    const { outcome, sources } = await ask('Is express delivery offered?');
    expect([outcome, sources.length]).toEqual(['unsure', 3]);

    const { faqId, title } = sources[2];
    await ok(owner.put(`/api/faqs/${faqId}`, { flags: [] }));
    expect(await ask(title, { faqId })).toMatchObject(from({ id: faqId }));
  });
});

describe('several questions in one message', () => {
  const gaps = async (owner) => (await ok(owner.get('/api/gaps'))).gaps.map((gap) => gap.question);

  test.each([
    'Do you ship to Canada? What is your return policy?',
    'do you ship to Canada and what is your return policy',
  ])('%s gets both answers', async (message) => {
    const owner = await openShop(askwell);
    const reply = await visitChat(owner).ask(message);
    expect(reply).toMatchObject({
      outcome: 'answered',
      sources: [{ faqId: CANADA.id }, { faqId: RETURNS.id }],
    });
    expect(reply.content).toMatch(/Canada\?<.*\$12.*What is your return policy.*30 days/);
    expect(await gaps(owner)).toEqual([]);
  });

  test('the one without an answer is named, and is a gap until it has one', async () => {
    const owner = await openShop(askwell);
    const reply = await visitChat(owner).ask('Are <b>kites</b> in stock? Do you ship to Canada?');
    expect(reply).toMatchObject({ ...from(CANADA), unanswered: ['Are <b>kites</b> in stock?'] });
    expect(reply.content).toMatch(/\$12.*I don’t have an answer to this question: “Are &lt;b&gt;kites/);
    expect(await gaps(owner)).toEqual(['Are <b>kites</b> in stock?']);
    await owner.addFaq({ question: 'Are <b>kites</b> in stock?', answer: 'Every spring.' });
    expect(await gaps(owner)).toEqual([]);
  });

  test('the second is read with the first, and one text that answers both is given once', async () => {
    const { ask } = visitChat(await openShop(askwell));
    expect((await ask('Do you offer gift wrapping and how much is it?')).content).toMatch(/recycled.*\$3/);
    expect((await ask('Do you ship to Canada? How long does it take?')).content).toBe(CANADA.answer);
  });

  test('an FAQ that itself asks two things is given whole, and questions past the third are named', async () => {
    const owner = await openShop(askwell);
    const faq = await owner.addFaq({
      question: 'Do you ship to Canada and do you wrap gifts?',
      answer: 'Both.',
    });
    const { ask } = visitChat(owner);
    expect(await ask(faq.question)).toMatchObject(from(faq));
    const all = SHOP_FAQS.slice(1, 5).map(({ question }) => question);
    expect((await ask(all.join(' '))).unanswered).toEqual([WRAPPING_COST.question]);
  });
});

describe('follow-ups', () => {
  test.each([
    [CANADA, 'How long does it take?', CANADA],
    [CANADA, 'What about Mexico?', MEXICO],
    [CANADA, 'And your return policy?', RETURNS],
    [CANADA, 'Thanks! How do I reset my password?', SHOP_FAQS[5]],
    [WRAPPING, 'How much?', WRAPPING_COST],
    [WRAPPING, 'What does it cost?', WRAPPING_COST],
    [WRAPPING, 'Is it recycled?', WRAPPING],
  ])('follow-up %# is answered', async (first, followUp, answer) => {
    const { ask } = visitChat(await openShop(askwell));
    await ask(first.question);
    expect(await ask(followUp)).toMatchObject(from(answer));
  });

  test.each([
    [[RETURNS.question, 'How much?']],
    [[WRAPPING.question, 'How long?']],
    [[CANADA.question, 'What about Peru?']],
    [[CANADA.question, 'What about Peru?', 'How much?']],
    [[CANADA.question, 'What about Mexico?', 'How much?']],
    [[CANADA.question, 'Is it insured?']],
    [[CANADA.question, 'What time is it?']],
    [[CANADA.question, 'What are your prices?']],
  ])('%j is not answered with something else', async (messages) => {
    const { ask } = visitChat(await openShop(askwell));
    const outcomes = [];
    for (const message of messages) outcomes.push((await ask(message)).outcome);
    expect([outcomes[0], outcomes.at(-1)]).toEqual(['answered', expect.stringMatching(/unsure|declined/)]);
  });

  test('an FAQ that may answer it in other words is only suggested', async () => {
    const owner = await askwell.owner();
    await owner.addFaq({ answer: 'Yes.' });
    const { id } = await owner.addFaq({ question: 'How long does delivery take?', answer: 'About 4 days.' });
    const { ask } = visitChat(owner);
    await ask(CANADA.question);
    expect(await ask('How long?')).toMatchObject({
      outcome: 'unsure',
      sources: expect.arrayContaining([expect.objectContaining({ faqId: id })]),
    });
  });

  test("an FAQ's very question is answered, unless the topic has an answer of its own", async () => {
    const owner = await openShop(askwell);
    const faq = await owner.addFaq({ question: 'How much does it cost?', answer: 'Plans start at $9.' });
    const { ask } = visitChat(owner);
    await ask(RETURNS.question);
    expect(await ask(faq.question)).toMatchObject(from(faq));
    await ask(CANADA.question);
    expect(await ask(faq.question)).toMatchObject(from(CANADA));
  });

  test('the topic outlasts thanks and a follow-up that missed', async () => {
    const { ask } = visitChat(await openShop(askwell));
    for (const message of [WRAPPING.question, 'Thanks', 'How long?']) await ask(message);
    expect(await ask('How much?')).toMatchObject(from(WRAPPING_COST));
  });

  test.each([
    ['de', 'Liefern Sie nach Kanada?', 'Ja, für 12 €.', 'Was kostet das?'],
    ['fr', 'Livrez-vous au Canada ?', 'Oui, pour 12 €.', 'Ça coûte combien ?'],
    ['es', '¿Hacen envíos a Canadá?', 'Sí, en 5 días.', '¿Y cuánto tarda?'],
    ['pt', 'Vocês enviam para o Canadá?', 'Sim, por R$ 60.', 'Quanto custa?'],
    ['ja', 'カナダへ発送できますか？', 'はい、1200円です。', 'いくらですか？'],
    ['zh', '可以寄到加拿大吗？', '可以，5天送达。', '要多久？'],
    ['ar', 'هل تشحنون إلى كندا؟', 'نعم، مقابل 50 ريال.', 'كم السعر؟'],
  ])('in %s', async (language, question, answer, followUp) => {
    const owner = await askwell.owner();
    await owner.addFaqs(SHOP_FAQS.slice(2));
    await owner.settings({ language });
    const faq = await owner.addFaq({ question, answer });
    const { ask } = visitChat(owner);
    expect(await ask(question)).toMatchObject(from(faq));
    expect(await ask(followUp)).toMatchObject(from(faq));
  });
});

describe('small talk', () => {
  test("is answered in the visitor's language, and the rest in the page's", async () => {
    const owner = await openShop(askwell);
    await owner.settings({ language: 'de' });
    const { ask } = visitChat(owner);
    expect(await ask('Hi!')).toMatchObject({
      outcome: 'answered',
      content: expect.stringContaining('Hallo'),
      sources: [],
    });
    expect((await ask('merci beaucoup')).content).toContain('Avec plaisir');
    expect((await ask('Hauptstadt von Peru?')).content).toContain('weiß ich leider nicht');
  });

  test("gives way to the owner's own FAQ for it", async () => {
    const owner = await askwell.owner();
    const faq = await owner.addFaq({ question: 'Good morning', answer: 'Morning! Coffee is on us.' });
    expect(await visitChat(owner).ask('good morning')).toMatchObject(from(faq));
  });
});

describe('refusals', () => {
  test.each([
    [{ message: ' \n ' }, 400],
    [{ message: 'x'.repeat(2001) }, 413],
    [{ publicId: 'nobody' }, 404],
    [{ message: '?!'.repeat(1000) }, 200],
    [{ message: 'a\u0000b\ud800', faqId: 1e15, conversationId: 'gone' }, 200],
  ])('request %# gets its status', async (fields, status) => {
    const { publicId } = await openShop(askwell);
    const body = { publicId, visitorId: 'v', message: 'Hello', ...fields };
    expect((await askwell.visitor().post('/api/chat', body)).status).toBe(status);
  });

  test('with the chatbot off, only its owner can ask, and nothing is stored', async () => {
    const owner = await openShop(askwell);
    await owner.settings({ chatbot: false });
    const body = { publicId: owner.publicId, visitorId: 'v', message: WRAPPING.question };
    expect((await askwell.visitor().post('/api/chat', body, { accept: 'text/event-stream' })).status).toBe(
      403,
    );
    expect((await visitChat(owner).leaveMessage()).status).toBe(403);

    const first = await ok(owner.post('/api/chat/try', { message: WRAPPING.question }));
    expect(first).toMatchObject({ ...from(WRAPPING), writer: 'built-in' });
    const second = await ok(owner.post('/api/chat/try', { message: 'How much?', topic: first.topic }));
    expect(second).toMatchObject(from(WRAPPING_COST));
    expect(await ok(owner.get(`/api/chat-history/${owner.publicId}`))).toEqual([]);
  });

  test('a follow-up that the owner has taught is answered', async () => {
    const owner = await openShop(askwell);
    const { topic } = await ok(owner.post('/api/chat/try', { message: CANADA.question }));
    const again = () => ok(owner.post('/api/chat/try', { message: 'Is it refundable?', topic }));
    const missed = await again();
    expect(missed.outcome).not.toBe('answered');
    await ok(owner.put(`/api/faqs/${RETURNS.id}`, { alternates: [missed.question] }));
    expect(await again()).toMatchObject(from(RETURNS));
  });
});
