import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { startAskwell } from './askwell.ts';
import { type Owner, ok } from './client.ts';
import { type MockHandler, type MockRequest, startMockModel } from './mock-model.ts';

export const API_KEY = 'sk-test-0123456789abcdef';

export const promptOf = (request: MockRequest) => request.messages.map(({ content }) => content).join('\n');
export const isSummary = (request: MockRequest) => promptOf(request).startsWith('You summarise');

/** A mock model that closes with the current test. */
export async function mockModel(handler: MockHandler) {
  const mock = await startMockModel(handler);
  onTestFinished(mock.close);
  return mock;
}

export async function summariesDone(owner: Owner) {
  while ((await ok(owner.get('/api/knowledge'))).some((card) => card.summarizing)) await setTimeout(25);
}

/**
 * An Askwell with a mock model and one owner. Saving a card asks for a summary, which is answered here:
 * `handler` and `requests` see only the other calls.
 */
export async function startWithModel(handler: MockHandler, env: Record<string, string> = {}) {
  const requests: MockRequest[] = [];
  const mock = await mockModel((request) =>
    isSummary(request) ? '- A summary' : handler(request, requests.push(request) - 1),
  );
  const askwell = await startAskwell({
    LLM_BASE_URL: mock.url,
    LLM_MODEL: 'tiny',
    // Failures of the model are logged, and tests provoke them.
    LOG_LEVEL: 'silent',
    LLM_API_KEY: API_KEY,
    ...env,
  });
  return { askwell, mock, requests, owner: await askwell.owner() };
}
