import type { FaqFlag } from '../../../contract/faqs.ts';
import { findUnsupported } from '../../engine/facts/unsupported.ts';
import { inWorkerIfLarge } from '../knowledge/large-text.service.ts';

export function unsupportedFlags(answerHtml: string, sourcesHtml: string[]): FaqFlag[] {
  return findUnsupported(answerHtml, sourcesHtml)
    .slice(0, 200)
    .map((text) => ({ kind: 'unsupported', text: text.slice(0, 2000) }));
}

/** A flag for each fact in the answer that none of the sources states. The sources may be whole cards. */
export function checkFacts(answerHtml: string, sourcesHtml: string[]): Promise<FaqFlag[]> {
  return inWorkerIfLarge(import.meta.url, unsupportedFlags, [answerHtml, ...sourcesHtml])(
    answerHtml,
    sourcesHtml,
  );
}
