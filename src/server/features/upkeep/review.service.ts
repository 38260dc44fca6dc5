import type { Faq } from '../../../contract/faqs.ts';
import type { Paging } from '../../../contract/fields.ts';
import type { StaleAnswer, StaleAnswers, StaleFix, StaleReason } from '../../../contract/upkeep.ts';
import type { Finding } from '../../engine/stale/finding.ts';
import { rewriteStale } from '../../engine/stale/rewrite-stale.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { cleanHtml } from '../../platform/html/clean.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { explainedToOwner, type Writers } from '../authoring/writer.service.ts';
import { findFaqs, getFaq } from '../faqs/faqs.service.ts';
import { listStaleFaqIds } from '../faqs/flags.service.ts';
import { listBinnedCards } from '../knowledge/card-bin.service.ts';
import { listCardHeads } from '../knowledge/cards.service.ts';
import { reviewFaqs, TASKS } from './tasks.ts';
import { withFindings } from './watched-faqs.ts';

export const DEFAULT_LIMIT = 50;

/** What changed for each FAQ, and the fix: by its sure findings, or else by its lookalikes. */
export async function review(deps: Deps, scope: SiteScope, faqs: Faq[], sure = true): Promise<StaleAnswer[]> {
  const live = new Map((await listCardHeads(deps, scope)).map(({ id, title }) => [id, title]));
  const binned = new Map((await listBinnedCards(deps, scope)).map(({ id, title }) => [id, title]));
  const texts = faqs.flatMap((faq) => [faq.question, faq.answer]);
  const reviews = await inWorkerIfLarge(
    TASKS,
    reviewFaqs,
    texts,
  )(await withFindings(deps, scope, faqs), sure);
  const answers = await cleanHtml(reviews.map(({ fix }) => fix?.answer ?? ''));

  const toReason = ({ cardId, text, before, after, fact }: Finding): StaleReason => ({
    cardId,
    cardTitle: live.get(cardId) ?? binned.get(cardId) ?? '',
    cardDeleted: !live.has(cardId),
    text,
    isValue: fact !== undefined,
    before: before.text,
    after: after?.text ?? null,
  });
  return faqs.map((faq, index) => {
    const { findings = [], fix } = reviews[index] ?? {};
    const answer = answers[index];
    return { faq, reasons: findings.map(toReason), fix: fix && answer ? { ...fix, answer } : null };
  });
}

/** The stale FAQs in the owner's order, each with what changed and the proposed fix. */
export async function listStaleAnswers(
  deps: Deps,
  scope: SiteScope,
  { limit = DEFAULT_LIMIT, offset = 0, faqId }: Paging & { faqId?: number },
): Promise<StaleAnswers> {
  const ids = (await listStaleFaqIds(deps, scope)).filter((id) => faqId === undefined || id === faqId);
  const faqs = await findFaqs(deps, scope, ids.slice(offset, offset + limit));
  return { total: ids.length, answers: await review(deps, scope, faqs) };
}

/** A fix in the answer's own voice, by the language model. It saves nothing. */
export async function rewriteStaleAnswer(
  deps: Deps,
  scope: SiteScope,
  { model }: Writers,
  id: number,
): Promise<StaleFix> {
  const faq = await getFaq(deps, scope, id);
  const [{ reasons = [], fix = null } = {}] = await review(deps, scope, [faq]);
  if (!model) throw new AppError('conflict', 'Rewriting needs a language model, and none is connected.');
  if (!faq.answer || !reasons.some(({ after }) => after))
    throw new AppError('conflict', 'There is no new wording in the cards to rewrite this answer from.');
  const rewritten = await explainedToOwner(rewriteStale(model, { ...faq, answer: faq.answer }, reasons));
  const [answer = ''] = await cleanHtml([rewritten]);
  return { question: fix?.question ?? faq.question, answer };
}
