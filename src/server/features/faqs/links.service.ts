import { linkedFaqIds, resolveFaqLinks } from '../../../contract/faq-links.ts';
import { answerIn, type Folder } from '../../../contract/site-addresses.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, isVisible } from './faqs.service.ts';
import { listMerges } from './merges.service.ts';

/**
 * Gives the means to make any of these texts ready for visitors: its links to other FAQs lead to their present
 * addresses, or to those of the FAQs that they were merged into, and none leads to an FAQ that is not shown.
 */
export async function loadFaqLinks(
  deps: Deps,
  scope: SiteScope,
  texts: string[],
  folder: Folder = '',
): Promise<(html: string) => string> {
  const ids = texts.flatMap(linkedFaqIds);
  if (ids.length === 0) return (html) => html;
  const merges = await listMerges(deps, scope);
  const present = (id: number): number => merges.get(id) ?? id;
  const targets = (await findFaqs(deps, scope, [...new Set(ids.map(present))])).filter(isVisible);
  const addresses = new Map(targets.map(({ id, url }) => [id, answerIn(url, folder)]));
  return (html) => resolveFaqLinks(html, (id) => addresses.get(present(id)));
}
