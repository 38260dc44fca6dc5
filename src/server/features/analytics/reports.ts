import type { FaqClicks, VisitorReport } from '../../../contract/analytics.ts';
import type { Period } from '../../../contract/days.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { sumByFaq, sumByLink } from './clicks.service.ts';
import { countUniqueVisitors, sumByKey } from './sums.ts';

/** FAQs in the bin are left out. Their counts return with them. */
export async function findQuestions(
  deps: Deps,
  scope: PageScope,
  ids: number[],
): Promise<Map<number, string>> {
  return new Map((await findFaqs(deps, scope, ids)).map(({ id, question }) => [id, question]));
}

export async function reportVisitors(deps: Deps, scope: PageScope, period: Period): Promise<VisitorReport> {
  return {
    uniqueVisitors: await countUniqueVisitors(deps, scope, period),
    totalVisits: (await sumByKey(deps, scope, 'total', period)).get('visit') ?? 0,
  };
}

export async function reportFaqClicks(deps: Deps, scope: PageScope, period: Period): Promise<FaqClicks[]> {
  const clicks = await sumByFaq(deps, scope, 'faq', period);
  return [...(await findQuestions(deps, scope, [...clicks.keys()]))]
    .map(([id, question]) => ({ id, question, clicks: clicks.get(id) ?? 0 }))
    .sort((a, b) => b.clicks - a.clicks || a.id - b.id);
}

export async function reportCategoryClicks(
  deps: Deps,
  scope: PageScope,
  period: Period,
): Promise<Record<string, number>> {
  return Object.fromEntries(await sumByKey(deps, scope, 'category', period));
}

export async function reportLinkClicks(
  deps: Deps,
  scope: PageScope,
  period: Period,
): Promise<Record<string, Record<string, number>>> {
  const links = await sumByLink(deps, scope, period);
  const questions = await findQuestions(
    deps,
    scope,
    links.map((link) => link.faqId),
  );
  const byFaq: Record<string, Record<string, number>> = {};
  for (const { faqId, href, clicks } of links)
    if (questions.has(faqId)) byFaq[faqId] = { ...byFaq[faqId], [href]: clicks };
  return byFaq;
}
