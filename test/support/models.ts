import { setTimeout } from 'node:timers/promises';
import { parseConfig } from '../../src/server/config.ts';
import { PINNED } from '../../src/server/engine/models/pinned.ts';
import { fetchModel } from '../../src/server/features/search/model-download.ts';
import { type Client, ok } from './client.ts';
import { skipping } from './outside-parts.ts';

const { MODEL_CACHE_DIR, XDG_CACHE_HOME, HF_ENDPOINT } = process.env;

/** A real model, downloaded once into the usual cache. Undefined, after a line that says so, if it can't be had. */
export async function findModel(suite: string, name: string) {
  try {
    return await fetchModel(parseConfig({ MODEL_CACHE_DIR, XDG_CACHE_HOME, HF_ENDPOINT }), name);
  } catch (error) {
    skipping(suite, `It needs the model ${name}, but ${(error as Error).message}.`);
    return undefined;
  }
}

/** The folder of the default embedding model, to be given as EMBEDDING_MODEL. */
export async function findEmbeddingModel(suite: string) {
  return (await findModel(suite, PINNED.embedder.name))?.folder;
}

/** The settings that turn on all models. */
export async function findAllModels(suite: string) {
  for (const { name } of Object.values(PINNED)) if (!(await findModel(suite, name))) return undefined;
  return { EMBEDDING_MODEL: PINNED.embedder.name, ANSWER_MODELS: 'on', MODEL_CACHE_DIR, XDG_CACHE_HOME };
}

/** Waits until all of the owner's page is searchable by meaning, and no model is loading. */
export async function untilSemantic(owner: Client) {
  for (;;) {
    const { search, answering, pending, searchError, answeringError } = await ok(owner.get('/api/ai/status'));
    if (searchError || answeringError) throw new Error(searchError ?? answeringError);
    if (search === 'semantic' && answering !== 'loading' && pending === 0) return;
    await setTimeout(100);
  }
}
