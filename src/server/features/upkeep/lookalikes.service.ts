import type { Paging } from '../../../contract/fields.ts';
import type { StaleAnswers } from '../../../contract/upkeep.ts';
import { isListed } from '../../engine/stale/finding.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { findFaqs, getFaq } from '../faqs/faqs.service.ts';
import { annotateFaqs } from '../faqs/flags.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { replaceFindings, selectListed } from './findings.queries.ts';
import { DEFAULT_LIMIT, review } from './review.service.ts';
import { haveLookalikes, TASKS } from './tasks.ts';
import { type WatchedFaq, withFindings } from './watched-faqs.ts';

// A lookalike is an answer that mentions what a card has changed, but may be speaking of something else.

interface Listed {
  id: number;
  listedAt: number;
}

function closenessOf({ findings }: WatchedFaq): number {
  return Math.max(...findings.filter(isListed).map(({ lookalike }) => lookalike?.closeness ?? 0));
}

/** The likeliest to be wrong first. */
export async function findLookalikes(deps: Deps, scope: SiteScope): Promise<Listed[]> {
  const listed = await selectListed(deps.db, scope);
  const open = await mapInBatches([...listed.keys()], async (ids) => {
    const faqs = await withFindings(deps, scope, await findFaqs(deps, scope, ids));
    const texts = faqs.flatMap((faq) => [faq.question, faq.answer]);
    const isOpen = await inWorkerIfLarge(TASKS, haveLookalikes, texts)(faqs);
    return faqs
      .filter((_, at) => isOpen[at])
      .map((faq) => ({ id: faq.id, order: faq.order, closeness: closenessOf(faq) }));
  });
  return open
    .sort((a, b) => b.closeness - a.closeness || a.order - b.order)
    .map(({ id }) => ({ id, listedAt: listed.get(id) ?? 0 }));
}

export async function listLookalikes(
  deps: Deps,
  scope: SiteScope,
  { limit = DEFAULT_LIMIT, offset = 0 }: Paging,
): Promise<StaleAnswers> {
  const ids = (await findLookalikes(deps, scope)).map(({ id }) => id);
  const faqs = await findFaqs(deps, scope, ids.slice(offset, offset + limit));
  return { total: ids.length, answers: await review(deps, scope, faqs, false) };
}

export function dismissLookalike(
  deps: Deps,
  scope: SiteScope,
  id: number,
  dismissed: boolean,
): Promise<void> {
  return changeSite(deps, scope, async (deps) => {
    const faqs = await withFindings(deps, scope, [await getFaq(deps, scope, id)]);
    const findings = faqs
      .flatMap((faq) => faq.findings)
      .map((finding) =>
        finding.lookalike ? { ...finding, lookalike: { ...finding.lookalike, dismissed } } : finding,
      );
    await replaceFindings(deps.db, scope, id, findings);
    // A check that is under way reads an FAQ again only if it is marked as changed.
    await annotateFaqs(deps, scope, faqs);
  });
}
