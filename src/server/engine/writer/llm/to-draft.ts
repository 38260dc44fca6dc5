import { LIMITS } from '../../../../contract/limits.ts';
import { collapseSpace, htmlToText } from '../../reading/plain-text.ts';
import type { Draft } from '../writer.ts';
import { toAnswerHtml } from './answer-html.ts';
import type { DraftContext } from './draft-prompt.ts';
import type { RepliedFaq } from './faq-reply.ts';
import { isStrayEnglish } from './language.ts';
import { bestQuote, supportedBy } from './support.ts';

const NO_ANSWER =
  /^(?:null|n\/a|[.…]*)$|^(?:the|this) (?:document|text|passage) (?:does not|doesn['’]t) (?:say|mention|specify|state|provide|give)/i;

/** The draft for one FAQ of a reply, or undefined if the passage doesn't bear it out. */
export function toDraft(faq: RepliedFaq, { card, passage, language }: DraftContext): Draft | undefined {
  const question = collapseSpace(htmlToText(faq.question));
  if (!/\p{L}/u.test(question) || question.length > LIMITS.questionChars) return undefined;
  const source = [card.title, ...passage.headings, passage.text].join('\n');
  if (isStrayEnglish(question, language) && !source.includes(question)) return undefined;
  if (breaksOff(faq.answer ?? '')) return undefined;
  const answer = toAnswerHtml(faq.answer ?? '', passage);
  const text = htmlToText(answer);
  if (NO_ANSWER.test(text)) return { question, answer: null, quote: bestQuote(passage.text, question, '') };
  if (!supportedBy(source)(text)) return undefined;
  return { question, answer, quote: bestQuote(passage.text, question, text) };
}

/** A server that enforces the schema turns a stray double quote into valid JSON around half an answer. */
function breaksOff(answer: string): boolean {
  const inParagraph = answer.lastIndexOf('<p>') > answer.lastIndexOf('</p>');
  return /<a\s[^<>]*$/.test(answer) || (inParagraph && !/[>\p{Sentence_Terminal}]$/u.test(answer.trim()));
}
