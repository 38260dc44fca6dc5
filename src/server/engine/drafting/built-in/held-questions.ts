import { hasContent } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { collapseSpace } from '../../reading/plain-text.ts';
import { QUESTION_END, QUESTION_LABEL } from '../../reading/sections.ts';
import { type HtmlElement, rawText } from '../../reading/tree.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import { bareHeading } from '../../text/wording.ts';
import { fold } from '../../text/words.ts';
import type { Finding } from './finding.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';

const MAX_RUN_IN = 160;

export function isQuestion(line: string): boolean {
  return QUESTION_END.test(bareHeading(line)) || QUESTION_LABEL.test(line);
}

/** The question that a line asks, unless it asks none or puts it to the reader. */
export function heldQuestion(line: string, phrasebook: Phrasebook | undefined): string | undefined {
  if (!isQuestion(line)) return undefined;
  const question = bareHeading(line.replace(QUESTION_LABEL, ''));
  if (!/\p{L}/u.test(question)) return undefined;
  if (QUESTION_LABEL.test(line)) return /[?？؟]/.test(question) ? question : `${question}?`;
  return phrasebook?.rhetorical.test(fold(question)) ? undefined : question;
}

/** A paragraph or list item that opens with a question and goes on to answer it. */
export function runInQuestion(
  thought: HtmlElement[],
  phrasebook: Phrasebook | undefined,
): Finding | undefined {
  const opening = rawText(thought.slice(0, 1));
  const end = sentenceBreaks(opening)[0] ?? opening.length;
  const question =
    end <= MAX_RUN_IN ? heldQuestion(collapseSpace(opening.slice(0, end)), phrasebook) : undefined;
  if (!question) return undefined;
  const blocks = end < rawText(thought).length ? (cutAt(thought, [end])[1] ?? []) : [];
  return { question, blocks: hasContent(blocks) ? blocks : [] };
}
