import { type Faq, keywords, manyFaqs, newFaq } from '../../../contract/faqs.ts';
import { findFaqList } from '../../engine/drafting/with-model/faq-reply.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { parseInput } from '../../platform/http/validation.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { createFaqs } from '../faqs/create-faqs.service.ts';

/** A model writes null for whatever it leaves open. */
const listedFaq = newFaq
  .pick({ question: true, answer: true })
  .extend({ tags: keywords.nullish().transform((tags) => tags ?? []) });

export function readFaqList(text: string): unknown[] {
  const list = findFaqList(text);
  // A question outside the list stands in JSON that is broken or cut off.
  if (list && list.length >= (text.match(/"question"\s*:/g)?.length ?? 0)) return list;
  throw new AppError(
    'bad_input',
    '"faqList" must hold a JSON list such as [{"question": "…", "answer": "…"}].',
  );
}

/** Stores and publishes the FAQs in a reply that the caller got from a model of its own, all or nothing. */
export async function storeFaqList(deps: Deps, scope: SiteScope, text: string): Promise<Faq[]> {
  const listed = await inWorkerIfLarge(import.meta.url, readFaqList, [text])(text);
  return createFaqs(deps, scope, parseInput(manyFaqs(listedFaq), listed));
}
