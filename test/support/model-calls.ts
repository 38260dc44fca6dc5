import { onTestFinished } from 'vitest';
import { createModel } from '../../src/server/engine/llm/model.ts';
import type { Model, ModelCall, ModelOptions } from '../../src/server/engine/llm/types.ts';
import { type MockHandler, startMockModel } from './mock-model.ts';

export const KEY = 'sk-live-0123456789abcdef';
export const CALL: ModelCall = {
  system: 'Be brief.',
  turns: [{ role: 'user', content: 'Hello' }],
  audience: 'owner',
  maxTokens: 500,
  temperature: 0.2,
  json: { name: 'reply', schema: { type: 'object' } },
};

/** The real client on a mock server. It notes its pauses in `waits` instead of making them. */
export async function startModel(
  handler: MockHandler,
  { timeoutMs = 60_000, ...options }: Partial<ModelOptions> & { timeoutMs?: number } = {},
) {
  const mock = await startMockModel(handler);
  onTestFinished(mock.close);
  const waits: number[] = [];
  const timing = { timeoutMs, retryWaitsMs: [10, 20], sleep: async (ms: number) => void waits.push(ms) };
  const model = createModel({
    baseUrl: mock.url,
    apiKey: KEY,
    model: 'tiny',
    contextTokens: 4096,
    timing,
    ...options,
  });
  return { model, mock, waits };
}

export async function collect(stream: AsyncIterable<string>) {
  let text = '';
  for await (const soFar of stream) text = soFar;
  return text;
}

/** The two ways to ask, which must behave alike. */
export const ASKING: [string, (model: Model, call?: Partial<ModelCall>) => Promise<string>][] = [
  ['a whole reply', (model, call) => model.complete({ ...CALL, ...call })],
  ['a stream', (model, call) => collect(model.stream({ ...CALL, ...call }))],
];
