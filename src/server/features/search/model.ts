import type { SearchStatus } from '../../../contract/search.ts';
import type { Config } from '../../config.ts';
import type { RankingThread } from '../../engine/ranking/thread.ts';
import type { Deps } from '../../platform/deps.ts';
import { errorMessage } from '../../platform/errors.ts';
import { repeat } from '../../platform/repeat.ts';
import { MINUTE } from '../../platform/time.ts';
import { fetchModel } from './model-download.ts';

export const DEFAULT_MODEL = 'ibm-granite/granite-embedding-97m-multilingual-r2';
const RETRY_MS = 15 * MINUTE;

export interface Model {
  status(): Omit<SearchStatus, 'pending'>;
  /** The name under which its vectors are stored. Undefined until it is ready. */
  key(): string | undefined;
  stop(): Promise<void>;
}

/** Undefined where search by meaning is turned off. */
export function modelName({ embeddingModel = DEFAULT_MODEL }: Config): string | undefined {
  return embeddingModel.toLowerCase() === 'off' ? undefined : embeddingModel;
}

/** Gets the embedding model into the ranking thread, trying again now and then for as long as it fails. */
export function loadModel({ config, log }: Deps, thread: RankingThread, onReady: () => void): Model {
  const name = modelName(config);
  const stopping = new AbortController();
  let status: ReturnType<Model['status']> = {
    search: name ? 'loading' : 'keyword',
    downloaded: null,
    searchError: null,
  };
  let key: string | undefined;

  function onProgress(share: number): void {
    const tenths = Math.floor(share * 10);
    if (status.downloaded === null || tenths > Math.floor(status.downloaded * 10)) {
      log.info(`Downloading the embedding model ${name}: ${tenths * 10}%`);
    }
    status = { search: 'loading', downloaded: share, searchError: null };
  }

  const attempts = repeat(log, 'loading the embedding model', RETRY_MS, async () => {
    if (!name || key) return;
    try {
      const folder = await fetchModel(config, name, { onProgress, signal: stopping.signal });
      status = { ...status, downloaded: null };
      const { runtime, fingerprint } = await thread.call('loadModel', folder);
      key = `${name}@${fingerprint}`;
      status = { search: 'semantic', downloaded: null, searchError: null };
      log.info(`Searching by meaning with ${name}, on the ${runtime} runtime`);
      onReady();
    } catch (error) {
      if (stopping.signal.aborted) return;
      const searchError = `The embedding model ${name} cannot be used: ${errorMessage(error).replace(/\.$/, '')}.`;
      if (status.searchError !== searchError) log.warn(`${searchError} Searching by words meanwhile.`);
      status = { search: 'keyword', downloaded: null, searchError };
    }
  });

  return {
    status: () => status,
    key: () => key,
    stop() {
      stopping.abort();
      return attempts.stop();
    },
  };
}
