import type { HelpfulWording } from '../../../contract/insights.ts';
import { toWording } from '../../../contract/personal-details.ts';
import { keyOf } from '../../engine/text/wording.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listHelped } from '../chat/misses.service.ts';
import { deleteDismissed, insertDismissed, selectDismissed } from './dismissed.queries.ts';
import { findStandingFaqs } from './standing-faqs.ts';
import { LATEST_ASKS } from './wordings.ts';

async function listAll(deps: Deps, scope: SiteScope): Promise<HelpfulWording[]> {
  const helped = await listHelped(deps, scope, LATEST_ASKS);
  const faqs = await findStandingFaqs(
    deps,
    scope,
    helped.map(({ faqId }) => faqId),
  );
  const offers = new Map<string, Omit<HelpfulWording, 'count'> & { visitors: Set<string> }>();
  for (const { question, visitorId, faqId } of helped) {
    const [faq, wording] = [faqs.get(faqId), toWording(question)];
    const key = keyOf(wording);
    if (!faq || [faq.question, ...faq.alternates].some((known) => keyOf(known) === key)) continue;
    const id = sha256(`${scope.siteId} ${faq.id}: ${key}`).slice(0, 16);
    const offer = offers.get(id) ?? {
      id,
      wording,
      faqId: faq.id,
      question: faq.question,
      visitors: new Set(),
    };
    offer.visitors.add(visitorId);
    offers.set(id, offer);
  }
  return [...offers.values()]
    .map(({ visitors, ...offer }) => ({ ...offer, count: visitors.size }))
    .sort((a, b) => b.count - a.count);
}

/** Visitors' wordings that a suggested FAQ turned out to answer, and that it doesn't hold yet. The most used first. */
export async function listHelpfulWordings(deps: Deps, scope: SiteScope): Promise<HelpfulWording[]> {
  const dismissed = await selectDismissed(deps.db, scope);
  return (await listAll(deps, scope)).filter(({ id }) => !dismissed.has(id));
}

export async function setWordingDismissed(
  deps: Deps,
  scope: SiteScope,
  id: string,
  dismissed: boolean,
): Promise<void> {
  if (!(await listAll(deps, scope)).some((offer) => offer.id === id))
    throw new AppError('not_found', 'There is no such wording. Its chats may have been deleted.');
  await (dismissed ? insertDismissed : deleteDismissed)(deps.db, scope, [id]);
}
