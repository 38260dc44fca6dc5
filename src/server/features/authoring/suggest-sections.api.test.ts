import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();
const SHIPPING = ['Does Potterly ship to Canada?', 'How long does delivery take?', 'Who pays for shipping?'];
const GIFT_CARDS = [
  'Does Potterly sell gift cards?',
  'Does a gift card expire?',
  'Where is my Potterly gift card?',
];
const GLAZES = [
  'Is the Potterly glaze toxic?',
  'Which glazes does Potterly use?',
  'Why has my glaze cracked?',
];
const ODD = 'Why is the sky blue?';

async function suggest(owner: Owner) {
  const { result } = await owner.finish((await ok(owner.post('/api/ai/sections', {}))).jobId);
  const questions = new Map((await owner.faqs()).map(({ id, question }) => [id, question]));
  const named = result.groups.map(({ name, ids }) => [name, ids.map((id) => questions.get(id))]);
  return { groups: result.groups, byName: Object.fromEntries(named) };
}

test('groups are named by what they are about, and nothing is saved until they are approved', async () => {
  const owner = await askwell.owner();
  expect((await owner.post('/api/ai/sections', {})).status).toBe(400);
  await owner.addFaqs([...SHIPPING, ...GIFT_CARDS, ...GLAZES, ODD].map((question) => ({ question })));
  const { groups, byName } = await suggest(owner);
  expect(byName).toEqual({ Shipping: SHIPPING, 'Gift cards': GIFT_CARDS, Glazes: GLAZES });
  expect(await ok(owner.get('/api/sections'))).toEqual({ sections: [] });

  const refused = await owner.post('/api/sections/gather', {
    groups: [...groups, { name: 'Lost', ids: [1] }],
  });
  expect(refused.status).toBe(404);
  expect(await ok(owner.get('/api/sections'))).toEqual({ sections: [] });

  const renamed = groups.map((group) => ({ ...group, name: group.name === 'Glazes' ? 'Pots' : 'Buying' }));
  expect((await ok(owner.post('/api/sections/gather', { groups: renamed }))).added).toHaveLength(2);
  const { sections } = await ok(owner.get('/api/sections'));
  const names = (await owner.faqs()).map(
    ({ sectionId }) => sections.find(({ id }) => id === sectionId)?.name,
  );
  expect(names).toEqual([...Array(6).fill('Buying'), ...Array(3).fill('Pots'), undefined]);
});

test("the owner's keywords and sections come first, and what has a section stays", async () => {
  const owner = await askwell.owner();
  const { id: sectionId } = await ok(owner.post('/api/sections', { name: 'Our pots' }));
  await owner.addFaqs([
    ...SHIPPING.map((question) => ({ question, tags: ['post'] })),
    ...GIFT_CARDS.map((question) => ({ question })),
    ...GLAZES.map((question, at) => ({ question, sectionId: at > 0 ? sectionId : null })),
  ]);
  const { groups, byName } = await suggest(owner);
  expect(byName).toEqual({ Post: SHIPPING, 'Gift cards': GIFT_CARDS, 'Our pots': GLAZES.slice(0, 1) });
  expect(groups.at(-1).sectionId).toBe(sectionId);
});

test.each([
  [
    [
      'Wie pflege ich die Glasur?',
      'Ist die Glasur giftig?',
      'Wo ist mein Gutschein?',
      'Wann läuft der Gutschein ab?',
    ],
    ['Glasur', 'Gutschein'],
  ],
  [
    ['如何申请退款？', '退款需要几天？', '忘记密码怎么办？', '如何修改密码？'],
    ['退款', '密码'],
  ],
  [['Only one?'], []],
])('%j gives %j', async (questions, names) => {
  const owner = await askwell.owner();
  await owner.addFaqs(questions.map((question) => ({ question })));
  expect(Object.keys((await suggest(owner)).byName).sort()).toEqual(names.toSorted());
});
