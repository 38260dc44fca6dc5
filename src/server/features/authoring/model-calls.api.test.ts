import { describe, expect, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import {
  API_KEY,
  mockModel,
  promptOf,
  startWithModel,
  summariesDone,
} from '../../../../test/support/with-model.ts';
import { estimateTokens } from '../../engine/llm/tokens.ts';

const RETURNS = { title: 'Returns', detail: '<p>You can return any item within 30 days.</p>' };
const PARKING = { title: 'Parking', detail: '<p>Visitors park behind the bakery.</p>' };
const FAQ = { question: 'Can I return an item?', answer: '<p>You can return any item within 30 days.</p>' };
const PARK_FAQ = { question: 'Where do I park?', answer: '<p>Visitors park behind the bakery.</p>' };

const reply = (...faqs) => JSON.stringify({ faqs });
const byCard = (request) => reply(promptOf(request).includes('bakery') ? PARK_FAQ : FAQ);
const questions = async (owner) => (await owner.faqs()).map((faq) => faq.question);

async function generateWith(handler, card = RETURNS) {
  const started = await startWithModel(typeof handler === 'function' ? handler : () => handler);
  const { id } = await started.owner.addCard(card);
  return { ...started, cardId: id, job: await started.owner.generate(), faqs: await started.owner.faqs() };
}

describe('replies', () => {
  test.each([
    ['a sentence, then a code fence', `Sure, here they are.\n\`\`\`json\n${reply(FAQ)}\n\`\`\``],
    ['a bare array', JSON.stringify([FAQ])],
    [
      'reasoning in split tags',
      { chunks: ['<thi', 'nk>Secret [{"question":"Secret?"}]</th', 'ink>', reply(FAQ)] },
    ],
  ])('%s gives a draft with its source and keywords', async (_name, content) => {
    const { job, faqs, cardId } = await generateWith(content);
    expect(job).toMatchObject({ state: 'done', done: 1, total: 1, result: { created: 1 } });
    expect(faqs).toMatchObject([
      {
        ...FAQ,
        status: 'draft',
        tags: ['returns'],
        flags: [],
        sources: [{ cardId, quote: 'You can return any item within 30 days.' }],
      },
    ]);
    expect(JSON.stringify([job, faqs])).not.toContain('Secret');
  });

  test('a short or paraphrased answer is saved, and an invented one is flagged', async () => {
    const { faqs } = await generateWith(
      reply(
        { question: 'Do you take things back?', answer: 'Yes!' },
        { question: 'What is the deadline?', answer: 'Send it back to us inside thirty days.' },
        {
          question: 'Is there a fee?',
          answer: 'Any return costs $5. See <a href="https://other.example/x">this item</a>.',
        },
        { question: 'Who collects it?', answer: 'Drones collect parcels everywhere.' },
      ),
    );
    expect(faqs.map((faq) => faq.flags.map((flag) => flag.text))).toEqual([
      [],
      [],
      expect.arrayContaining(['$5', 'https://other.example/x']),
      ['Drones collect parcels everywhere.'],
    ]);
  });

  test.each([
    ['empty content', '', /empty reply/],
    ['a reply cut at its limit', { content: reply(FAQ), finish_reason: 'length' }, /cut off/],
  ])('%s saves nothing, says so, and is tried again next time', async (_name, first, message) => {
    const { owner, job, faqs } = await generateWith((_request, index) => (index === 0 ? first : reply(FAQ)));
    expect(job).toMatchObject({ state: 'failed', error: expect.stringMatching(message) });
    expect(faqs).toEqual([]);
    expect((await owner.generate()).result.created).toBe(1);
  });

  test('one unusable reply among good ones is a warning', async () => {
    const { owner } = await startWithModel((request, index) => (index === 0 ? 'Sorry!' : byCard(request)));
    await owner.addCard(RETURNS);
    await owner.addCard(PARKING);
    expect(await owner.generate()).toMatchObject({
      state: 'done',
      result: { created: 1, failed: 1, warnings: [expect.stringContaining("wasn't a list")] },
    });
  });

  test('German cards give German FAQs and keywords', async () => {
    const german = {
      question: 'Was kostet die Rücksendung?',
      answer: '<p>Die Rücksendung ist kostenlos.</p>',
    };
    const { faqs, requests } = await generateWith(reply(german, FAQ), {
      title: 'Rückgabe',
      detail:
        '<p>Sie können jeden Artikel innerhalb von 30 Tagen zurückgeben. Die Rücksendung ist kostenlos. Das Geld erstatten wir binnen fünf Werktagen auf das ursprüngliche Zahlungsmittel.</p>',
    });
    expect(promptOf(requests[0])).toContain('in German');
    expect(faqs).toMatchObject([{ ...german, tags: ['rückgabe'] }]);
  });
});

describe('requests', () => {
  test('refused fields are dropped, and stay dropped', async () => {
    const { owner, requests } = await generateWith((request) => {
      const field = ['max_tokens', 'temperature', 'response_format'].find((name) => name in request);
      return field ? { status: 400, error: `Unsupported parameter: '${field}'.` } : byCard(request);
    });
    expect(requests.map((request) => 'max_completion_tokens' in request)).toEqual([false, true, true, true]);
    await owner.addCard(PARKING);
    await owner.generate();
    expect(requests).toHaveLength(5);
    expect(await questions(owner)).toEqual([FAQ.question, PARK_FAQ.question]);
  });

  test('30 cards of 400 words all reach the model, within its window, under one system message', async () => {
    const { owner, mock, requests } = await startWithModel(() => reply());
    const marks = Array.from({ length: 30 }, (_, card) =>
      Array.from({ length: 50 }, (_, at) => `c${card}s${at}x`),
    );
    const sentence = (mark) => `Every parcel ${mark} leaves our warehouse within days. `;
    const contentCards = marks.map((own, card) => ({
      title: `Card ${card}`,
      detail: `<p>${own.map(sentence).join('')}</p>`,
    }));
    await ok(owner.post('/api/save', { contentCards }));
    expect((await owner.generate()).state).toBe('done');

    const everything = requests.map(promptOf).join('\n');
    expect(marks.flat().filter((mark) => !everything.includes(mark))).toEqual([]);
    expect(requests[0].messages[0].content).toContain('{"faqs":[{"question"');
    expect(requests[0].response_format.json_schema.schema.type).toBe('object');
    for (const request of mock.requests) {
      expect(request.messages.findLastIndex(({ role }) => role === 'system')).toBe(0);
      expect(estimateTokens(promptOf(request)) + request.max_tokens).toBeLessThanOrEqual(4096);
    }
  });
});

describe('failures', () => {
  const now = { 'retry-after': '0' };

  test.each([
    ['a wrong key', { status: 401, error: `Incorrect API key: ${API_KEY}` }, 1, /accept the API key/],
    [
      'an unknown model',
      { status: 404, error: 'The model `tiny` does not exist' },
      1,
      /no model named "tiny"/,
    ],
    ['a rate limit', { status: 429, headers: now }, 3, /too many requests/],
    ['a server error', { status: 500, headers: now, error: `Crashed on ${API_KEY}` }, 3, /error 500/],
  ])('%s is named, after bounded retries and without the key', async (_name, refusal, tries, cause) => {
    const { owner, job, requests } = await generateWith(refusal);
    expect(job).toMatchObject({ state: 'failed', error: expect.stringMatching(cause) });
    expect(requests).toHaveLength(tries);
    const check = await ok(owner.post('/api/ai/test-connection'));
    expect(check).toEqual({ ok: false, message: job.error });
    expect(job.error).not.toContain(API_KEY);
  });

  test('a rate limit that passes is not noticed', async () => {
    const { faqs } = await generateWith((_request, index) =>
      index === 0 ? { status: 429, headers: now } : reply(FAQ),
    );
    expect(faqs).toMatchObject([FAQ]);
  });

  test('a model that is down costs no card, and is named', async () => {
    const { owner, mock } = await startWithModel(() => reply());
    await mock.close();
    await owner.addCard(RETURNS);
    expect(await owner.generate()).toMatchObject({
      state: 'failed',
      error: expect.stringContaining("can't be reached"),
    });
    await summariesDone(owner);
    expect(await ok(owner.get('/api/knowledge'))).toMatchObject([
      {
        description: expect.stringContaining('30 days'),
        summaryError: expect.stringContaining("can't be reached"),
      },
    ]);
  });

  test('a failure halfway keeps the finished drafts, and the next run does only the rest', async () => {
    const { owner, requests } = await startWithModel((request, index) =>
      index === 1 ? { status: 401 } : byCard(request),
    );
    await owner.addCard(RETURNS);
    await owner.addCard(PARKING);
    expect(await owner.generate()).toMatchObject({ state: 'failed', result: { created: 1 } });
    expect(await questions(owner)).toHaveLength(1);
    await owner.generate();
    expect(requests).toHaveLength(3);
    expect((await questions(owner)).sort()).toEqual([FAQ.question, PARK_FAQ.question]);
  });

  test('a model that hangs can be cancelled, and the next run goes on from there', async () => {
    const { owner, requests } = await startWithModel((request, index) =>
      index === 1 ? { hang: true } : byCard(request),
    );
    await owner.addCard(RETURNS);
    await owner.addCard(PARKING);
    const { jobId } = await ok(owner.post('/api/ai/generate-faqs', {}));
    await expect.poll(() => requests.length, { timeout: 30_000 }).toBe(2);
    await ok(owner.post(`/api/jobs/${jobId}/cancel`));
    expect(await owner.finish(jobId)).toMatchObject({ state: 'cancelled', result: { created: 1 } });
    expect((await owner.generate()).result).toMatchObject({ passages: 1, created: 1 });
  });

  test('the daily cap holds across pages and replicas', async () => {
    const { askwell, owner, mock } = await startWithModel(() => 'OK', { LLM_DAILY_CALLS: '2' });
    const other = await (await startAskwell(askwell.settings)).owner();
    expect((await ok(owner.post('/api/ai/test-connection'))).ok).toBe(true);
    expect((await ok(other.post('/api/ai/test-connection'))).ok).toBe(true);
    await owner.addCard(RETURNS);
    expect((await owner.generate()).error).toMatch(/limit of 2 calls/);
    expect(mock.requests).toHaveLength(2);
    expect(await ok(owner.get('/api/ai/connection'))).toMatchObject({ callsToday: 2, dailyCalls: 2 });
  });
});

test('generating again keeps an edit and doubles nothing, even where the model rewords its question', async () => {
  const { owner, cardId, faqs, requests } = await generateWith((_request, index) =>
    index === 0
      ? reply(FAQ)
      : reply({ ...FAQ, question: 'What is the deadline for sending goods back?' }, PARK_FAQ),
  );
  await ok(owner.put(`/api/faqs/${faqs[0].id}`, { question: 'Mine?', answer: '<p>My words.</p>' }));
  expect((await owner.generate()).result).toMatchObject({ passages: 0, created: 0 });
  expect(requests).toHaveLength(1);

  await ok(
    owner.put(`/api/content-cards/${cardId}`, {
      contentCardData: { detail: RETURNS.detail + PARKING.detail },
    }),
  );
  expect((await owner.generate()).result).toMatchObject({ created: 1, repeated: 1 });
  expect(await owner.faqs()).toMatchObject([{ question: 'Mine?', answer: '<p>My words.</p>' }, PARK_FAQ]);
});

test('saving a card does not wait for its summary, which follows', async () => {
  let release = (_summary: string) => {};
  const summary = new Promise<string>((resolve) => {
    release = resolve;
  });
  const mock = await mockModel(() => summary);
  const owner = await (await startAskwell({ LLM_BASE_URL: mock.url, LLM_MODEL: 'tiny' })).owner();
  const card = await owner.addCard(RETURNS);
  expect(card.detail).toBe(RETURNS.detail);

  release('<think>Hmm.</think>- Returns within 30 days');
  await summariesDone(owner);
  expect((await ok(owner.get('/api/content-cards'))).contentCards).toMatchObject([
    { detail: RETURNS.detail, description: '• Returns within 30 days' },
  ]);
});

test.each(["I'm sorry, but I can't help with that request.", 'Das kann ich leider nicht zusammenfassen.'])(
  'the built-in summary stays when the model replies "%s"',
  async (refusal) => {
    const mock = await mockModel(() => refusal);
    const owner = await (await startAskwell({ LLM_BASE_URL: mock.url, LLM_MODEL: 'tiny' })).owner();
    await owner.addCard(RETURNS);
    await summariesDone(owner);
    expect(await ok(owner.get('/api/knowledge'))).toMatchObject([
      {
        description: '• You can return any item within 30 days.',
        summaryError: expect.stringContaining('no summary'),
      },
    ]);
  },
);

test('a passage whose reply held no FAQ is tried again', async () => {
  const { owner, faqs } = await generateWith((_request, index) => (index === 0 ? reply() : reply(FAQ)));
  expect(faqs).toEqual([]);
  await owner.generate();
  expect(await questions(owner)).toEqual([FAQ.question]);
});

test('the model is shown no comments, its empty answers are dropped, and details need no call', async () => {
  const detail = `${RETURNS.detail}<h2>3 Comments</h2><p>Mail me at bob@stranger.example, please.</p>`;
  const { owner, requests } = await generateWith(
    reply(FAQ, { question: 'What is your location?', answer: 'Location' }),
    { title: 'Returns', detail },
  );
  await owner.addCard({ title: 'Business details', detail: '<p>Phone: 020 7946 0958</p>' });
  await owner.generate();
  expect(requests).toHaveLength(1);
  expect(promptOf(requests[0])).not.toContain('stranger');
  expect(await questions(owner)).toEqual([FAQ.question, 'What is your phone number?']);
});
