import type { IndexState } from '../../engine/ranking/ranker.ts';
import type { RankingThread } from '../../engine/ranking/thread.ts';
import { inBatches } from '../../platform/batches.ts';
import type { Deps } from '../../platform/deps.ts';
import type { Page } from '../pages/pages.service.ts';
import { changedCards, changedFaqs } from './changes.ts';
import { deleteVectors, selectVectors } from './vectors.queries.ts';

/** A page's index in the ranking thread, as the main thread knows it. */
export interface OpenIndex extends IndexState {
  id: number;
}

/** Keeps the indexes of the pages used last, and brings each up to date by the rows that changed. */
export interface Indexes {
  use<T>(page: Page, work: (index: OpenIndex) => Promise<T>): Promise<T>;
}

interface HeldIndex extends OpenIndex {
  version: number;
  cardStamps: Map<string, string | undefined>;
  lastCatchUp: Promise<void>;
  users: number;
}

const MAX_BYTES = 150 * 1024 * 1024;
let nextId = 0;

/** `model` names the embedding model whose stored vectors the indexes take. */
export function createIndexes(
  deps: Deps,
  thread: RankingThread,
  model?: string,
  maxBytes = MAX_BYTES,
): Indexes {
  // In the order of their last use.
  const held = new Map<string, HeldIndex>();
  let heldBytes = 0;

  async function catchUp(index: HeldIndex, { scope, version }: Page): Promise<void> {
    if (index.version >= version) return;
    for (const batches of [
      changedFaqs(deps, scope, index.version),
      changedCards(deps, scope, index.cardStamps),
    ]) {
      for await (const changes of batches) {
        const items = changes.map(({ item }) => item);
        const stored = model ? await selectVectors(deps.db, scope, model, items) : [];
        const { bytes, pending, unused } = await thread.call('update', index.id, changes, stored);
        heldBytes += bytes - index.bytes;
        Object.assign(index, { bytes, pending });
        for await (const keys of inBatches(unused)) await deleteVectors(deps.db, scope, keys);
      }
    }
    index.version = version;
  }

  /** The newest stays, even if it is too large alone: it would only be built again for the next question. */
  function evict(): void {
    for (const [pageId, index] of [...held].slice(0, -1)) {
      if (heldBytes <= maxBytes) return;
      if (index.users > 0) continue;
      held.delete(pageId);
      heldBytes -= index.bytes;
      thread.call('drop', index.id).catch(() => {});
    }
  }

  return {
    async use(page, work) {
      const { pageId } = page.scope;
      const index = held.get(pageId) ?? {
        id: nextId++,
        bytes: 0,
        pending: 0,
        version: -1,
        cardStamps: new Map(),
        lastCatchUp: Promise.resolve(),
        users: 0,
      };
      held.delete(pageId);
      held.set(pageId, index);
      index.users++;
      try {
        if (index.version < page.version) {
          index.lastCatchUp = index.lastCatchUp.catch(() => {}).then(() => catchUp(index, page));
          await index.lastCatchUp;
        }
        return await work(index);
      } finally {
        index.users--;
        if (heldBytes > maxBytes) evict();
      }
    },
  };
}
