import type { SiteRead } from '../../../contract/transfer.ts';
import { bit } from '../../platform/database/schema.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { PageScope } from '../../platform/scope.ts';
import { sha256 } from '../../platform/tokens.ts';
import { listCardHeads } from '../knowledge/cards.service.ts';
import { prepareCard, storeCard } from '../knowledge/save-cards.service.ts';
import { fetchSource, readDocument, wordsOf } from './readers.ts';
import { pageKey } from './site-pages.ts';
import { upsertSource } from './sources.queries.ts';
import { unreadSource } from './sources.service.ts';

/** The ids of the cards that have a web address, by `pageKey`. */
export async function listCardsByPage(deps: Deps, scope: PageScope): Promise<Map<string, string>> {
  const cards = await listCardHeads(deps, scope);
  return new Map(cards.flatMap(({ id, url }) => (url ? [[pageKey(url), id]] : [])));
}

/** Makes a card of each page. A page that has one keeps it as it is, which also lets the job resume. */
export async function readWebsite(deps: Deps, run: JobRun<'read-website'>): Promise<SiteRead> {
  const { scope, payload, signal } = run;
  const urls = [...new Map(payload.urls.map((url) => [pageKey(url), url])).values()];
  const cards = await listCardsByPage(deps, scope);
  const seen = new Map<string, string>();
  const result: SiteRead = { cardIds: [], skipped: [], updatedIds: [], pendingIds: [], detailsCardId: null };

  async function makeCard(url: string): Promise<string> {
    const { title, html } = await readDocument(await fetchSource(deps, url, { signal }));
    const pageHash = sha256(await wordsOf(html));
    const twin = seen.get(pageHash);
    if (twin) throw new AppError('conflict', `It has the same text as ${twin}.`);
    seen.set(pageHash, url);
    const prepared = await prepareCard(deps, scope, { title, detail: html, url });
    return run.write(async (deps) => {
      const { id, hash } = await storeCard(deps, scope, prepared);
      const read = { tried_at: Date.now(), read_at: Date.now(), card_hash: hash, page_hash: pageHash };
      await upsertSource(deps.db, scope, { ...unreadSource(id, url), ...read, weekly: bit(payload.weekly) });
      return id;
    });
  }

  for (const [index, url] of urls.entries()) {
    await run.progress(index, urls.length, result);
    try {
      result.cardIds.push(cards.get(pageKey(url)) ?? (await makeCard(url)));
    } catch (error) {
      if (!(error instanceof AppError) || signal.aborted) throw error;
      result.skipped.push({ url, reason: error.message });
    }
  }
  await run.progress(urls.length, urls.length, result);
  return result;
}
