import { afterEach, describe, expect, it, vi } from 'vitest';
import { ASKING, CALL, collect, KEY, startModel } from '../../../../test/support/model-calls.ts';
import { WriterError } from './writer-error.ts';

afterEach(() => vi.unstubAllEnvs());

describe.each(ASKING)('%s', (_name, ask) => {
  it('drops each refused field, remembers it, and counts one call', async () => {
    const beforeCall = vi.fn();
    const { model, mock } = await startModel(
      (request) => {
        const field = ['max_tokens', 'temperature', 'response_format'].find((name) => name in request);
        return field ? { status: 400, error: `Unsupported parameter: '${field}'` } : 'Hi';
      },
      { beforeCall },
    );
    expect(await ask(model)).toBe('Hi');
    expect(await ask(model, { audience: 'visitor' })).toBe('Hi');
    expect(mock.requests).toHaveLength(5);
    expect(mock.requests[0].max_tokens).toBe(500);
    expect(mock.requests[0]).not.toHaveProperty('max_completion_tokens');
    expect(mock.requests[4].max_completion_tokens).toBe(500);
    expect(beforeCall.mock.calls).toEqual([['owner'], ['visitor']]);
  });

  it('finds the refused field in an error body of another shape', async () => {
    const refusal = { status: 422, body: '{"detail":[{"loc":["body","response_format"]}]}' };
    const { model } = await startModel((request) => (request.response_format ? refusal : 'Hi'));
    expect(await ask(model)).toBe('Hi');
  });

  it('passes on what beforeCall throws, without a request', async () => {
    const cap = new Error('Daily cap');
    const { model, mock } = await startModel(() => 'Hi', { beforeCall: () => Promise.reject(cap) });
    await expect(ask(model)).rejects.toBe(cap);
    expect(mock.requests).toEqual([]);
  });

  it('never shows reasoning', async () => {
    const { model } = await startModel(() => ({
      chunks: ['<th', 'ink>sec', 'ret</', 'thin', 'k>\n\n1 <', ' 2'],
    }));
    expect(await ask(model)).toBe('1 < 2');
  });

  it.each([
    ['empty content', { content: '' }, 'reply', /empty/, 1],
    ['null content', { content: null }, 'reply', /empty/, 1],
    ['only reasoning', { content: '<think>Hmm' }, 'reply', /empty/, 1],
    ['a cut-off reply', { content: 'We ship to', finish_reason: 'length' }, 'reply', /cut off/, 1],
    [
      'an overflow',
      { status: 400, error: 'exceeds the available context size' },
      'reply',
      /LLM_CONTEXT_TOKENS/,
      1,
    ],
    ['a wrong key', { status: 401, error: `Incorrect API key: ${KEY}` }, 'service', /API key/, 1],
    [
      'an unknown model',
      { status: 404, error: "model 'tiny' not found" },
      'service',
      /no model named "tiny"/,
      1,
    ],
    ['a wrong path', { status: 404, body: '404 page not found' }, 'service', /LLM_BASE_URL/, 1],
    ['no credit', { status: 429, error: 'You exceeded your current quota' }, 'service', /credit/, 1],
    ['a rate limit', { status: 429 }, 'service', /too many requests/, 3],
    ['a long Retry-After', { status: 429, headers: { 'retry-after': '3600' } }, 'service', /too many/, 1],
    ['a server error', { status: 500, error: `No memory for ${KEY}` }, 'service', /500.*No memory/, 3],
    [
      'an echoed part of the key',
      { status: 403, error: 'Key …89abcdef is blocked' },
      'service',
      /blocked/,
      1,
    ],
    ['an endless complaint', { status: 400, error: 'bad temperature' }, 'service', /refused/, 2],
  ])('explains %s', async (_fault, reply, scope, message, requests) => {
    const { model, mock } = await startModel(() => reply);
    const error = await ask(model).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(WriterError);
    expect(error).toMatchObject({ scope, message: expect.stringMatching(message) });
    expect(error.message).not.toContain('abcdef');
    expect(mock.requests).toHaveLength(requests);
  });

  it('waits as long as Retry-After says, else as planned', async () => {
    const replies = [{ status: 429, headers: { 'retry-after': '7' } }, { status: 500 }, 'Hi'];
    const { model, waits } = await startModel((_request, index) => replies[index]);
    expect(await ask(model)).toBe('Hi');
    expect(waits).toEqual([7000, 20]);
  });

  it('gives up on a hang without retrying', async () => {
    const { model, waits } = await startModel(() => ({ chunks: ['We'], hang: true }), { timeoutMs: 50 });
    await expect(ask(model)).rejects.toMatchObject({
      scope: 'service',
      message: expect.stringMatching(/in time/),
    });
    expect(waits).toEqual([]);
  });

  it('says when the model is down', async () => {
    const { model, mock } = await startModel(() => 'Hi');
    await mock.close();
    await expect(ask(model)).rejects.toThrow(/can't be reached/);
  });

  it("stops with the signal's reason", async () => {
    const controller = new AbortController();
    const reason = new Error('Cancelled');
    const { model } = await startModel(() => {
      controller.abort(reason);
      return { hang: true };
    });
    await expect(ask(model, { signal: controller.signal })).rejects.toBe(reason);
  });

  it('never asks for more than 4,000 tokens, and sends nothing that overflows', async () => {
    const { model, mock } = await startModel(() => 'Hi', { contextTokens: 16_000 });
    await ask(model, { maxTokens: 9000 });
    await expect(ask(model, { system: '退款'.repeat(5000) })).rejects.toThrow(/LLM_CONTEXT_TOKENS/);
    expect(mock.requests.map((request) => request.max_tokens)).toEqual([4000]);
  });
});

it('does not take a stream that breaks off for a whole one', async () => {
  const { model } = await startModel(() => ({ chunks: ['We ship to'], finish_reason: null }));
  await expect(collect(model.stream(CALL))).rejects.toThrow(/broke off/);
});

it('says when the address serves a web page', async () => {
  const { model } = await startModel(() => ({
    body: '<html></html>',
    headers: { 'content-type': 'text/html' },
  }));
  await expect(model.complete(CALL)).rejects.toThrow(/doesn't answer like a language model/);
});

it.each([
  [KEY, `Bearer ${KEY}`],
  [undefined, undefined],
])('ignores OPENAI_ variables, with key %s', async (apiKey, authorization) => {
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'leaked');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-extra: leaked\nauthorization: leaked');
  const other = await startModel(() => 'Wrong server');
  vi.stubEnv('OPENAI_BASE_URL', other.mock.url);
  const { model, mock } = await startModel(() => 'Hi', { apiKey });
  expect(await model.complete(CALL)).toBe('Hi');
  expect(mock.requests[0].headers.authorization).toBe(authorization);
  expect(JSON.stringify(mock.requests)).not.toContain('leaked');
});
