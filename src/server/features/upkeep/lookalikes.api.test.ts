import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { changeCard } from '../../../../test/support/stale.ts';

const askwell = sharedAskwell();

const DETAIL = '<p>Delivery costs $5.</p><p>Dogs are welcome in the shop.</p>';
const [DELIVERY, VOUCHER, LABEL, DOGS] = [
  'How much is delivery?',
  'What if my delivery is late?',
  'How do I send something back?',
  'Can I bring my dog?',
];

async function shop() {
  const owner = await askwell.owner();
  const card = await owner.addCard({ detail: DETAIL });
  const ids = await owner.addFaqs([
    { question: DELIVERY, answer: '<p>It is $5.</p>' },
    { question: VOUCHER, answer: '<p>You get a $5 voucher.</p>' },
    { question: LABEL, answer: '<p>A return label costs $5.</p>' },
    { question: DOGS, answer: '<p>Yes, dogs are welcome.</p>' },
  ]);
  const edit = (from: string, to: string) => changeCard(owner, card.id, DETAIL.replace(from, to));
  return { owner, ids, edit };
}

const list = async (owner: Owner, name: string) => (await ok(owner.get(`/api/${name}`))).answers;
const questionsIn = async (owner: Owner, name: string) =>
  (await list(owner, name)).map(({ faq }) => faq.question);

test('a mere match of values is listed apart, unflagged, and follows the card', async () => {
  const { owner, edit } = await shop();
  await edit('$5', '$7');
  expect(await list(owner, 'stale')).toMatchObject([
    { fix: { question: DELIVERY, answer: '<p>It is $7.</p>' } },
  ]);
  expect(await list(owner, 'lookalikes')).toMatchObject([
    { faq: { question: VOUCHER, flags: [] }, reasons: [{ text: '$5', isValue: true }] },
    { faq: { question: LABEL, flags: [] }, fix: { answer: '<p>A return label costs $7.</p>' } },
  ]);

  await edit('$5', '$9');
  expect((await list(owner, 'lookalikes'))[0].reasons).toMatchObject([{ after: 'Delivery costs $9.' }]);
  await edit('', '');
  expect(await list(owner, 'lookalikes')).toEqual([]);
});

test('a lookalike goes when it is dismissed or corrected, and comes back when that is undone', async () => {
  const { owner, ids, edit } = await shop();
  const [, voucher, label] = ids;
  await edit('$5', '$7');
  const decide = async (dismissed: boolean, answer: string) => {
    await ok(owner.put(`/api/lookalikes/${voucher}`, { dismissed }));
    await ok(owner.put(`/api/faqs/${label}`, { answer }));
    return questionsIn(owner, 'lookalikes');
  };
  expect(await decide(true, '<p>A return label costs $7.</p>')).toEqual([]);
  expect(await decide(false, '<p>Hello! A return label costs $5.</p>')).toEqual([VOUCHER, LABEL]);

  await decide(true, '<p>A return label costs $5.</p>');
  await edit('$5', '$9');
  expect(await questionsIn(owner, 'lookalikes')).toEqual([LABEL]);
});

test('a typed answer about a reworded sentence is listed, without a fix', async () => {
  const { owner, edit } = await shop();
  await edit('are welcome in', 'must wait outside');
  expect(await list(owner, 'stale')).toEqual([]);
  expect(await list(owner, 'lookalikes')).toMatchObject([
    { faq: { question: DOGS }, reasons: [{ isValue: false }], fix: null },
  ]);
});

test('two published answers that disagree are shown together, until they agree or the owner says so', async () => {
  const { owner, ids } = await shop();
  const other = await owner.addFaq({
    question: 'What does delivery cost?',
    answer: '<p>$7.</p>',
    status: 'draft',
  });
  const shown = async (change?: object) => {
    if (change) await ok(owner.put(`/api/faqs/${other.id}`, change));
    return (await ok(owner.get('/api/contradictions'))).contradictions;
  };
  expect(await shown()).toEqual([]);

  const [{ key, answers }] = await shown({ status: 'published' });
  expect(answers).toMatchObject([
    { faq: { id: ids[0] }, disputed: ['$5'] },
    { faq: { id: other.id }, disputed: ['$7'] },
  ]);
  await ok(owner.put('/api/contradictions', { key, dismissed: true }));
  expect(await shown({ answer: '<p>Only $7.</p>' })).toEqual([]);
  expect(await shown({ answer: '<p>$8.</p>' })).toHaveLength(1);
  expect(await shown({ answer: '<p>Five dollars.</p>' })).toEqual([]);
  expect((await owner.put('/api/contradictions', { key, dismissed: true })).status).toBe(409);
});
