import { LIMITS } from '../../../../contract/limits.ts';
import { breaksOff, toAnswerHtml } from '../../llm/answer-html.ts';
import { isStrayEnglish } from '../../llm/language.ts';
import { bestQuote, doubtsAbout } from '../../llm/support.ts';
import { collapseSpace, htmlToText } from '../../reading/plain-text.ts';
import { detectLanguage } from '../../text/detect-language.ts';
import { alternatesOf } from '../own-words/asking.ts';
import type { Draft } from '../writer.ts';
import type { DraftContext } from './draft-prompt.ts';
import type { RepliedFaq } from './faq-reply.ts';

/** The draft for one FAQ of a reply, or undefined if it is broken or in the wrong language. */
export function toDraft(faq: RepliedFaq, { card, passage, language }: DraftContext): Draft | undefined {
  const question = collapseSpace(htmlToText(faq.question));
  if (!/\p{L}/u.test(question) || question.length > LIMITS.questionChars) return undefined;
  const source = [card.title, ...passage.headings, passage.text].join('\n');
  if (isStrayEnglish(question, language) && !source.includes(question)) return undefined;
  if (breaksOff(faq.answer ?? '')) return undefined;
  const answer = toAnswerHtml(faq.answer ?? '');
  if (answer === null) return { question, answer, quote: bestQuote(passage.text, question, '') };
  const text = htmlToText(answer);
  const alternates = alternatesOf(question, detectLanguage(`${question}\n${passage.text}`));
  const doubts = doubtsAbout(text, `${source}\n${card.text}`);
  return {
    question,
    answer,
    ...(alternates.length > 0 && { alternates }),
    quote: bestQuote(passage.text, question, text),
    ...(doubts.length > 0 && { doubts }),
  };
}
