import type { Reread } from '../../../contract/transfer.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { grantScope, type PageScope } from '../../platform/scope.ts';
import { DAY } from '../../platform/time.ts';
import { sha256 } from '../../platform/tokens.ts';
import { prepareCard, storeCard } from '../knowledge/save-cards.service.ts';
import { changePage } from '../pages/pages.service.ts';
import { fetchSource, readDocument, wordsOf } from './readers.ts';
import {
  deletePurgedSources,
  type SourceRow,
  selectDueCardIds,
  selectDuePageIds,
  upsertSource,
} from './sources.queries.ts';
import { getSourcedCard, type SourcedCard } from './sources.service.ts';

const WEEK = 7 * DAY;
/** A page that shrinks to less than this share is more often a maintenance or sign-in notice than a rewrite. */
const SUSPICIOUS_SHARE = 0.4;

/** Without `run` the owner asked for it, and is shown any difference, also one that they have turned down before. */
export async function refreshCard(deps: Deps, scope: PageScope, id: string, run?: JobRun): Promise<Reread> {
  const before = await getSourcedCard(deps, scope, id);

  /** Reads the card again under the page's lock: the owner may have saved it while its page was being fetched. */
  function record(change: (deps: Deps, latest: SourcedCard) => Promise<Partial<SourceRow>>): Promise<void> {
    const work = (deps: Deps): Promise<void> =>
      changePage(deps, scope, async (deps) => {
        const latest = await getSourcedCard(deps, scope, id);
        if (latest.source.url !== before.source.url) return;
        await upsertSource(deps.db, scope, {
          ...latest.source,
          ...(await change(deps, latest)),
          tried_at: Date.now(),
        });
      });
    return run ? run.write(work) : work(deps);
  }

  try {
    const { html } = await readDocument(await fetchSource(deps, before.source.url, { signal: run?.signal }));
    const [pageWords, cardWords] = await Promise.all([wordsOf(html), wordsOf(before.card.detail)]);
    const read = { read_at: Date.now(), error: null, page_hash: sha256(pageWords) };
    let outcome: Reread['outcome'] = 'unchanged';

    if (pageWords === cardWords) {
      // A card that was saved from the form is first seen to match its page here.
      await record(async (_, { source }) => ({
        ...read,
        pending: null,
        card_hash: source.card_hash ?? before.card.hash,
      }));
    } else if (run && read.page_hash === before.source.page_hash) {
      await record(async () => read);
    } else {
      const prepared = await prepareCard(deps, scope, { id, detail: html });
      await record(async (deps, { card, source }) => {
        const isSafe =
          card.hash === source.card_hash && pageWords.length >= cardWords.length * SUSPICIOUS_SHARE;
        outcome = isSafe ? 'updated' : 'pending';
        if (!isSafe) return { ...read, pending: prepared.detail };
        const { hash } = await storeCard(deps, scope, prepared);
        return { ...read, card_hash: hash, pending: null, earlier: card.detail };
      });
    }
    return { outcome };
  } catch (error) {
    // Unnoted, the weekly reading would try again every hour, and the owner would never learn of it.
    if (error instanceof AppError) await record(async () => ({ error: error.message }));
    throw error;
  }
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
