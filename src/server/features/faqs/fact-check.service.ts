import type { Faq, FaqFlag } from '../../../contract/faqs.ts';
import { followEdit } from '../../engine/facts/faq-text.ts';
import { findUnsupported } from '../../engine/facts/unsupported.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';

// A worker thread looks for it in this module.
export { followEdit };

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

/** Only a draft can be withheld: publishing is the decision that the flag waits for. */
export function flagsAs(status: Faq['status'], flags: FaqFlag[]): FaqFlag[] {
  return flags.filter(({ kind }) => kind !== 'withheld' || status === 'draft');
}

/** The edited FAQ's flags, without those that the edit has settled, by correcting a fact or by publishing. */
export async function flagsAfterEdit(before: Faq, edited: Faq): Promise<FaqFlag[]> {
  const after = { ...edited, flags: flagsAs(edited.status, edited.flags) };
  if (after.flags.length === 0 || (before.question === after.question && before.answer === after.answer))
    return after.flags;
  return inWorkerIfLarge(import.meta.url, followEdit, [before.answer, after.answer])(before, after);
}
