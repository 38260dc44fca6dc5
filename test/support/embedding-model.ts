import { expect } from 'vitest';
import { parseConfig } from '../../src/server/config.ts';
import { DEFAULT_MODEL } from '../../src/server/features/search/model.ts';
import { fetchModel } from '../../src/server/features/search/model-download.ts';
import { type Client, ok } from './client.ts';
import { skipping } from './outside-parts.ts';

/**
 * The folder of a real embedding model, to be given as EMBEDDING_MODEL. It is downloaded once, into the usual
 * cache. Undefined, after a line that says so, if it can't be had.
 */
export async function findEmbeddingModel(suite: string, name = DEFAULT_MODEL) {
  const { MODEL_CACHE_DIR, XDG_CACHE_HOME, HF_ENDPOINT } = process.env;
  try {
    return await fetchModel(parseConfig({ MODEL_CACHE_DIR, XDG_CACHE_HOME, HF_ENDPOINT }), name);
  } catch (error) {
    skipping(suite, `It needs the model ${name}, but ${(error as Error).message}.`);
    return undefined;
  }
}

/** Waits until all of the owner's page is searchable by meaning. */
export function untilSemantic(owner: Client) {
  return expect
    .poll(() => ok(owner.get('/api/ai/status')), { timeout: 180_000, interval: 100 })
    .toMatchObject({ search: 'semantic', pending: 0 });
}
