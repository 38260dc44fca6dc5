import OpenAI from 'openai';
import { getGlobalDispatcher, fetch as undiciFetch } from 'undici';
import { tidyResponse } from './response.ts';
import type { ModelOptions } from './types.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Time-outs and retries are left to the caller: the SDK's time-out stops counting once headers arrive. */
export function createClient({ baseUrl, apiKey }: ModelOptions, mostBytes: number): OpenAI {
  // Node's own fetch gives up after five minutes, which a model on a CPU can need.
  const dispatcher = getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
  // These replace the SDK's headers, since no option stops it from adding OPENAI_CUSTOM_HEADERS.
  const headers: Record<string, string> = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'Askwell',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  return new OpenAI({
    baseURL: baseUrl,
    // Any option left undefined is read from the environment.
    apiKey: 'unused',
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: 'off',
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    fetch: async (url, init) => {
      const request = {
        method: init?.method,
        body: init?.body && String(init.body),
        signal: init?.signal,
        headers,
        dispatcher,
      };
      return tidyResponse((await undiciFetch(String(url), request)) as unknown as Response, mostBytes);
    },
  });
}
