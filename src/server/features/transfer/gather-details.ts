import type { PageDetails } from '../../engine/reading/business/details.ts';
import type { DetailsCard } from '../../engine/reading/business/details-card.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { StatusError } from '../../platform/fetch/guarded-fetch.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { fetchSource, readDetails, readDocument, writeDetailsCard } from './readers.ts';
import { pageKey } from './website-pages.ts';

/** A page that is gone takes its details with it. Any other failure is thrown, or a bad moment would erase them. */
async function fetchDetails(deps: Deps, url: string, signal?: AbortSignal): Promise<PageDetails | undefined> {
  try {
    const source = await fetchSource(deps, url, { signal });
    // It refuses a page that is empty or needs JavaScript.
    await readDocument(source);
    return await readDetails(source);
  } catch (error) {
    if (error instanceof StatusError && error.isGone) return undefined;
    throw error;
  }
}

/** Writes the card again from the pages that gave its details, and from any others that have just been read. */
export async function gatherDetails(
  deps: Deps,
  urls: string[],
  signal?: AbortSignal,
  justRead: PageDetails[] = [],
): Promise<DetailsCard> {
  const pages: PageDetails[] = [];
  for (const url of urls) {
    const details =
      justRead.find((page) => pageKey(page.url) === pageKey(url)) ?? (await fetchDetails(deps, url, signal));
    if (details) pages.push(details);
  }
  const card = await writeDetailsCard([...pages, ...justRead]);
  if (!card)
    throw new AppError('unreadable', 'The website no longer gives these details. The card keeps them.');
  return card;
}
