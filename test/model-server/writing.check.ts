import { afterAll, beforeAll, expect, test } from 'vitest';
import { createModel } from '../../src/server/engine/llm/model.ts';
import { sharedAskwell } from '../support/askwell.ts';
import { SHOP_FAQS, visitChat } from '../support/chat.ts';
import { type Owner, ok } from '../support/client.ts';
import { CALL } from '../support/model-calls.ts';
import { summariesDone } from '../support/with-model.ts';
import { SERVER_KEY, startLlamaServer, WINDOW } from './llama-server.ts';

// A model's wording varies, so these look only for the facts that it was given.

const PATH = '/api/ai/connection';
const askwell = sharedAskwell();
let server: Awaited<ReturnType<typeof startLlamaServer>>;
let operator: Owner;
const connection = () => ({ baseUrl: server.url, apiKey: SERVER_KEY, model: 'local', contextTokens: WINDOW });

beforeAll(async () => {
  server = await startLlamaServer();
  operator = await askwell.owner();
  await ok(operator.put(PATH, connection()));
});
afterAll(() => server?.stop());

test('the settings find the model, and name a wrong key or address', async () => {
  const tryOut = (change = {}) => ok(operator.post(`${PATH}/test`, { ...connection(), ...change }));
  expect(await ok(operator.post(`${PATH}/models`, connection()))).toEqual({ models: ['local'] });
  expect(await tryOut()).toMatchObject({ ok: true });
  expect((await tryOut({ apiKey: 'mistyped' })).message).toMatch(/didn't accept the API key/);
  expect((await tryOut({ baseUrl: `${server.url}/wrong` })).message).toMatch(/ends in \/v1/);
});

test('a window that is set too large is named as the cause', async () => {
  const model = createModel({ ...connection(), contextTokens: 100_000 });
  await expect(model.complete({ ...CALL, system: 'word '.repeat(2 * WINDOW) })).rejects.toThrow(
    /too long.*size of its window/,
  );
});

test('a card is summarised, and gives a draft with its fact and its quote', async () => {
  const owner = await askwell.owner();
  const fact = 'You can return any unused item within 30 days for a full refund.';
  const card = await owner.addCard({ title: 'Returns', detail: `<p>${fact}</p>` });
  await summariesDone(owner);
  expect(await ok(owner.get('/api/knowledge'))).toMatchObject([
    { description: expect.stringContaining('30 days'), summaryError: null },
  ]);
  expect(await owner.generate()).toMatchObject({ state: 'done', result: { failed: 0 } });
  expect(await owner.faqs()).toContainEqual(
    expect.objectContaining({
      status: 'draft',
      question: expect.stringMatching(/\?$/),
      answer: expect.stringContaining('30 days'),
      sources: [expect.objectContaining({ cardId: card.id, quote: fact })],
    }),
  );
});

test("a visitor's question is answered by the model, in a stream, with its source", async () => {
  const owner = await askwell.owner();
  const returns = SHOP_FAQS[2];
  await owner.addFaqs(SHOP_FAQS);
  const { names, done } = await visitChat(owner).stream(returns.question);
  expect(names).toContain('delta');
  expect(done).toMatchObject({
    outcome: 'answered',
    content: expect.stringContaining('30 days'),
    sources: [{ faqId: returns.id }],
  });
  // Visitors are not told who wrote a reply, and get the built-in one if the model fails.
  const trial = await ok(owner.post('/api/chat/try', { message: returns.question }));
  expect([trial.writer, trial.modelProblem]).toEqual(['llm', undefined]);
});

test('an FAQ is translated into a draft, with its number', async () => {
  const owner = await askwell.owner();
  await owner.settings({ languages: ['fr'] });
  const { id } = await owner.addFaq({
    question: 'How long does delivery take?',
    answer: '<p>Delivery takes 5 days.</p>',
  });
  const { jobId } = await ok(owner.post('/api/ai/translate', { language: 'fr', ids: [id] }));
  expect(await owner.finish(jobId)).toMatchObject({ state: 'done', result: { drafted: 1, failed: [] } });
  const { translation } = await ok(owner.get(`/api/translations/fr/text?kind=faq&key=${id}`));
  expect(translation).toMatchObject({
    status: 'draft',
    body: expect.stringMatching(/^<p>.*5 jours.*<\/p>$/),
  });
});
