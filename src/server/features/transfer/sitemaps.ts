import type { Deps } from '../../platform/wiring/deps.ts';
import { readSitemap } from './readers.ts';

const MAX_SITEMAPS = 6;
const BULK_SITEMAP = /product|post|blog|tag|categor|collection/i;

/** Yields up to `most` pages of each sitemap in turn, and follows indexes. One that cannot be had is passed over. */
export async function* listSitemapPages(
  deps: Deps,
  addresses: string[],
  { most, signal }: { most: number; signal: AbortSignal },
): AsyncGenerator<string[]> {
  const waiting = [...new Set(addresses)];
  for (let count = 0; count < MAX_SITEMAPS; count++) {
    // A shop's index lists its thousands of products before its few pages.
    waiting.sort((a, b) => Number(BULK_SITEMAP.test(a)) - Number(BULK_SITEMAP.test(b)));
    const url = waiting.shift();
    if (!url) return;
    const fetched = await deps.fetch(url, { signal, seconds: 10 }).catch(() => undefined);
    if (!fetched) continue;
    const { pages, sitemaps } = await readSitemap(fetched.bytes, most);
    waiting.push(...sitemaps);
    yield pages;
  }
}
