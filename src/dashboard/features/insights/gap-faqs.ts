import type { Faq } from '../../../contract/faqs.ts';
import type { Gap } from '../../../contract/insights.ts';
import { isSameWording } from '../faqs/as-question.ts';

export interface GapFaqs {
  /** The FAQ that asks this very question, or was begun for it. A second one would leave the chatbot unsure of both. */
  own?: Faq;
  /** The FAQ that was given as the answer and voted down. It may be about something else. */
  rejected?: Faq;
}

export function isDraft({ status, answer }: Faq): boolean {
  return status === 'draft' || !answer;
}

export function findGapFaqs(faqs: Faq[], { faqId, question, examples }: Gap): GapFaqs {
  const asks = (faq: Faq): boolean =>
    [faq.question, ...faq.alternates].some((own) =>
      (isDraft(faq) ? examples : [question]).some((asked) => isSameWording(own, asked)),
    );
  return { own: faqs.find(asks), rejected: faqs.find(({ id }) => id === faqId) };
}
