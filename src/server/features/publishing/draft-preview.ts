import type { DraftAnswer } from '../../../contract/faqs.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import { toSlug } from '../../../contract/slugs.ts';
import { prepareAnswers } from '../faqs/answers.service.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { renderAnswer } from './answer-page.tsx';
import type { Publication } from './publication.ts';
import { viewOf } from './render.tsx';

const UNSAVED = { id: 0, order: 0, url: '', tags: [], sectionId: null, pinned: false };

/** The page that visitors would get if the answer were saved and published as it stands. */
export async function renderDraft(publication: Publication, draft: DraftAnswer): Promise<string> {
  const { deps, site } = publication;
  const [prepared] = await prepareAnswers(deps, site.scope, [draft]);
  const [saved] = await findFaqs(deps, site.scope, draft.id ? [draft.id] : []);
  const faq = {
    ...(saved ?? { ...UNSAVED, slug: toSlug(draft.question) }),
    question: draft.question,
    answer: prepared?.answer ?? '',
    updatedAt: new Date().toISOString(),
  };
  const view = await viewOf(publication, PATHS.answer(faq.slug));
  return renderAnswer(publication, { ...view, preview: true }, faq);
}
