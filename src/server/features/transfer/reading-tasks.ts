import type { ColumnChoice } from '../../../contract/transfer.ts';
import * as documents from '../../engine/reading/documents/document.ts';
import { Refusal } from '../../engine/reading/refusals.ts';
import type { Source } from '../../engine/reading/source.ts';
import * as links from '../../engine/reading/web/links.ts';
import { AppError } from '../../platform/errors.ts';
import * as faqs from './read-faqs.ts';

export { wordsOf } from '../../engine/reading/documents/document.ts';
export { writeFaqs } from '../../engine/reading/faqs/write.ts';
export { readSitemap } from '../../engine/reading/web/links.ts';

/** Only an `AppError` keeps its meaning on the way out of a worker. */
async function refusing<T>(read: () => T): Promise<Awaited<T>> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? new AppError(error.code, error.message) : error;
  }
}

export function readDocument(source: Source): Promise<documents.ReadDocument> {
  return refusing(() => documents.readDocument(source));
}

export function readNewFaqs(
  source: Source,
  choice: ColumnChoice,
  questions: string[],
): Promise<faqs.ReadFaqs> {
  return refusing(() => faqs.readNewFaqs(source, choice, questions));
}

export function readLinks(source: Source): Promise<ReturnType<typeof links.readLinks>> {
  return refusing(() => links.readLinks(source));
}
