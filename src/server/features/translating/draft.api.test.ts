import { expect, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import type { MockRequest } from '../../../../test/support/mock-model.ts';
import { bilingual, GERMAN } from '../../../../test/support/translations.ts';
import { promptOf, startWithModel } from '../../../../test/support/with-model.ts';

function reply(request: MockRequest, change = (text: string) => text) {
  const { texts } = JSON.parse(request.messages.at(-1)?.content ?? '');
  return JSON.stringify({ texts: texts.map((text: string) => change(`DE ${text}`)) });
}

async function translate(owner: Owner, ids?: number[]) {
  return owner.finish((await ok(owner.post('/api/ai/translate', { language: 'de', ids }))).jobId);
}

test('a model that stops halfway loses nothing, and a second run drafts the rest', async () => {
  let isDown = true;
  const { owner, requests } = await startWithModel((request, index) =>
    isDown && index > 0 ? { status: 401, error: 'Bad key' } : reply(request),
  );
  const { path, german, reword } = await bilingual(owner);
  const rich = await owner.addFaq({
    answer:
      '<ul><li>See <a href="https://example.com/?a=1&amp;b=2">Q&amp;A <strong>now</strong></a><br>Run <code>go</code></li></ul><pre><code>stay</code></pre>',
  });
  expect(await translate(owner)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('1 of 3 are drafted'),
  });
  expect(await german()).toMatchObject({ status: 'draft', title: 'DE What does delivery cost?', flags: [] });

  isDown = false;
  expect(await translate(owner)).toMatchObject({
    state: 'done',
    total: 2,
    result: { drafted: 2, failed: [] },
  });
  expect((await german({ kind: 'faq', key: String(rich.id) })).body).toBe(
    rich.answer.replace('See', 'DE See'),
  );
  expect(requests.map(promptOf).join()).not.toContain('example.com');

  await ok(owner.put(path, GERMAN));
  await reword('<p>Delivery costs $7.</p>');
  expect((await translate(owner)).result.drafted).toBe(1);
  expect(await german()).toMatchObject({
    body: GERMAN.answer,
    withheld: true,
    proposal: { body: '<p>DE Delivery costs $7.</p>', author: null },
  });
});

test('a reply that breaks a link, changes a name or is cut off is not saved, and a wrong price is flagged', async () => {
  const { owner } = await startWithModel((request) =>
    promptOf(request).includes('is long')
      ? { content: '{"texts": ["Ein', finish_reason: 'length' }
      : reply(request, (text) =>
          text.replace('</1>', '').replace('Blue Moon', 'Blauer Mond').replace('$5', '$6'),
        ),
  );
  const { faq, german } = await bilingual(owner);
  await owner.settings({ untranslatedNames: ['Blue Moon'] });
  const answers = ['<a href="https://example.com">Here</a>.', 'Try Blue Moon.', 'It is long.'];
  const ids = await owner.addFaqs(answers.map((answer, at) => ({ question: `Question ${at}?`, answer })));
  const { result } = await translate(owner, [faq.id, ...ids]);
  expect(result).toMatchObject({
    drafted: 1,
    failed: [
      { message: expect.stringContaining('links') },
      { message: expect.stringContaining('"Blue Moon"') },
      { text: 'Question 2?' },
    ],
  });
  expect((await german()).flags).toContainEqual({ kind: 'unsupported', text: '$6' });
});

test('without a model, the call names the other ways', async () => {
  const { owner } = await bilingual(await (await startAskwell()).owner());
  const { status, body } = await owner.post('/api/ai/translate', { language: 'de' });
  expect([status, body.message]).toEqual([409, expect.stringContaining('XLIFF or a spreadsheet')]);
});

test('a model that stops after the first text is given one at a time', async () => {
  const { owner } = await startWithModel((request) =>
    JSON.stringify({ 'translated into German': JSON.parse(reply(request)).texts.slice(0, 1) }),
  );
  const { faq, german } = await bilingual(owner);
  await translate(owner, [faq.id]);
  expect(await german()).toMatchObject({
    title: 'DE What does delivery cost?',
    body: '<p>DE Delivery costs $5 in teh city.</p>',
  });
});
