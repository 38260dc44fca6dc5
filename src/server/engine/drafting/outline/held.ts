import { QUESTION_END, QUESTION_LABEL } from '../../reading/sections.ts';
import { bareHeading } from '../../text/wording.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { asCustomer } from './english.ts';
import { hasPlaceholder } from './placeholders.ts';

export function isQuestion(line: string): boolean {
  return QUESTION_END.test(bareHeading(line)) || QUESTION_LABEL.test(line);
}

/** The question that a line asks the business. In a list of questions, a terse one ("Parking?") is one too. */
export function heldQuestion(line: string, book: Phrasebook, isInFaq = false): string | undefined {
  if (!isQuestion(line) || hasPlaceholder(line)) return undefined;
  const question = bareHeading(line.replace(QUESTION_LABEL, ''));
  if (!/\p{L}/u.test(question)) return undefined;
  if (QUESTION_LABEL.test(line)) return /[?？؟]/.test(question) ? question : `${question}?`;
  const isWhole =
    !book.language ||
    question
      .split(/[,.:;?¿–—] ?| - /)
      .some(
        (clause) => book.opens('asks', clause.replace(/(?<=^\p{L}+)-/u, ' -')) || book.opens('asks', clause),
      );
  if (
    book.opens('toReader', question)
      ? !(isInFaq && isWhole && /^(?:do|are|is) /i.test(question))
      : !isWhole && !isInFaq
  )
    return undefined;
  return book.language === 'en' && !isInFaq ? asCustomer(question) : question;
}
