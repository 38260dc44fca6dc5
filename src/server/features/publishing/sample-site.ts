import { isDeepStrictEqual } from 'node:util';
import { SAMPLE_SITE_ID } from '../../../contract/appearance.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { createFaqs } from '../faqs/create-faqs.service.ts';
import { editFaqs } from '../faqs/edit-faqs.service.ts';
import { binFaqs } from '../faqs/faq-bin.service.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { reorderFaqs } from '../faqs/places.service.ts';
import { updateSettings } from '../sites/settings.service.ts';
import { changeSite, createSite } from '../sites/sites.service.ts';
import { SAMPLE_FAQS, type SampleFaq } from './sample-faqs.ts';

async function listStored(deps: Deps, scope: SiteScope): Promise<SampleFaq[]> {
  const faqs = await listFaqs(deps, scope);
  return faqs.map(({ id, question, alternates, tags, answer }) => ({
    id,
    question,
    alternates,
    tags,
    answer: answer ?? '',
  }));
}

/** Makes the sample site, which has no member, or brings it up to date. Replicas may do so at the same time. */
export async function refreshSampleSite(deps: Deps): Promise<void> {
  const scope = await createSite(deps, SAMPLE_SITE_ID);
  if (isDeepStrictEqual(await listStored(deps, scope), SAMPLE_FAQS)) return;

  await changeSite(deps, scope, async (deps) => {
    // Read again under the site's lock: another replica may have been first.
    const storedIds = (await listStored(deps, scope)).map((faq) => faq.id);
    const places = SAMPLE_FAQS.map(({ id }, order) => ({ id, order }));
    await binFaqs(
      deps,
      scope,
      storedIds.filter((id) => !places.some((place) => place.id === id)),
    );
    await editFaqs(
      deps,
      scope,
      SAMPLE_FAQS.filter((faq) => storedIds.includes(faq.id)),
    );
    await createFaqs(
      deps,
      scope,
      SAMPLE_FAQS.filter((faq) => !storedIds.includes(faq.id)),
    );
    await reorderFaqs(deps, scope, places);
    // Nobody reads this site's figures, so it has no reason to recognise anyone.
    await updateSettings(deps, scope, { pageName: 'Askwell Help', storeInBrowser: false });
  });
}
