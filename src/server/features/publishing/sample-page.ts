import { isDeepStrictEqual } from 'node:util';
import { SAMPLE_PAGE_ID } from '../../../contract/appearance.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { createFaqs } from '../faqs/create-faqs.service.ts';
import { editFaqs, reorderFaqs } from '../faqs/edit-faqs.service.ts';
import { binFaqs } from '../faqs/faq-bin.service.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { changePage, createPage } from '../pages/pages.service.ts';
import { updateSettings } from '../pages/settings.service.ts';
import { SAMPLE_FAQS, type SampleFaq } from './sample-faqs.ts';

async function listStored(deps: Deps, scope: PageScope): Promise<SampleFaq[]> {
  const faqs = await listFaqs(deps, scope);
  return faqs.map(({ id, question, alternates, tags, answer }) => ({
    id,
    question,
    alternates,
    tags,
    answer: answer ?? '',
  }));
}

/** Makes the sample page, which has no member, or brings it up to date. Replicas may do so at the same time. */
export async function refreshSamplePage(deps: Deps): Promise<void> {
  const scope = await createPage(deps, SAMPLE_PAGE_ID);
  if (isDeepStrictEqual(await listStored(deps, scope), SAMPLE_FAQS)) return;

  await changePage(deps, scope, async (deps) => {
    // Read again under the page's lock: another replica may have been first.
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
    // Nobody reads this page's figures, so it has no reason to recognise anyone.
    await updateSettings(deps, scope, { pageName: 'Askwell Help', storeInBrowser: false });
  });
}
