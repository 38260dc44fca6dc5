import { escapeHtml } from '../../../contract/escape-html.ts';
import type { Faq, NewFaq } from '../../../contract/faqs.ts';
import { countKeywords } from '../../../contract/keywords.ts';
import type { OwnAnswer } from '../../../contract/open-questions.ts';
import { planKeywords } from '../../engine/drafting/keywords/categorise.ts';
import { commonQuestion } from '../../engine/drafting/questions/catalogue.ts';
import type { TopicId } from '../../engine/drafting/questions/topics.ts';
import { keyOf } from '../../engine/text/wording.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { prepareAnswers } from '../faqs/answers.service.ts';
import { addFaqs } from '../faqs/create-faqs.service.ts';
import { reviseFaqs } from '../faqs/edit-faqs.service.ts';
import { findFaqs, getFaq, listChangedFaqIds } from '../faqs/faqs.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { savePassed } from './open-questions.queries.ts';
import { type Content, readContent } from './open-questions-content.ts';

async function toFaq(
  { site, faqs, language = 'en' }: Content,
  topic: TopicId,
  own: OwnAnswer,
): Promise<NewFaq> {
  const usual = commonQuestion(topic, language);
  const { question = usual.question, answer } = own;
  const subject = { question, text: answer, tags: [] };
  const inUse = countKeywords(faqs).map(({ keyword }) => keyword);
  const keywordsFor = await planKeywords([subject], inUse, site.settings.categoryNumber);
  return {
    question,
    answer: `<p>${escapeHtml(answer).replace(/\s*\n\s*/g, '<br>')}</p>`,
    alternates: [usual.question, ...usual.alternates].filter((wording) => wording !== question),
    tags: keywordsFor(subject),
  };
}

/** Publishes the owner's own words as an FAQ. Sent twice, they are stored once. */
export async function answerOpenQuestion(
  deps: Deps,
  scope: SiteScope,
  topic: TopicId,
  own: OwnAnswer,
): Promise<Faq> {
  const content = await readContent(deps, scope);
  const prepared = await prepareAnswers(deps, scope, [await toFaq(content, topic, own)]);
  const { question, answer } = prepared[0] as NewFaq;

  return changeSite(deps, scope, async (deps) => {
    const meanwhile = await findFaqs(deps, scope, await listChangedFaqIds(deps, scope, content.site.version));
    const twin = [...meanwhile, ...content.faqs].find((faq) => keyOf(faq.question) === keyOf(question));
    await savePassed(deps.db, scope, topic, null);
    if (!twin) return (await addFaqs(deps, scope, prepared))[0] as Faq;
    if (twin.answer === null)
      await reviseFaqs(deps, scope, [twin.id], 'edited', () => ({ answer, status: 'published' }));
    else if (twin.answer !== answer)
      throw new AppError('conflict', 'This question has an answer by now. You can edit it in My FAQs.');
    return getFaq(deps, scope, twin.id);
  });
}
