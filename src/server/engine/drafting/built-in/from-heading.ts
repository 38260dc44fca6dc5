import { textOf } from '../../reading/plain-text.ts';
import { isList, sizeOf } from '../../reading/tree.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import { bareHeading, headingKey, PRICE, spacedWords } from '../../text/wording.ts';
import { fold } from '../../text/words.ts';
import type { Part } from './finding.ts';
import { isQuestion } from './held-questions.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';

/** Past this, a section on a broad topic says too much to be one answer. */
const MAX_TOPIC_CHARS = 2000;
const MAX_SUBJECT_WORDS = 6;

/** The question that a section answers as a whole, going by its heading. */
export function questionFromHeading({ trail, blocks }: Part, phrasebook: Phrasebook): string | undefined {
  const heading = trail.at(-1) ?? '';
  const above = trail.slice(0, -1);
  if (isQuestion(heading)) return undefined;
  const text = textOf(blocks);
  const folded = fold(text);
  const key = headingKey(heading);

  const rule = phrasebook.headings.find(
    ({ heading: names, needs, notUnder }) =>
      names.test(key) && (needs?.test(folded) ?? true) && !notUnder?.test(fold(above.join('|'))),
  );
  if (rule) {
    const isOneList =
      blocks.some((block) => isList(block) && sizeOf(block) > text.length / 2) && blocks.length > 1;
    if (text.length > MAX_TOPIC_CHARS && !isOneList) return undefined;
    const narrowed = phrasebook.narrow?.(rule.question, '', above) ?? rule.question;
    if (narrowed !== rule.question) return narrowed;
    const branch = branchOf(above, phrasebook);
    return branch ? `${branch}: ${rule.question}` : withSubject(rule.question, above, phrasebook);
  }
  if (phrasebook.vagueHeading.test(key)) return undefined;
  const reworded = phrasebook.rewordHeading?.(bareHeading(heading), { above, text });
  if (reworded) return withSubject(reworded, above, phrasebook);
  const isPriced =
    text.length < 400 && above.length > 0 && PRICE.test(openingOf(text)) && !isTopic(heading, phrasebook);
  const subject = isPriced ? subjectOf([heading], phrasebook) : undefined;
  return subject && `${subject}: ${phrasebook.priceQuestion}`;
}

/** A section is about a price only if it starts with one. A table's first line is its header. */
function openingOf(text: string): string {
  const opening = text.slice(0, 120);
  return opening.slice(0, sentenceBreaks(opening.replaceAll('\n', ' '))[0]);
}

/** Names the subject of a question such as "How much is it?", which will be read without its headings. */
export function withSubject(question: string, above: string[], phrasebook: Phrasebook | undefined): string {
  const subject = phrasebook?.needsSubject.test(fold(question)) ? subjectOf(above, phrasebook) : undefined;
  return subject && !fold(question).includes(fold(subject)) ? `${subject}: ${question}` : question;
}

/** The innermost heading that names something. */
export function subjectOf(trail: string[], phrasebook: Phrasebook): string | undefined {
  return trail
    .map(bareHeading)
    .findLast(
      (heading) =>
        heading &&
        !isQuestion(heading) &&
        heading.split(' ').length <= MAX_SUBJECT_WORDS &&
        !phrasebook.vagueHeading.test(headingKey(heading)),
    );
}

export function isTopic(heading: string, phrasebook: Phrasebook): boolean {
  const key = headingKey(heading);
  return phrasebook.headings.some((rule) => rule.heading.test(key));
}

/** Two shops or products in one card may each have their own hours or prices. */
function branchOf(above: string[], phrasebook: Phrasebook): string | undefined {
  const [title = '', ...headings] = above;
  const parent = subjectOf(headings.slice(-1), phrasebook) ?? '';
  const words = spacedWords(parent);
  const restatesTitle = words.every((word) => spacedWords(title).includes(word));
  return restatesTitle || words.length > 3 || isTopic(parent, phrasebook) ? undefined : parent;
}
