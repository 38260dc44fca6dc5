import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();
const open = (owner: Owner) => ok(owner.get('/api/open-questions'));
const topics = async (owner: Owner) =>
  (await open(owner)).questions.map(({ topic }: { topic: string }) => topic);
const answer = (owner: Owner, body: object) => owner.post('/api/open-questions/answer', body);
const pass = (owner: Owner, topic: string, reason: string | null) =>
  ok(owner.post('/api/open-questions/pass', { topic, reason }));

test("an empty page gets what every business is asked, in the page's language", async () => {
  const owner = await askwell.owner();
  expect(await topics(owner)).toEqual(['hours', 'prices', 'address', 'phone', 'email']);
  expect(await open(owner)).toMatchObject({ kind: null, guessed: false, language: 'en', more: true });

  await owner.settings({ language: 'de' });
  expect((await open(owner)).questions[0].question).toBe('Wie sind Ihre Öffnungszeiten?');
});

test("the cards tell the kind of business and the language, and the owner's word wins", async () => {
  const owner = await askwell.owner();
  await owner.addCard({
    title: 'Unsere Praxis',
    detail: '<p>In unserer Praxis nehmen wir uns Zeit für die Patienten und ihre Behandlung.</p>',
  });
  expect(await open(owner)).toMatchObject({ kind: 'clinics', guessed: true, language: 'de' });

  await ok(owner.put('/api/open-questions/kind', { kind: 'charities' }));
  for (const topic of ['hours', 'prices', 'address', 'phone']) await pass(owner, topic, 'skipped');
  expect(await open(owner)).toMatchObject({ kind: 'charities', guessed: false });
  expect(await topics(owner)).toContain('donate');
});

test('what an FAQ or a draft answers is not asked, until it is deleted', async () => {
  const owner = await askwell.owner();
  await owner.addFaq({ question: 'What are your opening hours?', answer: 'Nine to five.' });
  await owner.addFaq({ question: 'What is your phone number?', answer: null });
  const draft = await owner.addFaq({
    question: 'What does a cut cost?',
    alternates: ['Prices'],
    status: 'draft',
  });
  expect((await topics(owner)).slice(0, 2)).toEqual(['address', 'phone']);

  await ok(owner.delete(`/api/faqs/${draft.id}`));
  expect((await topics(owner))[0]).toBe('prices');
});

test('a price list under a narrower question answers the one on prices', async () => {
  const owner = await askwell.owner();
  await owner.addFaq({ question: 'What are your prices for a full groom?', answer: '£42.', status: 'draft' });
  await owner.addFaq({ question: 'What is your email address?', answer: 'hi@example.com', status: 'draft' });
  expect((await topics(owner)).slice(0, 3)).toEqual(['hours', 'address', 'phone']);
});

test('what a card answers is not asked', async () => {
  const owner = await askwell.owner();
  await owner.addCard({
    title: 'Visiting',
    detail: '<h2>What are your opening hours?</h2><p>Our opening hours are 9am to 5pm, Monday to Friday.</p>',
  });
  expect(await topics(owner)).not.toContain('hours');
});

test('a question that is set aside stays away, for this page only, and can be brought back', async () => {
  const [owner, other] = [await askwell.owner(), await askwell.owner()];
  await pass(owner, 'hours', 'skipped');
  await pass(owner, 'hours', 'not-applicable');
  expect((await open(owner)).passed).toEqual([
    { topic: 'hours', question: 'What are your opening hours?', reason: 'not-applicable' },
  ]);
  expect(await topics(owner)).not.toContain('hours');
  expect(await topics(other)).toContain('hours');

  await pass(owner, 'hours', null);
  expect(await topics(owner)).toContain('hours');
});

test('an answer becomes one FAQ with other ways to ask, and its text stays text', async () => {
  const owner = await askwell.owner();
  const typed = { topic: 'prices', answer: 'From £5 for <b> & small\nFrom £9 for large' };
  await Promise.all([ok(answer(owner, typed)), ok(answer(owner, typed))]);
  expect(await owner.faqs()).toMatchObject([
    {
      question: 'What are your prices?',
      answer: expect.stringMatching(/^<p>From £5 for &lt;b&gt; &amp; small<br ?\/?>From £9 for large<\/p>$/),
      status: 'published',
      alternates: expect.arrayContaining(['how much does it cost']),
    },
  ]);
  expect(await topics(owner)).not.toContain('prices');
  expect((await answer(owner, { ...typed, answer: 'Free.' })).status).toBe(409);
});

test('a draft that waits for this answer gets it, and no twin', async () => {
  const owner = await askwell.owner();
  const { id } = await owner.addFaq({ question: 'Where are you located?', answer: null, status: 'draft' });
  await ok(answer(owner, { topic: 'address', answer: 'By the harbour.' }));
  expect(await owner.faqs()).toMatchObject([{ id, answer: '<p>By the harbour.</p>', status: 'published' }]);
});

test('in a language that the catalogue lacks, the owner words the question', async () => {
  const owner = await askwell.owner();
  await owner.settings({ language: 'ja' });
  expect((await open(owner)).language).toBeNull();
  await ok(answer(owner, { topic: 'hours', question: '営業時間は？', answer: '9時から17時までです。' }));
  expect(await owner.faqs()).toMatchObject([{ question: '営業時間は？' }]);
  expect(await topics(owner)).not.toContain('hours');
});

test.each([
  [{ topic: 'hours', answer: ' \n' }, 400, 'Please write an answer.'],
  [{ topic: 'constructor', answer: 'Yes.' }, 400, 'There is no such question.'],
  [{ topic: 'hours', answer: 'a'.repeat(5001) }, 413, 'at most 5,000 characters'],
])('a bad answer is refused with its reason (%#)', async (body, status, message) => {
  const owner = await askwell.owner();
  expect(await answer(owner, body)).toMatchObject({ status, text: expect.stringContaining(message) });
  expect(await owner.faqs()).toEqual([]);
});
