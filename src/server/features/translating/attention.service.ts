import type { TranslationsDue } from '../../../contract/translations.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { faqOriginal } from '../translations/originals.service.ts';
import { findTranslations } from '../translations/translations.service.ts';
import { selectUnsettledFaqIds } from './attention.queries.ts';

/** Asked after every change of an FAQ, so it reads only those that may count. */
export async function countDue(deps: Deps, scope: SiteScope): Promise<TranslationsDue> {
  const site = await getSite(deps, scope);
  const { languages } = site.settings;
  const ids = languages.length > 0 ? await selectUnsettledFaqIds(deps.db, scope, languages) : [];
  const originals = (await findFaqs(deps, scope, ids)).map(faqOriginal);
  const all = (await findTranslations(deps, site, originals, languages)).flat();
  return {
    withheld: all.filter(({ status, withheld }) => status === 'published' && withheld).length,
    proposed: all.filter(({ proposal }) => proposal && !proposal.returned).length,
  };
}
