import { offeredLanguages } from '../../../contract/languages.ts';
import type { IndexState } from '../../engine/thread/ranker.ts';
import type { RankingThread } from '../../engine/thread/thread.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { ifPossible } from '../../platform/database/if-possible.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { outsideErrand } from '../../platform/workers/errand.ts';
import type { Site } from '../sites/sites.service.ts';
import { changedCards, changedFaqs } from './changes.ts';
import { deleteVectors, selectVectors, upsertVectors } from './vectors.queries.ts';

/** So few new texts are embedded before a question is answered: an owner tries an FAQ right after writing it. */
export const FEW_PENDING = 20;

/** A site's index in the ranking thread, as the main thread knows it. */
export interface OpenIndex extends IndexState {
  id: number;
  scope: SiteScope;
  version: number;
  /** The embedding model whose vectors it holds. */
  model: string | undefined;
  /** The codes of the languages whose translations it holds. */
  languages: string;
  cardStamps: Map<string, string | undefined>;
  catchingUp: Promise<void>;
  embedding: Promise<void> | undefined;
  users: number;
}

/** Keeps the indexes of the sites used last, and brings each up to date by the rows that changed. */
export interface Indexes {
  use<T>(site: Site, work: (index: OpenIndex) => Promise<T>): Promise<T>;
  /** Embeds and stores a batch of the pending texts of an index that is in use and has a model. */
  embedSome(index: OpenIndex): Promise<void>;
}

export interface IndexOptions {
  /** The name under which vectors are stored. Undefined while no model is ready. */
  model(): string | undefined;
  onPending(siteId: string): void;
  /** False where no model will ever come, so that no text is kept for it. */
  withMeanings: boolean;
  /** For all indexes but the largest two. */
  maxBytes: number;
}

export function createIndexes(deps: Deps, thread: RankingThread, options: IndexOptions): Indexes {
  // In the order of their last use.
  const held = new Map<string, OpenIndex>();
  let heldBytes = 0;
  let nextId = 0;

  function record(index: OpenIndex, { bytes, pending }: IndexState): void {
    heldBytes += bytes - index.bytes;
    Object.assign(index, { bytes, pending });
  }

  const isBehind = (index: OpenIndex, site: Site): boolean =>
    index.version < site.version || index.model !== options.model();

  async function catchUp(index: OpenIndex, site: Site): Promise<void> {
    if (!isBehind(index, site)) return;
    const model = options.model();
    if (index.model !== model) Object.assign(index, { version: -1, cardStamps: new Map() });
    const languages = offeredLanguages(site.settings).join();
    if (index.languages !== languages) index.version = -1;
    const { scope, version, cardStamps } = index;
    for (const batches of [changedFaqs(deps, site, version), changedCards(deps, scope, cardStamps)]) {
      for await (const changes of batches) {
        const items = changes.map(({ item }) => item);
        const stored = model ? await selectVectors(deps.db, scope, model, items) : [];
        const state = await thread.call('update', index.id, changes, stored, options.withMeanings);
        record(index, state);
        for await (const keys of inBatches(state.unused))
          await ifPossible(deps, deleteVectors(deps.db, scope, keys));
      }
    }
    Object.assign(index, { version: site.version, model, languages });
  }

  async function embedSome(index: OpenIndex): Promise<void> {
    const owner = index.pending > FEW_PENDING ? index.scope.siteId : undefined;
    const { vectors, ...state } = await thread.call('embedPending', index.id, owner);
    record(index, state);
    if (vectors.length > 0)
      await ifPossible(deps, upsertVectors(deps.db, index.scope, index.model as string, vectors));
  }

  /** The newest and the largest stay: they would take long to build again, only to push out all others. */
  function evict(): void {
    const largest = [...held.values()].sort((a, b) => b.bytes - a.bytes).slice(0, 2);
    const allowed = largest.reduce((sum, { bytes }) => sum + bytes, options.maxBytes);
    for (const [siteId, index] of [...held].slice(0, -1)) {
      if (heldBytes <= allowed) return;
      if (index.users > 0 || largest.includes(index)) continue;
      held.delete(siteId);
      heldBytes -= index.bytes;
      // A thread that has ended holds nothing.
      thread.call('drop', index.id).catch(() => {});
    }
  }

  function open(scope: SiteScope): OpenIndex {
    const index = held.get(scope.siteId) ?? {
      id: nextId++,
      scope,
      bytes: 0,
      pending: 0,
      version: -1,
      model: undefined,
      languages: '',
      cardStamps: new Map(),
      catchingUp: Promise.resolve(),
      embedding: undefined,
      users: 0,
    };
    held.delete(scope.siteId);
    held.set(scope.siteId, index);
    return index;
  }

  return {
    async use(site, work) {
      const index = open(site.scope);
      index.users++;
      try {
        if (isBehind(index, site)) {
          index.catchingUp = outsideErrand(() =>
            index.catchingUp.catch(() => {}).then(() => catchUp(index, site)),
          );
          await index.catchingUp;
        }
        return await work(index);
      } finally {
        index.users--;
        if (index.pending > 0) options.onPending(site.scope.siteId);
        if (heldBytes > options.maxBytes) evict();
      }
    },
    embedSome(index) {
      index.embedding ??= embedSome(index).finally(() => {
        index.embedding = undefined;
      });
      return index.embedding;
    },
  };
}
