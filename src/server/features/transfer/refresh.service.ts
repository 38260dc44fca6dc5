import type { Reread } from '../../../contract/transfer.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { DAY } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { prepareCard, storeCard } from '../knowledge/save-cards.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { gatherDetails } from './gather-details.ts';
import { fetchSource, gistOf, readDocument } from './readers.ts';
import {
  deletePurgedSources,
  type SourceRow,
  selectDueCardIds,
  selectDueSiteIds,
  upsertSource,
} from './sources.queries.ts';
import { getSourcedCard, type SourcedCard } from './sources.service.ts';

const WEEK = 7 * DAY;
/** A page that shrinks to less than this share is more often a maintenance or sign-in notice than a rewrite. */
const SUSPICIOUS_SHARE = 0.4;

/** What a card's source says today. */
export interface Reading {
  html: string;
  leftOut?: string[];
  /** For a business's details, the pages that gave them. */
  urls?: string[];
}

export function hashOf({ words, links }: { words: string; links: string }): string {
  return `${sha256(words)}:${sha256(links)}`;
}

async function readSource(
  deps: Deps,
  { url, gathered_from }: SourceRow,
  signal?: AbortSignal,
): Promise<Reading> {
  return gathered_from
    ? gatherDetails(deps, JSON.parse(gathered_from), signal)
    : readDocument(await fetchSource(deps, url, { signal }));
}

/**
 * Without `run` the owner asked for it, and is shown any difference, also one that they have turned down before.
 * `read` is for a caller that reads the source in its own way.
 */
export async function refreshCard(
  deps: Deps,
  scope: SiteScope,
  id: string,
  run?: Pick<JobRun, 'signal' | 'write'>,
  read = (source: SourceRow): Promise<Reading> => readSource(deps, source, run?.signal),
): Promise<Reread> {
  const before = await getSourcedCard(deps, scope, id);

  /** Reads the card again under the page's lock: the owner may have saved it while its page was being fetched. */
  function record(change: (deps: Deps, latest: SourcedCard) => Promise<Partial<SourceRow>>): Promise<void> {
    const work = (deps: Deps): Promise<void> =>
      changeSite(deps, scope, async (deps) => {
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
    const { html, urls, leftOut } = await read(before.source);
    const prepared = await prepareCard(deps, scope, { id, detail: html, leftOut });
    const [page, held] = await Promise.all([gistOf(prepared.detail ?? ''), gistOf(before.card.detail)]);
    const noted = {
      read_at: Date.now(),
      error: null,
      page_hash: hashOf(page),
      gathered_from: urls ? JSON.stringify(urls) : null,
    };
    // A hash of the words alone says nothing of the links, but a card that is as it was read still holds those.
    const showsOldLinks = before.card.hash === before.source.card_hash && page.words === held.words;
    const wasSeen = [noted.page_hash, !showsOldLinks && sha256(page.words)].includes(
      before.source.page_hash ?? '',
    );
    let outcome: Reread['outcome'] = 'unchanged';

    if (noted.page_hash === hashOf(held)) {
      // A card that was saved from the form is first seen to match its page here.
      await record(async (_, { source }) => ({
        ...noted,
        pending: null,
        card_hash: source.card_hash ?? before.card.hash,
      }));
    } else if (run && wasSeen) {
      await record(async () => noted);
      if (before.source.pending) outcome = 'pending';
    } else {
      await record(async (deps, { card, source }) => {
        const isSafe =
          card.hash === source.card_hash && page.words.length >= held.words.length * SUSPICIOUS_SHARE;
        outcome = isSafe ? 'updated' : 'pending';
        if (!isSafe) return { ...noted, pending: prepared.detail };
        const { hash } = await storeCard(deps, scope, prepared);
        return { ...noted, card_hash: hash, pending: null, earlier: card.detail };
      });
    }
    return { outcome };
  } catch (error) {
    // Unnoted, the weekly reading would try again every hour, and the owner would never learn of it.
    if (error instanceof AppError && !run?.signal.aborted)
      await record(async () => ({ error: error.message }));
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
  for (const siteId of await selectDueSiteIds(deps.db, Date.now() - WEEK)) {
    await queueJob(deps, grantScope(siteId, null), 'refresh-cards', {});
  }
}
