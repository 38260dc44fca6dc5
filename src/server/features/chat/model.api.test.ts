import { expect, onTestFinished, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { openShop, SHOP_FAQS, visitChat } from '../../../../test/support/chat.ts';
import { ok } from '../../../../test/support/client.ts';
import { type MockHandler, type MockReply, startMockModel } from '../../../../test/support/mock-model.ts';

const [CANADA, , , , WRAPPING_COST] = SHOP_FAQS;
const TRUE_SENTENCE = 'We ship to Canada for $12.';

async function shopWith(handler: MockHandler, env = {}) {
  const model = await startMockModel(handler);
  const askwell = await startAskwell({ LLM_BASE_URL: model.url, LLM_MODEL: 'mock', ...env });
  onTestFinished(model.close);
  const owner = await openShop(askwell);
  const history = async () => (await owner.get(`/api/chat-history/${owner.publicId}`)).text;
  return { model, owner, history, ...visitChat(owner) };
}

test('a reply streams by the sentence, without reasoning, with the same sources', async () => {
  const chunks = [
    '<thi',
    'nk>Secret plan.</th',
    'ink>We ship to Can',
    'ada for $',
    '12. It takes **fi',
    've days**.',
  ];
  const { stream, ask, history } = await shopWith(() => ({ chunks }));
  const { events, done } = await stream(CANADA.question);
  const content = `${TRUE_SENTENCE} It takes <strong>five days</strong>.`;
  expect(events.slice(0, -1)).toEqual([
    { name: 'delta', content: TRUE_SENTENCE },
    { name: 'delta', content: ' It takes <strong>five days</strong>.' },
  ]);
  expect(done).toMatchObject({ name: 'done', outcome: 'answered', content, sources: [{ faqId: CANADA.id }] });
  expect((await ask(CANADA.question)).content).toBe(content);
  expect(await history()).not.toContain('Secret');
});

test.each([
  [['<thought>The user asks about shipping to Canada.</tho', `ught>${TRUE_SENTENCE}`]],
  [['The user asks about shipping to Canada. ', 'It costs $12. ', 'Fine.</th', `ink>\n${TRUE_SENTENCE}`]],
  [['Okay, the user asks for the cost to Canada.\n', '</think>', `\n\n${TRUE_SENTENCE}`]],
])('the reasoning in %j is neither sent nor stored', async (chunks) => {
  const { stream, history } = await shopWith(() => ({ chunks }));
  const { text, done } = await stream(CANADA.question);
  expect(done.content).toBe(TRUE_SENTENCE);
  expect(text + (await history())).not.toMatch(/user asks|It costs|Fine/);
});

test('it may combine sources where the built-in verdict is unsure, and those that it used are cited', async () => {
  const content = 'Wrapping is $3 an item. Shipping to Canada costs $12.';
  const { ask, owner } = await shopWith(() => content);
  expect(await ask('Total cost of a wrapped gift shipped to Canada?')).toMatchObject({
    outcome: 'answered',
    content,
    sources: [{ faqId: WRAPPING_COST.id }, { faqId: CANADA.id }],
  });
  expect((await ok(owner.get('/api/gaps'))).gaps).toEqual([]);
});

test('it gets the conversation, less any reply whose source has been withdrawn', async () => {
  const { ask, owner, model } = await shopWith(() => TRUE_SENTENCE);
  const lastPrompt = () => model.requests.at(-1)?.messages.at(-1)?.content;
  await ask(CANADA.question);
  await ask('How long does it take?');
  expect(lastPrompt()).toContain(`Customer: ${CANADA.question}\nYou: ${TRUE_SENTENCE}`);
  await ok(owner.put(`/api/faqs/${CANADA.id}`, { status: 'draft' }));
  await ask('Do you ship to Mexico?');
  expect(lastPrompt()).toContain(`Customer: ${CANADA.question}`);
  expect(lastPrompt()).not.toContain('$12');
});

test('a stale FAQ stays a suggestion, and is no source', async () => {
  const { ask, owner, model } = await shopWith(() => TRUE_SENTENCE);
  await ok(owner.put(`/api/faqs/${CANADA.id}`, { flags: [{ kind: 'stale', text: '$12' }] }));
  expect((await ask(CANADA.question)).outcome).toBe('unsure');
  await ask('Do you ship to Mexico?');
  expect(JSON.stringify(model.requests)).not.toContain('$12');
});

test('of two questions, the one that it declines is named', async () => {
  const { stream } = await shopWith((_, index) => (index === 0 ? TRUE_SENTENCE : 'NO_ANSWER'));
  const { names, done } = await stream('Do you ship to Canada? Do you ship to Peru?');
  expect(names).toEqual(['delta', 'delta', 'done']);
  expect(done).toMatchObject({
    content: expect.stringContaining(TRUE_SENTENCE),
    unanswered: ['Do you ship to Peru?'],
  });
});

test('an unsupported fact is never sent or stored, and the built-in answer replaces the reply', async () => {
  const { stream, history, owner } = await shopWith(() => `${TRUE_SENTENCE} It takes 2 days. Enjoy.`);
  const { names, events, text, done } = await stream(CANADA.question);
  expect(names).toEqual(['delta', 'replace', 'done']);
  expect([events[1].content, done.content]).toEqual([CANADA.answer, CANADA.answer]);
  expect(text + (await history())).not.toContain('2 days');
  expect(await ok(owner.post('/api/chat/try', { message: CANADA.question }))).toMatchObject({
    writer: 'built-in',
    modelProblem: expect.stringContaining('2 days'),
  });
});

test('a reply from a long answer is checked alike', async () => {
  let reply = TRUE_SENTENCE;
  const { ask, owner } = await shopWith(() => reply, { LLM_CONTEXT_TOKENS: '32000' });
  const rates = Array.from({ length: 200 }, (_, zone) => `Zone ${zone} costs $${zone + 100}.`).join(' ');
  await ok(owner.put(`/api/faqs/${CANADA.id}`, { answer: `${CANADA.answer}<p>${rates}</p>` }));
  expect((await ask(CANADA.question)).content).toBe(TRUE_SENTENCE);

  reply = 'We ship to Canada for $999.';
  expect(await ok(owner.post('/api/chat/try', { message: CANADA.question }))).toMatchObject({
    writer: 'built-in',
    modelProblem: expect.stringContaining('$999'),
  });
});

test('whatever goes wrong with the model, the visitor gets the built-in answer', async () => {
  const faults: MockReply[] = [
    { status: 401 },
    { status: 404, error: 'model not found' },
    { status: 429, headers: { 'retry-after': '0' } },
    { status: 500, headers: { 'retry-after': '0' } },
    { content: '' },
    { chunks: [`${TRUE_SENTENCE} It ta`], finish_reason: 'length' },
    { chunks: [`${TRUE_SENTENCE} It ta`], finish_reason: null },
    { body: '<html>Welcome to nginx</html>' },
  ];
  let fault: MockReply = {};
  const { stream } = await shopWith(() => fault);
  for (fault of faults) {
    const { done, events } = await stream(CANADA.question);
    expect(done).toMatchObject({ name: 'done', outcome: 'answered', content: CANADA.answer });
    expect(events.at(-2).content).toBe(CANADA.answer);
  }
});

test('while the model is silent, the stream is kept alive', async () => {
  let speak = (_reply: string) => {};
  const spoken = new Promise<string>((resolve) => {
    speak = resolve;
  });
  const { stream } = await shopWith(() => spoken);
  const { done, headers } = await stream(CANADA.question, (text) => {
    if (text.split(': keep-alive').length > 2) speak(TRUE_SENTENCE);
  });
  expect(done.content).toBe(TRUE_SENTENCE);
  expect(headers.get('x-accel-buffering')).toBe('no');
});

test('a visitor who leaves ends the wait, and the chat is still stored', async () => {
  const leaving = new AbortController();
  const { owner, history } = await shopWith(() => {
    leaving.abort();
    return { hang: true };
  });
  const body = JSON.stringify({ publicId: owner.publicId, visitorId: 'v', message: CANADA.question });
  const headers = { accept: 'text/event-stream' };
  const asking = fetch(`${owner.url}/api/chat`, { method: 'POST', headers, body, signal: leaving.signal });
  await expect(asking.then((response) => response.text())).rejects.toThrow();
  await expect.poll(history).toContain('takes 5 days');
});

test("past the visitors' share of the daily cap the built-in answer comes, and the owner still has calls", async () => {
  const { ask, owner, model } = await shopWith(() => TRUE_SENTENCE, { LLM_DAILY_CALLS: '2' });
  expect((await ask(CANADA.question)).content).toBe(TRUE_SENTENCE);
  expect((await ask(CANADA.question)).content).toBe(CANADA.answer);
  expect(model.requests).toHaveLength(1);
  expect((await ok(owner.post('/api/chat/try', { message: CANADA.question }))).writer).toBe('llm');
});

test('the model may decline, and is not asked where search has no answer', async () => {
  const { ask, model } = await shopWith(() => 'NO_ANSWER');
  expect(await ask(CANADA.question)).toMatchObject({ outcome: 'unsure', sources: [{ faqId: CANADA.id }] });
  expect((await ask(CANADA.question, { faqId: CANADA.id })).content).toBe(CANADA.answer);
  expect((await ask('Capital of Peru?')).outcome).toBe('declined');
  await ask('Hello');
  expect(model.requests).toHaveLength(1);
});

test('a question that the model declines stays a gap until its source changes', async () => {
  const { ask, owner } = await shopWith(() => 'NO_ANSWER');
  const gaps = async () => (await ok(owner.get('/api/gaps'))).gaps;
  await ask(CANADA.question);
  expect(await gaps()).toMatchObject([{ question: CANADA.question }]);
  await ok(owner.put(`/api/faqs/${CANADA.id}`, { answer: '<p>Yes, we ship to all of Canada.</p>' }));
  expect(await gaps()).toEqual([]);
});

test('the model sees no draft and no private card', async () => {
  const { ask, model, owner } = await shopWith(() => TRUE_SENTENCE);
  await owner.addCard({ detail: '<p>Do you ship to Canada? Our quokka margin is 60%.</p>' });
  await owner.addFaq({ answer: 'Quokka couriers ship to Canada.', status: 'draft' });
  await ask(CANADA.question);
  const chats = model.requests.filter((request) => request.stream);
  expect(chats.map(({ messages }) => messages.map(({ role }) => role))).toEqual([['system', 'user']]);
  expect(JSON.stringify(chats)).not.toMatch(/quokka/i);
});
