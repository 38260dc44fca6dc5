import { ALL_TIME, type Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listMerges } from '../faqs/merges.service.ts';
import type { Counter } from './counter.service.ts';
import { linkKey, readLinkKey } from './events.ts';
import { addTo, sumByKey } from './sums.ts';

// Counts stay with the FAQ that was clicked and follow merges when they are read, so that a merge can be undone.

export async function sumByFaq(
  deps: Deps,
  scope: SiteScope,
  measure: 'faq' | 'suggestion' | 'helpful' | 'unhelpful',
  period: Period,
): Promise<Map<number, number>> {
  const merges = await listMerges(deps, scope);
  const sums = new Map<number, number>();
  for (const [key, count] of await sumByKey(deps, scope, measure, period))
    addTo(sums, merges.get(Number(key)) ?? Number(key), count);
  return sums;
}

export async function sumByLink(deps: Deps, scope: SiteScope, period: Period): Promise<Map<string, number>> {
  const merges = await listMerges(deps, scope);
  const sums = new Map<string, number>();
  for (const [key, count] of await sumByKey(deps, scope, 'link', period)) {
    const { faqId, href } = readLinkKey(key);
    addTo(sums, linkKey(merges.get(faqId) ?? faqId, href), count);
  }
  return sums;
}

/** How often each FAQ has ever been opened. */
export async function countFaqClicks(
  deps: Deps,
  counter: Counter,
  scope: SiteScope,
): Promise<Map<number, number>> {
  await counter.flush();
  return sumByFaq(deps, scope, 'faq', ALL_TIME);
}
