import { unescape as unescapePath } from 'node:querystring';
import type { Source } from '../../engine/reading/source.ts';
import type { Deps } from '../../platform/deps.ts';
import type { FetchOptions } from '../../platform/fetch/guarded-fetch.ts';
import { inWorker } from '../../platform/workers.ts';
import * as tasks from './reading-tasks.ts';

// Other people's files can be slow or huge, so all parsing happens in worker threads.

export const readDocument = inWorker(tasks.MODULE_URL, tasks.readDocument);
export const wordsOf = inWorker(tasks.MODULE_URL, tasks.wordsOf);
export const readFaqs = inWorker(tasks.MODULE_URL, tasks.readFaqs);
export const writeFaqs = inWorker(tasks.MODULE_URL, tasks.writeFaqs);
export const readLinks = inWorker(tasks.MODULE_URL, tasks.readLinks);
export const readSitemap = inWorker(tasks.MODULE_URL, tasks.readSitemap);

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
