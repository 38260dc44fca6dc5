import { escapeHtml } from '../../../../contract/escape-html.ts';
import type { Rule } from './reading.ts';

export const footnoteMark: Rule = {
  opening: /^\[\^([^\]\n]+)\]/,
  read({ 0: raw, 1: written = '' }, _, { footnotes }) {
    const label = written.toLowerCase();
    return footnotes.has(label)
      ? { raw, pieces: [`<sup data-footnote="${escapeHtml(label)}"></sup>`] }
      : undefined;
  },
};

/**
 * Numbers the marks, in brackets so that none runs into a figure. Each footnote closes the part that refers to it,
 * where it stays with its text when the parts become FAQs or passages.
 */
export function withFootnotes(parts: string[], footnotes: Map<string, string>): string {
  const texts = new Map(Array.from(footnotes, ([label, html]) => [escapeHtml(label), html]));
  const numbers = new Map<string, number>();

  function numbered(html: string, due: Set<string>): string {
    return html.replace(/<sup data-footnote="([^"]*)">/g, (_, label: string) => {
      numbers.set(label, numbers.get(label) ?? numbers.size + 1);
      due.add(label);
      return `<sup>[${numbers.get(label)}]`;
    });
  }

  function close(part: string): string {
    const due = new Set<string>();
    let html = numbered(part, due);
    for (const label of due)
      html += numbered(texts.get(label) ?? '', due).replace(
        /^(?:<p>)?/,
        `<p><sup>[${numbers.get(label)}]</sup> `,
      );
    return html;
  }

  const html = parts.map(close).join('');
  return html + [...texts].map(([label, text]) => (numbers.has(label) ? '' : text)).join('');
}
