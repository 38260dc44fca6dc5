import { answersAnew } from '../../engine/stale/better-answer.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { listRevisions } from '../faqs/history.service.ts';
import type { Found } from './found.ts';
import { selectReply } from './misses.queries.ts';
import { sourcesOf } from './results.ts';

// A worker thread looks for it in this module.
export { answersAnew };

/** Whether what the chatbot has found is the source of a reply that was voted down, and no better on the question. */
export async function isStillRejected(
  deps: Deps,
  scope: SiteScope,
  replyId: string,
  asked: string,
  { source: { faqId, cardId }, wordings, excerpt: after }: Found,
): Promise<boolean> {
  const reply = await selectReply(deps.db, scope, replyId);
  if (!reply || !sourcesOf(reply).some((cited) => cited.faqId === faqId && cited.cardId === cardId))
    return false;
  // The reply may have been a part of the FAQ, or a language model's words for it.
  const revisions = faqId ? await listRevisions(deps, scope, faqId) : [];
  const then = revisions.find(({ at }) => at <= reply.created_at)?.faq.answer ?? '';
  const before = `<div>${reply.content}</div>${then}`;
  const judge = inWorkerIfLarge(import.meta.url, answersAnew, [before, after]);
  return !(await judge({ asked, wordings, before, after }));
}
