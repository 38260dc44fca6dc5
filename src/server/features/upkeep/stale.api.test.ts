import { describe, expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { startMailServer } from '../../../../test/support/mail-server.ts';
import { changeCard, staleChecked } from '../../../../test/support/stale.ts';
import { startWithModel, summariesDone } from '../../../../test/support/with-model.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { inTransaction } from '../../platform/wiring/deps.ts';
import { saveCard } from '../knowledge/save-cards.service.ts';

const askwell = sharedAskwell();

const RETURNS = 'You can return unused items within 30 days of delivery.';
const TRIAL = 'The free trial lasts 30 days.';
const PAYMENT = 'We accept Visa, Mastercard and PayPal.';
const DETAIL = `<h2>Returns</h2><p>${RETURNS} We send you a prepiad label.</p><h2>Trial</h2><p>${TRIAL}</p><h2>Payment</h2><p>${PAYMENT}</p>`;

async function shop(given?: Owner) {
  const owner = given ?? (await askwell.owner());
  const card = await owner.addCard({ title: 'Terms', detail: DETAIL });
  const from = (quote: string) => [{ cardId: card.id, quote }];
  const [returns = 0] = await owner.addFaqs([
    { question: 'returns', answer: '<p>Yes, within <strong>30 days</strong>.</p>', sources: from(RETURNS) },
    { question: 'trial', answer: '<p>Try it for thirty days.</p>', sources: from(TRIAL) },
    { question: 'payment', answer: `<p>${PAYMENT}</p>`, sources: from(PAYMENT) },
    { question: 'What is your return policy?', answer: '<p>We have a 30-day policy.</p>' },
    { question: 'When do gift cards expire?', answer: '<p>After 30 days.</p>' },
    { question: 'unanswered', status: 'draft', sources: from(RETURNS) },
  ]);
  const edit = (from: string, to: string) => changeCard(owner, card.id, DETAIL.replace(from, to));
  return { owner, card, edit, returns };
}

async function flagged(owner: Owner) {
  const faqs = (await owner.faqs()).filter((faq) => faq.flags.length > 0);
  return Object.fromEntries(
    faqs.map((faq) => [faq.question, faq.flags.map(({ kind, text }) => `${kind}: ${text}`)]),
  );
}

const review = async (owner: Owner) => (await ok(owner.get('/api/stale'))).answers;
const read = (owner: Owner, id: number) => ok(owner.get(`/api/faqs/${id}`));

test('a changed fact flags exactly the answers that said it, and changes none of them', async () => {
  const { owner, card, edit, returns } = await shop();
  await edit('within 30 days', 'within 14 days');

  expect(await flagged(owner)).toEqual({
    returns: ['stale: 30 days'],
    'What is your return policy?': ['stale: 30-day'],
  });
  expect(await ok(owner.get('/api/faqs/counts'))).toMatchObject({ flagged: 2, stale: 2 });
  const after = RETURNS.replace('30', '14');
  expect(await review(owner)).toMatchObject([
    {
      faq: { id: returns, revision: 1, status: 'published', sources: [{ cardId: card.id, quote: after }] },
      reasons: [{ cardTitle: 'Terms', cardDeleted: false, text: '30 days', before: RETURNS, after }],
      fix: { answer: '<p>Yes, within <strong>14 days</strong>.</p>' },
    },
    { fix: { answer: '<p>We have a 14-day policy.</p>' } },
  ]);
});

test('a check and a summary whose jobs have failed are made up for at the next start', async () => {
  const first = await startAskwell();
  const { owner, card } = await shop(await first.owner());
  await summariesDone(owner);
  await inTransaction(first.deps, async (deps) => {
    await saveCard(deps, grantScope(owner.publicId, null), {
      id: card.id,
      detail: DETAIL.replace('within 30', 'within 14'),
    });
    await deps.db.updateTable('jobs').set({ state: 'failed' }).execute();
  });
  expect(await flagged(owner)).toEqual({});

  await startAskwell(first.settings);
  await expect.poll(() => flagged(owner), { timeout: 10_000 }).toMatchObject({ returns: ['stale: 30 days'] });
  await summariesDone(owner);
});

test('a typo, a respelling or new markup flags none', async () => {
  const { owner, edit } = await shop();
  await edit('prepiad', 'prepaid');
  await edit('within 30 days', 'within <em>thirty</em> days');
  await edit('Mastercard and', 'MasterCard, and');
  expect(await flagged(owner)).toEqual({});
  expect((await owner.faqs())[2].sources[0].quote).toBe('We accept Visa, MasterCard, and PayPal.');
});

test('the fix follows further changes, and undoing them clears the flags', async () => {
  const { owner, edit } = await shop();
  const before = await owner.faqs();
  await edit('within 30 days', 'within 14 days');
  await edit('within 30 days', 'within 21 days');
  expect((await review(owner))[0]).toMatchObject({
    reasons: [{ before: RETURNS }],
    fix: { answer: expect.stringContaining('21 days') },
  });
  await edit('', '');
  expect(await owner.faqs()).toEqual(before);
});

test('a removed sentence flags its answer, and putting it back restores the source', async () => {
  const { owner, edit } = await shop();
  const before = await owner.faqs();
  await edit(PAYMENT, '');
  expect(await review(owner)).toMatchObject([
    { faq: { question: 'payment', sources: [] }, reasons: [{ after: null }], fix: null },
  ]);
  await edit('', '');
  expect(await owner.faqs()).toEqual(before);
});

test('deleting a card flags what came from it, and restoring it clears that', async () => {
  const { owner, card } = await shop();
  await ok(owner.delete(`/api/content-cards/${card.id}`));
  await staleChecked(owner);
  expect(Object.keys(await flagged(owner))).toEqual(['returns', 'trial', 'payment']);
  expect((await review(owner))[0].reasons).toMatchObject([{ cardTitle: 'Terms', cardDeleted: true }]);

  await ok(owner.post('/api/bin/cards/restore', { ids: [card.id] }));
  await staleChecked(owner);
  expect(await flagged(owner)).toEqual({});
});

test('an FAQ that was in the bin during the change comes back flagged', async () => {
  const { owner, edit, returns } = await shop();
  await ok(owner.delete(`/api/faqs/${returns}`));
  await edit('within 30 days', 'within 14 days');
  await ok(owner.post('/api/bin/faqs/restore', { ids: [returns] }));
  expect((await flagged(owner)).returns).toEqual(['stale: 30 days']);
});

test('long cards and answers are checked alike', async () => {
  const owner = await askwell.owner();
  const filler = '<p>Our team is happy to help you with anything at all.</p>'.repeat(200);
  const card = await owner.addCard({ detail: filler + DETAIL });
  const { id } = await owner.addFaq({
    answer: `${filler}<p>${RETURNS}</p>`,
    sources: [{ cardId: card.id, quote: RETURNS }],
  });
  await changeCard(owner, card.id, filler + DETAIL.replace('within 30', 'within 14'));
  const [{ fix }] = await review(owner);
  expect(await ok(owner.put(`/api/faqs/${id}`, fix))).toMatchObject({
    answer: `${filler}<p>${RETURNS.replace('30', '14')}</p>`,
    flags: [],
  });
});

test('changes in quick succession are all seen', async () => {
  const { owner, card } = await shop();
  const save = (detail: string) =>
    ok(owner.put(`/api/content-cards/${card.id}`, { contentCardData: { detail } }));
  await Promise.all([14, 15, 16, 17].map((days) => save(DETAIL.replace('within 30', `within ${days}`))));
  await changeCard(owner, card.id, DETAIL.replace('lasts 30', 'lasts 7'));
  expect(await flagged(owner)).toEqual({ trial: ['stale: thirty days'] });
});

test('the chatbot no longer gives a stale answer as sure', async () => {
  const owner = await askwell.owner();
  const card = await owner.addCard({ detail: RETURNS });
  await owner.addFaq({ question: 'Can I return an item?', answer: 'Yes, within 30 days.' });
  const chat = { publicId: owner.publicId, visitorId: 'visitor-1', message: 'Can I return an item?' };
  const outcome = async () => (await ok(askwell.visitor().post('/api/chat', chat))).outcome;
  expect(await outcome()).toBe('answered');
  await changeCard(owner, card.id, RETURNS.replace('30', '14'));
  expect(await outcome()).not.toBe('answered');
});

test('the owner gets one mail that names the stale answers', async () => {
  const { url, mails } = await startMailServer();
  const mailing = await startAskwell({ SMTP_URL: url, MAIL_FROM: 'askwell@example.com' });
  const { owner, edit } = await shop(await mailing.owner());
  await edit('prepiad', 'prepaid');
  await edit('within 30 days', 'within 14 days');
  await expect.poll(() => ok(owner.get('/api/jobs'))).toEqual([]);
  expect(mails).toEqual([
    { to: [owner.email], text: expect.stringContaining('2 answers need your attention') },
  ]);
  expect(mails[0].text).toMatch(
    /What is your return policy\?.*now says.*When do gift cards expire\?.*\/faq\?review=stale/s,
  );
});

test("a language model's rewrite is offered only if its facts hold, and saves nothing", async () => {
  const replies = [
    'Yes, you have 14 days.',
    'Yes, within 21 days.',
    'Yes, within 14 days or thirty days.',
    '',
  ];
  const { owner, edit, returns } = await shop((await startWithModel((_, index) => replies[index])).owner);
  await edit('within 30 days', 'within 14 days');
  const before = await read(owner, returns);
  const rewrite = () => owner.post(`/api/stale/${returns}/rewrite`);

  expect((await rewrite()).body).toEqual({ question: 'returns', answer: '<p>Yes, you have 14 days.</p>' });
  for (const cause of ['"21 days"', '"30 days"', 'empty'])
    expect(await rewrite()).toMatchObject({ status: 502, body: { message: expect.stringContaining(cause) } });
  expect(await read(owner, returns)).toEqual(before);
});

describe('flags follow edits', () => {
  test('a flag outlasts other edits and a respelling, and goes with its fact', async () => {
    const { owner, edit, returns } = await shop();
    await edit('within 30 days', 'within 14 days');
    const put = async (change: object) => (await ok(owner.put(`/api/faqs/${returns}`, change))).flags;

    expect(await put({ tags: ['returns'], revision: 1 })).toEqual([{ kind: 'stale', text: '30 days' }]);
    expect(await put({ answer: '<p>Sure, for thirty days.</p>' })).toEqual([
      { kind: 'stale', text: 'thirty days' },
    ]);
    expect((await review(owner))[0].reasons).toMatchObject([{ text: 'thirty days' }]);
    expect(await put({ ...(await read(owner, returns)), answer: '<p>Sure, for 130 days.</p>' })).toEqual([]);
  });

  test('going back to the old wording brings its flag and its fix back', async () => {
    const { owner, edit, returns } = await shop();
    await edit('within 30 days', 'within 14 days');
    const [before] = await review(owner);
    await ok(owner.put(`/api/faqs/${returns}`, before.fix));
    expect((await flagged(owner)).returns).toBeUndefined();
    await ok(owner.post(`/api/faqs/${returns}/restore`, { revision: 1 }));
    expect((await review(owner))[0]).toEqual({
      ...before,
      faq: { ...before.faq, revision: 3, updatedAt: expect.any(String) },
    });
  });

  test('an answer that the owner has confirmed is not flagged again by a later change', async () => {
    const { owner, edit, returns } = await shop();
    await edit('within 30 days', 'within 14 days');
    await ok(owner.put(`/api/faqs/${returns}`, { flags: [] }));
    await edit(
      'within 30 days of delivery. We send you a prepiad',
      'within 14 days of delivery. We send you a prepaid',
    );
    expect((await flagged(owner)).returns).toBeUndefined();
  });

  test('each unsupported flag goes with its own fact', async () => {
    const owner = await askwell.owner();
    const flags = ['$99', 'https://a.example/x', 'We also sell hats.'].map((text) => ({
      kind: 'unsupported',
      text,
    }));
    const link = '<a href="https://a.example/x">See</a>.';
    const { id } = await owner.addFaq({ answer: `<p>It is $99. ${link} We also sell hats.</p>`, flags });
    const put = async (answer: string) => (await ok(owner.put(`/api/faqs/${id}`, { answer }))).flags;
    expect(await put(`<p>It is $9. ${link} We also sell hats.</p>`)).toEqual(flags.slice(1));
    expect(await put('<p>It is $9. We also sell hats.</p>')).toEqual(flags.slice(2));
    expect(await put('<p>It is $9.</p>')).toEqual([]);
  });
});

describe('sources', () => {
  test('a quote is repaired to the plain text of its card', async () => {
    const { owner, card } = await shop();
    const faq = await owner.addFaq({
      sources: [{ cardId: card.id, quote: '<b>the free  trial</b> LASTS 30&nbsp;days.' }],
    });
    expect(faq.sources).toEqual([{ cardId: card.id, quote: TRIAL }]);
  });

  test('a quote that is not in its card is refused, unless the FAQ is known to be stale', async () => {
    const { owner, card, returns } = await shop();
    const sources = [{ cardId: card.id, quote: 'The free trial lasts 60 days.' }];
    const refusal = { status: 400, body: { message: expect.stringContaining('is not in the card') } };
    expect(await owner.post('/api/faqs', { question: 'Trial?', sources })).toMatchObject(refusal);
    expect(await owner.put(`/api/faqs/${returns}`, { sources })).toMatchObject(refusal);
    expect((await owner.addFaq({ sources, flags: [{ kind: 'stale', text: '5 days' }] })).sources).toEqual([]);
  });

  test('stale FAQs can be added again as they were read', async () => {
    const { owner, edit } = await shop();
    await edit(`${TRIAL}</p><h2>Payment</h2><p>${PAYMENT}`, 'The free trial lasts 7 days.');
    const faqs = await owner.faqs();
    await owner.addFaqs(faqs.map(({ id: _, ...faq }) => faq));
    const content = ({ flags, sources }) => ({ flags, sources });
    expect((await owner.faqs()).slice(faqs.length).map(content)).toEqual(faqs.map(content));
    expect((await ok(owner.get('/api/stale?limit=1'))).total).toBe(4);
  });
});
