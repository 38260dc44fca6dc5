import { createHeadingIds } from '../../../contract/heading-ids.ts';
import type { Heading } from '../../../viewer/page/AnswerPage.tsx';
import { htmlToText } from '../../engine/reading/plain-text.ts';

const HEADING = /<h([1-6]) aria-level="3"([^>]*)>(.*?)<\/h\1>/gs;

/**
 * Fits the headings of a presented answer under the question of its own page: they start at the second level, skip
 * none, and each gets an id made of its words.
 */
export function anchorHeadings(answer: string): { html: string; headings: Heading[] } {
  const headings: Heading[] = [];
  const idOf = createHeadingIds();
  let above: number[] = [];
  const html = answer.replace(HEADING, (_, written: string, attributes: string, content: string) => {
    const title = htmlToText(content).replaceAll('\n', ' ');
    if (!title) return `<p${attributes}>${content}</p>`;
    above = [...above.filter((outer) => outer < Number(written)), Number(written)];
    const level = Math.min(above.length + 1, 6);
    const id = idOf(title);
    headings.push({ id, title, level });
    return `<h${level} id="${id}"${attributes}>${content}</h${level}>`;
  });
  return { html, headings };
}
