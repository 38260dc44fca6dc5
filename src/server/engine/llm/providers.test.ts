import { APIConnectionError } from 'openai';
import { describe, expect, it } from 'vitest';
import { ASKING, CALL, KEY, startModel } from '../../../../test/support/model-calls.ts';
import { explainFailure } from './failures.ts';
import { listModels } from './list-models.ts';

// The bodies have the shapes that these services document, or that their users have reported.

const json = (status, body) => ({
  status,
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json' },
});
const events = (...all) => ({
  body: all.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
  headers: { 'content-type': 'text/event-stream' },
});
const gemini = (code, status, message, details = []) =>
  json(code, [{ error: { code, message, status, details } }]);
const geminiQuota = (quotaId) =>
  gemini(429, 'RESOURCE_EXHAUSTED', 'You exceeded your current quota, please check your plan and billing.', [
    { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
    { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '17s' },
  ]);
const PER_MINUTE = geminiQuota('GenerateRequestsPerMinutePerProjectPerModel-FreeTier');
const PER_DAY = geminiQuota('GenerateRequestsPerDayPerProjectPerModel-FreeTier');
const openRouter = (status, code, message, metadata?) => json(status, { error: { code, message, metadata } });

/** One choice, whole or as a stream's only event. */
const choosing = (request, { message, ...choice }, rest = {}) =>
  request.stream
    ? events({ choices: [{ delta: message, ...choice }], ...rest })
    : json(200, { choices: [{ message, ...choice }], ...rest });

describe.each(ASKING)('%s', (_name, ask) => {
  it("waits out Gemini's limit for a minute", async () => {
    const { model, waits } = await startModel((_request, index) => (index === 0 ? PER_MINUTE : 'Hi'));
    expect(await ask(model)).toBe('Hi');
    expect(waits).toEqual([18_000]);
  });

  it.each([
    ["Gemini's limit for a minute", PER_MINUTE, 'service', /rate limit/, 3],
    ["Gemini's limit for a day", PER_DAY, 'service', /allows for a day/, 1],
    [
      "Gemini's spent credit",
      gemini(429, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.'),
      'service',
      /out of credit/,
      1,
    ],
    [
      "Gemini's 400 for a wrong key",
      gemini(400, 'INVALID_ARGUMENT', 'API key not valid. Please pass a valid API key.'),
      'service',
      /didn't accept the API key/,
      1,
    ],
    [
      "Gemini's error in a list",
      gemini(400, 'FAILED_PRECONDITION', 'User location is not supported.'),
      'service',
      /It said: "User location is not supported."/,
      1,
    ],
    [
      "OpenAI's spent credit",
      json(429, { error: { code: 'insufficient_quota', message: 'You exceeded your current quota.' } }),
      'service',
      /out of credit/,
      1,
    ],
    ["OpenRouter's 402 in a 200", openRouter(200, 402, 'Insufficient credits'), 'service', /of credit/, 1],
    [
      "the cause behind OpenRouter's error",
      openRouter(200, 502, 'Provider returned error', { raw: `No capacity for ${KEY}` }),
      'service',
      /502.*No capacity for \[hidden\]/,
      3,
    ],
    [
      "OpenRouter's 404",
      openRouter(404, 404, 'No endpoints found matching your data policy'),
      'service',
      /your data policy/,
      1,
    ],
    [
      "OpenRouter's moderation",
      openRouter(403, 403, 'This model requires moderation. Your input was flagged.'),
      'reply',
      /content filter/,
      1,
    ],
  ])('names %s', async (_fault, reply, scope, message, requests) => {
    const { model, mock } = await startModel(() => reply);
    await expect(ask(model)).rejects.toMatchObject({ scope, message: expect.stringMatching(message) });
    expect(mock.requests).toHaveLength(requests);
  });

  it.each([
    ['in the choice', { error: { code: 502, message: 'Upstream hung up' } }, {}, /Upstream hung up/],
    ['beside it', {}, { error: { code: 'server_error', message: 'Upstream hung up' } }, /Upstream hung up/],
    ['unexplained', {}, {}, /failed while it was writing/],
  ])('never uses half a reply that ends in an error, %s', async (_where, inside, beside, cause) => {
    const { model } = await startModel((request) =>
      choosing(request, { message: { content: 'We ship to' }, finish_reason: 'error', ...inside }, beside),
    );
    await expect(ask(model)).rejects.toThrow(cause);
  });

  it("asks again without the schema that Groq's model failed, but only this once", async () => {
    const failed = json(400, {
      error: { code: 'json_validate_failed', message: 'Failed to generate JSON.' },
    });
    const { model, mock } = await startModel((_request, index) => ([1, 2].includes(index) ? '{}' : failed));
    expect([await ask(model), await ask(model)]).toEqual(['{}', '{}']);
    await expect(ask(model)).rejects.toMatchObject({ scope: 'reply' });
    expect(mock.requests.map((sent) => 'response_format' in sent)).toEqual([true, false, true, true, false]);
  });

  it.each([
    ['hidden', (request) => choosing(request, { message: { content: '' }, finish_reason: 'length' })],
    ['in tags', () => ({ content: '<think>Hmm</think>{"verd', finish_reason: 'length' })],
    [
      'in a field',
      (request) =>
        choosing(request, { message: { reasoning_content: 'Hmm', content: '{"' }, finish_reason: 'length' }),
    ],
    [
      'only counted',
      (request) =>
        choosing(
          request,
          { message: { content: '{"' }, finish_reason: 'length' },
          { usage: { prompt_tokens: 20, completion_tokens: 2, total_tokens: 420 } },
        ),
    ],
    [
      'an error',
      () => ({
        status: 400,
        error: 'Could not finish because max_tokens or model output limit was reached.',
      }),
    ],
  ])('gives room to a model whose reasoning is %s, and remembers it', async (_how, cutOff) => {
    const { model, mock } = await startModel((request) =>
      request.max_tokens > 2000 ? 'Hi' : cutOff(request),
    );
    expect([await ask(model, { maxTokens: 400 }), await ask(model, { maxTokens: 16 })]).toEqual(['Hi', 'Hi']);
    expect(mock.requests.map((sent) => sent.reasoning_effort)).toEqual([undefined, 'low', 'low']);
  });

  it('says so when no room is enough for reasoning, and does without a refused effort', async () => {
    const { model, mock } = await startModel((request) =>
      request.reasoning_effort
        ? { status: 400, error: '`reasoning_effort` must be one of `none` or `default`' }
        : { content: '', finish_reason: 'length' },
    );
    await expect(ask(model)).rejects.toMatchObject({
      scope: 'reply',
      message: expect.stringMatching(/on reasoning/),
    });
    expect(mock.requests).toHaveLength(3);
  });

  it.each([
    ['JSON', 200, 'application/json', '{"choices":"'],
    ['an error', 500, 'application/json', '{"error":"'],
    ['one event', 200, 'text/event-stream', 'data: '],
  ])('cuts off %s that never ends', async (_what, status, type, body) => {
    const endless = 'x'.repeat(65_536);
    const { model, mock } = await startModel(() => ({
      status,
      headers: { 'content-type': type },
      body,
      endless,
    }));
    await expect(ask(model)).rejects.toMatchObject({
      scope: 'reply',
      message: expect.stringMatching(/1 MB/),
    });
    expect(mock.requests).toHaveLength(1);
  });

  it('takes a reply just within the limit, and none beyond it', async () => {
    const chunks = (count) => Array(count).fill('x'.repeat(10_000));
    const { model } = await startModel((_request, index) => ({ chunks: chunks(index === 0 ? 104 : 105) }));
    expect(await ask(model)).toHaveLength(1_040_000);
    await expect(ask(model)).rejects.toThrow(/1 MB/);
  });
});

it('writes "or null" in the form that LM Studio takes, at any depth', async () => {
  const { model, mock } = await startModel(() => '{}');
  const within = (type) => ({ type: 'array', items: { type: 'object', properties: { type } } });
  await model.complete({ ...CALL, json: { name: 'faqs', schema: within({ type: ['string', 'null'] }) } });
  expect(mock.requests[0].response_format.json_schema.schema).toEqual(
    within({ anyOf: [{ type: 'string' }, { type: 'null' }] }),
  );
});

it('reads a list of models that is larger than a reply may be', async () => {
  const { mock } = await startModel(() => 'Hi');
  mock.models.push({ id: 'wordy', description: 'x'.repeat(2_000_000) });
  expect(await listModels({ baseUrl: mock.url, model: '', contextTokens: 4096 })).toContain('wordy');
});

it.each([
  ['http://localhost:11434/v1', /container.*host\.docker\.internal:11434/],
  ['http://host.docker.internal:1234/v1', /listen.*host-gateway/],
  ['https://models.example/v1', /is right\.$/],
])('says how a container reaches %s', (baseUrl, advice) => {
  const options = { baseUrl, model: 'tiny', contextTokens: 4096 };
  expect(explainFailure(new APIConnectionError({}), options).message).toMatch(advice);
});
