import type { Reread } from '../../../contract/transfer.ts';
import { type Deps, inTransaction } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { grantScope, type PageScope } from '../../platform/scope.ts';
import { DAY } from '../../platform/time.ts';
import { sha256 } from '../../platform/tokens.ts';
import { prepareCards } from '../knowledge/save-cards.service.ts';
import { changePage } from '../pages/pages.service.ts';
import { fetchSource, readDocument, wordsOf } from './readers.ts';
import { deletePurgedSources, selectDueCardIds, selectDuePageIds, upsertSource } from './sources.queries.ts';
import { getSourcedCard, storeCard, updateSource } from './sources.service.ts';

const WEEK = 7 * DAY;
/** A page that shrinks to less than this share is more often a maintenance or sign-in notice than a rewrite. */
const SUSPICIOUS_SHARE = 0.4;

/** Without `run` the owner asked for it, and is shown any difference, also one that they have turned down before. */
export async function refreshCard(deps: Deps, scope: PageScope, id: string, run?: JobRun): Promise<Reread> {
  const write =
    run?.write ?? (<T>(work: (deps: Deps) => Promise<T>): Promise<T> => inTransaction(deps, work));
  const before = await getSourcedCard(deps, scope, id);
  const { html } = await fetchSource(deps, before.source.url, { signal: run?.signal })
    .then(readDocument)
    .catch(async (error: unknown) => {
      if (error instanceof AppError) {
        await write((deps) => updateSource(deps, scope, id, { tried_at: Date.now(), error: error.message }));
      }
      throw error;
    });
  const prepared = await prepareCards(deps, scope, [{ id, detail: html }]);
  const [pageWords, cardWords] = await Promise.all([wordsOf(html), wordsOf(before.card.detail)]);
  const read = { tried_at: Date.now(), read_at: Date.now(), error: null, page_hash: sha256(pageWords) };

  if (pageWords === cardWords || (run && read.page_hash === before.source.page_hash)) {
    // A card that was saved from the form is first seen to match its page here.
    const matched = pageWords === cardWords && {
      pending: null,
      card_hash: before.source.card_hash ?? before.card.hash,
    };
    await write((deps) => updateSource(deps, scope, id, { ...read, ...matched }));
    return { outcome: 'unchanged' };
  }

  return write((deps) =>
    changePage(deps, scope, async (deps): Promise<Reread> => {
      // Read again under the page's lock: the owner may have saved the card while the page was being fetched.
      const { card, source } = await getSourcedCard(deps, scope, id);
      if (source.url !== before.source.url) return { outcome: 'unchanged' };
      if (card.hash !== source.card_hash || pageWords.length < cardWords.length * SUSPICIOUS_SHARE) {
        await upsertSource(deps.db, scope, { ...source, ...read, pending: prepared[0]?.detail ?? null });
        return { outcome: 'pending' };
      }
      const { hash } = await storeCard(deps, scope, prepared);
      await upsertSource(deps.db, scope, {
        ...source,
        ...read,
        card_hash: hash,
        pending: null,
        earlier: card.detail,
      });
      return { outcome: 'updated' };
    }),
  );
}

export async function refreshDueCards(deps: Deps, run: JobRun<'refresh-cards'>): Promise<void> {
  const ids = await selectDueCardIds(deps.db, run.scope, Date.now() - WEEK);
  for (const [index, id] of ids.entries()) {
    await run.progress(index, ids.length);
    // One page's failure is noted on its card and must not keep the others from being read.
    await refreshCard(deps, run.scope, id, run).catch((error: unknown) => {
      if (!(error instanceof AppError)) throw error;
    });
  }
}

export async function queueWeeklyReadings(deps: Deps): Promise<void> {
  await deletePurgedSources(deps.db);
  for (const pageId of await selectDuePageIds(deps.db, Date.now() - WEEK)) {
    await queueJob(deps, grantScope(pageId, null), 'refresh-cards', {});
  }
}
