import type { WebsiteRead } from '../../../contract/transfer.ts';
import type { PageDetails } from '../../engine/reading/business/details.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit } from '../../platform/database/schema.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listCardHeads } from '../knowledge/cards.service.ts';
import { prepareCard, storeCard } from '../knowledge/save-cards.service.ts';
import { gatherDetails } from './gather-details.ts';
import { fetchSource, gistOf, readDetails, readDocument, writeDetailsCard } from './readers.ts';
import { hashOf, type Reading, refreshCard } from './refresh.service.ts';
import { selectGathered, upsertSource } from './sources.queries.ts';
import { setWeekly, unreadSource } from './sources.service.ts';
import { isOnWebsite, pageKey } from './website-pages.ts';

type Run = JobRun<'read-website'>;
type Read = () => Promise<Reading & { title: string }>;

/** The ids of the cards that hold a page's text, by `pageKey`. */
export async function listCardsByPage(deps: Deps, scope: SiteScope): Promise<Map<string, string>> {
  const gathered = new Set((await selectGathered(deps.db, scope)).map(({ id }) => id));
  const cards = await listCardHeads(deps, scope);
  return new Map(cards.flatMap(({ id, url }) => (url && !gathered.has(id) ? [[pageKey(url), id]] : [])));
}

async function makeCard(deps: Deps, run: Run, url: string, read: Read): Promise<string> {
  const { title, html, urls, leftOut } = await read();
  const prepared = await prepareCard(deps, run.scope, { title, detail: html, url, leftOut });
  const pageHash = hashOf(await gistOf(prepared.detail ?? ''));
  return run.write(async (deps) => {
    const { id, hash } = await storeCard(deps, run.scope, prepared);
    await upsertSource(deps.db, run.scope, {
      ...unreadSource(id, url),
      tried_at: Date.now(),
      read_at: Date.now(),
      card_hash: hash,
      page_hash: pageHash,
      weekly: bit(run.payload.weekly),
      gathered_from: urls ? JSON.stringify(urls) : null,
    });
    return id;
  });
}

/** Makes a card of each page and one of the business's details, or brings those that exist up to date. */
export async function readWebsite(deps: Deps, run: Run): Promise<WebsiteRead> {
  const { scope, payload, signal } = run;
  const urls = [...new Map(payload.urls.map((url) => [pageKey(url), url])).values()];
  const cards = await listCardsByPage(deps, scope);
  const seen = new Map<string, string>();
  const details: PageDetails[] = [];
  const result: WebsiteRead = {
    cardIds: [],
    skipped: [],
    updatedIds: [],
    pendingIds: [],
    detailsCardId: null,
  };

  /** A card that exists stays among the results when its page fails. Gives the id of the card, if there is one. */
  async function keep(url: string, known: string | undefined, read: Read): Promise<string | undefined> {
    let id = known;
    try {
      if (known) {
        if (payload.weekly) await setWeekly(deps, scope, known, true);
        const { outcome } = await refreshCard(deps, scope, known, run, read);
        if (outcome !== 'unchanged') result[`${outcome}Ids`].push(known);
      } else id = await makeCard(deps, run, url, read);
    } catch (error) {
      if (!(error instanceof AppError) || signal.aborted) throw error;
      result.skipped.push({ url, reason: error.message });
    }
    if (id) result.cardIds.push(id);
    return id;
  }

  async function readPage(url: string): ReturnType<Read> {
    const source = await fetchSource(deps, url, { signal });
    const document = await readDocument(source);
    const found = await readDetails(source);
    if (found) details.push(found);
    const hash = hashOf(await gistOf(document.html));
    const twin = seen.get(hash);
    if (twin && !cards.has(pageKey(url))) throw new AppError('conflict', `It has the same text as ${twin}.`);
    seen.set(hash, url);
    return document;
  }

  async function keepDetails(website: string): Promise<string | undefined> {
    const own = details.filter(({ url }) => isOnWebsite(url, website) || url === website);
    const known = (await selectGathered(deps.db, scope)).find(
      ({ url }) => isOnWebsite(url, website) || isOnWebsite(website, url),
    );
    if (known) return keep(known.url, known.id, () => gatherDetails(deps, known.urls, signal, own));
    const card = await writeDetailsCard(own);
    return card && keep(new URL('/', website).href, undefined, async () => card);
  }

  for (const [index, url] of urls.entries()) {
    await run.progress(index, urls.length, result);
    await keep(url, cards.get(pageKey(url)), () => readPage(url));
  }
  const website = details[0]?.url;
  result.detailsCardId = (website && (await keepDetails(website))) ?? null;
  await run.progress(urls.length, urls.length, result);
  return result;
}
