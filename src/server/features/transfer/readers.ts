import { unescape as unescapePath } from 'node:querystring';
import type { Source } from '../../engine/reading/source.ts';
import type { FetchOptions } from '../../platform/fetch/guarded-fetch.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { workerModule } from '../../platform/workers/pool.ts';
import type * as Tasks from './reading-tasks.ts';

// Other people's files can be slow or huge, so all parsing happens in worker threads, and only they load the parsers.
const task = workerModule<typeof Tasks>(import.meta.url.replace(/readers(?=\.\w+$)/, 'reading-tasks'));

export const readDocument = task('readDocument');
export const gistOf = task('gistOf');
export const readDetails = task('readDetails');
export const writeDetailsCard = task('writeDetailsCard');
export const readNewFaqs = task('readNewFaqs');
export const writeFaqs = task('writeFaqs');
export const readBrand = task('readBrand');
export const readStyleColor = task('readStyleColor');
export const readLinks = task('readLinks');
export const readServedPage = task('readServedPage');
export const readSitemap = task('readSitemap');

export function nameInAddress(address: string): string {
  const { pathname } = new URL(address);
  return unescapePath(pathname.split('/').findLast(Boolean) ?? '');
}

export async function fetchSource(
  deps: Deps,
  address: string,
  options?: FetchOptions,
): Promise<Source & { url: string }> {
  const fetched = await deps.fetch(address, options);
  return { ...fetched, name: nameInAddress(fetched.url) };
}
