import { type RankingThread, startRankingThread } from '../../engine/thread/thread.ts';
import type { Deps } from '../../platform/deps.ts';
import { repeat } from '../../platform/repeat.ts';
import { MINUTE } from '../../platform/time.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import { createIndexes, type Indexes } from './indexes.ts';
import { type LoadedModels, loadModels, modelNames } from './models.ts';

/** The ranking thread and all that lives and ends with it. */
export interface Engine {
  thread: RankingThread;
  indexes: Indexes;
  models: LoadedModels;
  stop(): Promise<void>;
}

/** Vectors make an index about three times as large. */
const INDEX_MEGABYTES = { words: 6, meanings: 48 };

export function startEngine(deps: Deps, pages: PageDirectory, onCrash: () => void): Engine {
  const thread = startRankingThread((err) => {
    deps.log.error({ err }, 'the ranking thread failed, and will start again');
    onCrash();
    void stop();
  });
  const models = loadModels(deps, thread, () => void embedding.runSoon());
  const withMeanings = modelNames(deps.config).embedder !== undefined;
  const indexes = createIndexes(deps, thread, {
    model: models.key,
    onPending: enqueue,
    withMeanings,
    maxBytes: INDEX_MEGABYTES[withMeanings ? 'meanings' : 'words'] * 1024 * 1024,
  });

  // A page with more to embed goes to the back, so a large import doesn't hold up another page's edit.
  const queue = new Set<string>();
  let stopped = false;
  const embedding = repeat(deps.log, 'embedding', MINUTE, async () => {
    for (const pageId of queue) {
      if (stopped || !models.key()) return;
      queue.delete(pageId);
      const page = await pages.find(pageId);
      if (page) await indexes.use(page, async (index) => index.pending > 0 && indexes.embedSome(index));
    }
  });

  function enqueue(pageId: string): void {
    if (!withMeanings || queue.has(pageId)) return;
    queue.add(pageId);
    void embedding.runSoon();
  }
  deps.signals.on('pageChanged', enqueue);

  async function stop(): Promise<void> {
    stopped = true;
    deps.signals.off('pageChanged', enqueue);
    await Promise.all([embedding.stop(), models.stop()]);
    await thread.stop();
  }

  return { thread, indexes, models, stop };
}
