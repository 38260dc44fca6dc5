import { type RankingThread, startRankingThread } from '../../engine/thread/thread.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import { repeat } from '../../platform/time/repeat.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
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

export function startEngine(deps: Deps, sites: SiteDirectory, onCrash: () => void): Engine {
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

  // A site with more to embed goes to the back, so a large import doesn't hold up another site's edit.
  const queue = new Set<string>();
  let stopped = false;
  const embedding = repeat(deps.log, 'embedding', MINUTE, async () => {
    for (const siteId of queue) {
      if (stopped || !models.key()) return;
      queue.delete(siteId);
      const site = await sites.find(siteId);
      if (site) await indexes.use(site, async (index) => index.pending > 0 && indexes.embedSome(index));
    }
  });

  function enqueue(siteId: string): void {
    if (!withMeanings || queue.has(siteId)) return;
    queue.add(siteId);
    void embedding.runSoon();
  }
  deps.signals.on('siteChanged', enqueue);

  async function stop(): Promise<void> {
    stopped = true;
    deps.signals.off('siteChanged', enqueue);
    await Promise.all([embedding.stop(), models.stop()]);
    await thread.stop();
  }

  return { thread, indexes, models, stop };
}
