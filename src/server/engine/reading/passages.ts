import { hasContent } from './blocks.ts';
import { fit } from './fit.ts';
import { textOf } from './plain-text.ts';
import { toSections } from './sections.ts';
import { element, type HtmlNode, parseHtml, toHtml } from './tree.ts';

export interface Passage {
  /** The headings above the passage, outermost first. They are not repeated in `html` or `text`. */
  headings: string[];
  html: string;
  /** Empty where a section holds only an image or a video. */
  text: string;
  /** Set where the passage goes on from the one before, because their section was too long for one. */
  continued?: true;
}

/** Splits a card's sanitised HTML into passages of at most `maxChars` characters of text, in reading order. */
export function toPassages(html: string, maxChars: number): Passage[] {
  if (!(maxChars >= 1)) throw new RangeError('A passage must be allowed at least one character.');
  return toSections(keepTypedLines(parseHtml(html))).flatMap(({ headings, blocks }) =>
    fit(blocks, Math.floor(maxChars))
      .filter(hasContent)
      .map((nodes, index): Passage => {
        const passage = { headings, html: toHtml(nodes), text: textOf(nodes) };
        return index === 0 ? passage : { ...passage, continued: true };
      }),
  );
}

/** In a card without any markup, line breaks are the only structure there is. */
export function keepTypedLines(nodes: HtmlNode[]): HtmlNode[] {
  const [only] = nodes;
  if (nodes.length > 1 || typeof only !== 'string') return nodes;
  return only.split(/\n\s*\n/).map((paragraph) =>
    element(
      'p',
      paragraph.split('\n').flatMap((line, index) => (index === 0 ? [line] : [element('br', []), line])),
    ),
  );
}
