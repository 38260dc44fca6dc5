import { unescape as unescapePath } from 'node:querystring';
import * as documents from '../../engine/reading/documents/document.ts';
import * as faqs from '../../engine/reading/faqs/read-faqs.ts';
import * as files from '../../engine/reading/faqs/write.ts';
import type { Source } from '../../engine/reading/source.ts';
import * as links from '../../engine/reading/web/links.ts';
import type { Deps } from '../../platform/deps.ts';
import type { FetchOptions } from '../../platform/fetch/guarded-fetch.ts';
import { inWorker } from '../../platform/workers.ts';

// Other people's files can be slow or huge, so all parsing happens in worker threads.

function engineModule(path: string): string {
  // This module's own extension says whether sources or the build are running.
  return import.meta.url.replace(/features\/transfer\/readers(?=\.\w+$)/, `engine/reading/${path}`);
}

export const readDocument = inWorker(engineModule('documents/document'), documents.readDocument);
export const wordsOf = inWorker(engineModule('documents/document'), documents.wordsOf);
export const readFaqs = inWorker(engineModule('faqs/read-faqs'), faqs.readFaqs);
export const writeFaqs = inWorker(engineModule('faqs/write'), files.writeFaqs);
export const readLinks = inWorker(engineModule('web/links'), links.readLinks);
export const readSitemap = inWorker(engineModule('web/links'), links.readSitemap);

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
