import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_WRITER } from '../../engine/drafting/own-words/index.ts';
import { createLlmWriter } from '../../engine/drafting/with-model/index.ts';
import type { Writer } from '../../engine/drafting/writer.ts';
import { createModel } from '../../engine/llm/model.ts';
import type { Model } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { SECOND } from '../../platform/time/durations.ts';
import { repeat } from '../../platform/time/repeat.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type Connection, modelOptions, readConnection } from './connection.ts';
import { KEY_UNREADABLE, protectSavedKey } from './saved-connection.ts';

/** A model can be connected or removed at any time, so read `current` and `model` at each use. */
export interface Writers {
  builtIn: Writer;
  /** The language model where one is connected, otherwise the built-in writer. */
  current: Writer;
  /** The connected language model. Its calls count against the daily cap. */
  model: Model | undefined;
  connection: Connection | undefined;
  /** Takes up a changed connection at once. Other replicas do so within a second. */
  refresh(): Promise<void>;
  stop(): Promise<void>;
}

export async function createWriters(deps: Deps): Promise<Writers> {
  const builtIn = BUILT_IN_WRITER;
  const inUse: Pick<Writers, 'current' | 'model' | 'connection'> = {
    current: builtIn,
    model: undefined,
    connection: undefined,
  };

  async function follow(): Promise<void> {
    const connection = await readConnection(deps);
    // A model remembers which fields its endpoint refuses, so it is kept while nothing changes.
    if (isDeepStrictEqual(connection, inUse.connection)) return;
    if (connection?.isKeyUnreadable) deps.log.error(KEY_UNREADABLE);
    inUse.connection = connection;
    inUse.model = connection && createModel(modelOptions(deps, connection));
    inUse.current = inUse.model ? createLlmWriter(inUse.model) : builtIn;
  }

  await protectSavedKey(deps).catch((err: unknown) =>
    deps.log.warn({ err }, "the language model's key may still be stored in clear"),
  );
  await follow();
  const { runSoon, stop } = repeat(deps.log, 'reading the model connection', SECOND, follow);
  return Object.assign(inUse, { builtIn, refresh: runSoon, stop });
}

/** Lets a writer's failure reach the owner in its own words, instead of as an unexpected error. */
export async function explainedToOwner<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof WriterError ? new AppError('model_failed', error.message) : error;
  }
}
