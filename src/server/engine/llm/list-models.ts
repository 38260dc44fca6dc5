import { LIMITS } from '../../../contract/limits.ts';
import { createClient } from './client.ts';
import { explainFailure, notAModel, timedOut, unwrapped } from './failures.ts';
import type { ModelOptions } from './types.ts';

const TIMEOUT_MS = 20_000;
const MOST_MODELS = 1000;
/** Endpoints list these among the others, and none of them writes text. */
const NOT_FOR_TEXT = /embed|whisper|\btts\b|dall-e|moderation|rerank|transcribe/i;

/** The names of the models that an endpoint offers, in alphabetical order. */
export async function listModels(options: ModelOptions): Promise<string[]> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const client = createClient(options, LIMITS.fetchBytes);
    const reply = await client.get<{ data?: unknown } | undefined>('/models', { signal });
    if (!Array.isArray(reply?.data)) throw notAModel(options);
    const names = reply.data.flatMap((model) => (typeof model?.id === 'string' ? [model.id] : []));
    return [...new Set<string>(names)]
      .filter((name) => !NOT_FOR_TEXT.test(name))
      .sort()
      .slice(0, MOST_MODELS);
  } catch (error) {
    throw signal.aborted ? timedOut(TIMEOUT_MS) : explainFailure(unwrapped(error), options);
  }
}
