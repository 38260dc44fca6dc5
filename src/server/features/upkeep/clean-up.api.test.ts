import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { findEmbeddingModel, untilSemantic } from '../../../../test/support/models.ts';
import { DIFFERENT, SAME_MEANING, SAME_WORDS } from '../../../../test/support/question-pairs.ts';
import { startWithModel } from '../../../../test/support/with-model.ts';

const askwell = sharedAskwell();
const embeddingModel = await findEmbeddingModel('duplicates by meaning');

const propose = async (owner: Owner) =>
  (await owner.finish((await ok(owner.post('/api/ai/duplicates', {}))).jobId)).result;
const answered = (questions: string[]) =>
  questions.map((question, index) => ({ id: 10_000_001 + index, question, answer: '<p>Yes.</p>' }));
const [A, B, C] = [10_000_001, 10_000_002, 10_000_003];
const CANCEL = [
  'How do I cancel my plan?',
  'How can I cancel my subscription?',
  'How do I end my membership?',
];

async function click(owner: Owner, faqId: number, times: number) {
  const { publicId } = owner;
  for (let count = 0; count < times; count++)
    await ok(askwell.visitor().post(`/api/log-faq-click/${publicId}`, { publicId, faqId }));
}

/** Those of the pairs that are proposed, each on a page of its own. */
async function proposedOf(owner: Owner, pairs: [string, string][], list: 'groups' | 'similar' = 'groups') {
  const proposed: [string, string][] = [];
  for (const pair of pairs) {
    const ids = await owner.addFaqs(pair.map((question) => ({ question })));
    if ((await propose(owner))[list].length > 0) proposed.push(pair);
    await ok(owner.post('/api/faqs/deleteBulk', { ids }));
  }
  return proposed;
}

test('the most clicked stays, or on a tie the lowest id, and a proposal changes nothing', async () => {
  const owner = await askwell.owner();
  await owner.addFaqs(answered([...CANCEL, 'Do you ship to Canada?', 'Do you ship to Mexico?']).reverse());
  const before = await owner.faqs();
  expect(await propose(owner)).toMatchObject({
    groups: [{ keepId: A, mergeIds: [B, C], contradictions: [] }],
    comparedBy: 'words',
  });
  await click(owner, C, 1);
  expect((await propose(owner)).groups).toMatchObject([{ keepId: C, mergeIds: [A, B] }]);
  expect(await owner.faqs()).toEqual(before);
});

const PARKING = {
  question: 'Where can I park?',
  answer: 'There are two free customer spaces behind the shop.',
};
const QUOTE = 'Every repair comes with a written guarantee for parts and labour.';

test.each([
  [
    true,
    PARKING,
    {
      question: 'Is there anywhere to leave my car?',
      answer: 'Yes, we have two free parking spaces behind the shop.',
    },
  ],
  [
    true,
    { question: 'Do you fix punctures?', answer: `Yes, while you wait. ${QUOTE}` },
    { question: 'What if it breaks again?', answer: `${QUOTE} Bring the bike back.` },
  ],
  [
    false,
    PARKING,
    { question: 'Can I leave a trailer?', answer: 'There are no free customer spaces behind the shop.' },
  ],
  [
    false,
    { question: 'Do you ship to Canada?', answer: QUOTE },
    { question: 'Do you ship to Mexico?', answer: QUOTE },
  ],
  [
    false,
    { question: 'Do you sell helmets?', answer: 'Yes, we do.' },
    { question: 'Are dogs welcome?', answer: 'Yes, we do.' },
  ],
])('answers that say the same make a pair similar, and tick nothing (%#)', async (isListed, one, other) => {
  const owner = await askwell.owner();
  await owner.addFaqs([
    { id: A, ...one },
    { id: B, ...other },
  ]);
  expect(await propose(owner)).toMatchObject({
    groups: [],
    similar: isListed ? [{ keepId: A, mergeIds: [B] }] : [],
  });
});

test('a sentence that many answers end on makes none of them similar', async () => {
  const owner = await askwell.owner();
  const things = [
    'helmets in every size',
    'locks with spare keys',
    'pumps for road tyres',
    'maps of local trails',
  ];
  await owner.addFaqs(
    things.map((thing) => ({
      question: `Any ${thing}?`,
      answer: `We stock ${thing}. Please ring our friendly team today.`,
    })),
  );
  expect((await propose(owner)).similar).toEqual([]);
});

test('a draft does not displace an answer that visitors see', async () => {
  const owner = await askwell.owner();
  const [draft, live] = answered(CANCEL);
  await owner.addFaqs([{ ...draft, status: 'draft' }, live]);
  expect((await propose(owner)).groups).toMatchObject([{ keepId: B, mergeIds: [A] }]);
});

test('answers whose facts disagree are a contradiction, but not those that spell them differently', async () => {
  const owner = await askwell.owner();
  await owner.addFaqs([
    { id: A, question: 'Can I get a refund?', answer: 'Within 30 days, for $5.' },
    { id: B, question: 'Can I get my money back?', answer: 'Within 14 days, for five dollars.' },
    { id: C, question: CANCEL[0], answer: 'Give thirty days of notice.' },
    { id: C + 1, question: CANCEL[1], answer: 'Give 30 days of notice, and pay $5.' },
  ]);
  expect((await propose(owner)).groups.map((group) => group.contradictions)).toEqual([
    [
      { id: A, facts: ['30 days'] },
      { id: B, facts: ['14 days'] },
    ],
    [],
  ]);
});

test('a merge hands over keywords, questions and clicks, and restoring undoes it', async () => {
  const owner = await askwell.owner();
  const [a, b, c] = answered(CANCEL);
  await owner.addFaqs([
    { ...a, tags: ['plans'] },
    { ...b, tags: ['plans', 'billing'], alternates: ['Quit?'] },
    c,
  ]);
  await click(owner, A, 1);
  await click(owner, B, 2);
  const state = async () => ({
    faqs: (await owner.faqs()).map(({ revision: _, ...faq }) => faq),
    clicks: (await ok(owner.get(`/api/all-faqs-clicks/${owner.publicId}`))).filter(
      ({ clicks }) => clicks > 0,
    ),
  });
  const before = await state();

  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: A, mergeIds: [B] }] }));
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: C, mergeIds: [A] }] }));
  expect(await state()).toMatchObject({
    faqs: [{ id: C, tags: ['plans', 'billing'], alternates: [CANCEL[0], CANCEL[1], 'Quit?'] }],
    clicks: [{ id: C, clicks: 3 }],
  });

  await ok(owner.post('/api/bin/faqs/restore', { ids: [A, B] }));
  expect(await state()).toEqual(before);
});

test('questions that are only similar are listed apart from the duplicates', async () => {
  const owner = await askwell.owner();
  await owner.addFaqs(answered(['Do you offer discounts?', 'Do you offer student discounts?', ...CANCEL]));
  expect(await propose(owner)).toMatchObject({
    groups: [{ keepId: C, mergeIds: [C + 1, C + 2] }],
    similar: [{ keepId: A, mergeIds: [B] }],
  });
});

test.each([
  ['a draft', { status: 'draft' }],
  ['an FAQ whose time has not come', { publishAt: '2999-01-01T00:00:00.000Z' }],
])('nothing of %s goes public in a merge', async (_, hidden) => {
  const owner = await askwell.owner();
  const [a, b, c] = answered(CANCEL);
  await owner.addFaqs([
    a,
    { ...b, ...hidden, tags: ['secret'], alternates: ['Quit?'] },
    { ...c, status: 'draft' },
  ]);
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: A, mergeIds: [B] }] }));
  expect((await owner.faqs())[0]).toMatchObject({ id: A, tags: [], alternates: [] });

  await ok(owner.post('/api/bin/faqs/restore', { ids: [B] }));
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: C, mergeIds: [B] }] }));
  expect((await owner.faqs())[1]).toMatchObject({ id: C, status: 'draft', tags: ['secret'] });
});

test('two merges in a row are undone one by one, the earlier one first', async () => {
  const owner = await askwell.owner();
  const [a, b, c] = answered(CANCEL);
  await owner.addFaqs([a, { ...b, tags: ['billing', 'plans'] }, { ...c, tags: ['plans'] }]);
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: A, mergeIds: [B] }] }));
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: C, mergeIds: [A] }] }));
  const bin = () => ok(owner.get('/api/bin/faqs'));
  const { deletedAt } = (await bin()).find(({ id }) => id === A);

  await ok(owner.post('/api/bin/faqs/restore', { ids: [B] }));
  expect(await owner.faqs()).toMatchObject([
    { id: B, tags: ['billing', 'plans'] },
    { id: C, tags: ['plans'], alternates: [CANCEL[0]] },
  ]);
  expect(await bin()).toMatchObject([{ id: A, deletedAt }]);

  await ok(owner.post('/api/bin/faqs/restore', { ids: [A] }));
  expect(await owner.faqs()).toMatchObject([
    { id: A, tags: [], alternates: [] },
    { id: B },
    { id: C, tags: ['plans'], alternates: [] },
  ]);
});

test('a merge that cannot be done changes nothing', async () => {
  const owner = await askwell.owner();
  await owner.addFaqs(answered(CANCEL));
  const before = await owner.faqs();
  const merge = async (...groups: object[]) => (await owner.post('/api/faqs/merge', { groups })).status;
  expect(await merge({ keepId: A, mergeIds: [A] })).toBe(400);
  expect(await merge({ keepId: A, mergeIds: [B] }, { keepId: B, mergeIds: [C] })).toBe(400);
  expect(await merge({ keepId: A, mergeIds: [B] }, { keepId: 99_999_999, mergeIds: [C] })).toBe(404);
  expect(await owner.faqs()).toEqual(before);
});

describe('with a language model', () => {
  const closeCalls = (count: number) =>
    Array.from({ length: count }, (_, n) => [
      `Do you sell gift card ${n}?`,
      `Will gift card ${n} expire?`,
    ]).flat();

  test('it settles the close calls, in a few requests however many there are', async () => {
    const { owner, requests } = await startWithModel(() =>
      JSON.stringify({ verdicts: ['same', ...Array(9).fill('different')] }),
    );
    await owner.addFaqs(answered(closeCalls(100)));
    expect((await propose(owner)).groups).toHaveLength(3);
    expect(requests).toHaveLength(3);
  });

  test('if it fails, the sure duplicates are still proposed and the owner is told', async () => {
    const { owner } = await startWithModel(() => 'No idea.');
    await owner.addFaqs(answered([...CANCEL, ...closeCalls(1)]));
    expect(await propose(owner)).toMatchObject({
      groups: [{ keepId: A }],
      warnings: [expect.stringContaining('close calls')],
    });
  });
});

describe.skipIf(!embeddingModel)('with an embedding model', () => {
  const askwell = sharedAskwell({ EMBEDDING_MODEL: embeddingModel });

  test('rewordings are proposed, and questions that differ in substance are not', {
    timeout: 600_000,
  }, async () => {
    const owner = await askwell.owner();
    await untilSemantic(owner);
    expect(await proposedOf(owner, SAME_WORDS)).toEqual(SAME_WORDS);
    expect(await proposedOf(owner, SAME_MEANING, 'similar')).toEqual(SAME_MEANING);
    expect(await proposedOf(owner, DIFFERENT)).toEqual([]);
  });
});
