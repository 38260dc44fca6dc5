import { escapeHtml } from '../../../../contract/escape-html.ts';
import { storable } from '../../../../contract/fields.ts';
import { decodeText } from '../decode.ts';
import { splitFrontMatter } from '../markdown/front-matter.ts';
import { isHidden } from '../markdown/hidden.ts';
import { readMarkdown } from '../markdown/read-markdown.ts';
import { stringOf } from '../markdown/script.ts';
import type { Source } from '../source.ts';
import { parsePage, type WebPage } from '../web/page.ts';
import { findOutermost, without } from '../web/walk.ts';

const BULLET = /^\s*[-*•–]\s+/;

/** Empty lines part paragraphs, and lines that all start with a dash make a list. */
export function textToHtml(text: string): string {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  return paragraphs
    .map((paragraph) => {
      const lines = paragraph
        .trim()
        .split('\n')
        .map((line) => escapeHtml(line.trim()));
      if (lines.length < 2 || !lines.every((line) => BULLET.test(line)))
        return `<p>${lines.join('<br>')}</p>`;
      return `<ul>${lines.map((line) => `<li>${line.replace(BULLET, '')}</li>`).join('')}</ul>`;
    })
    .join('');
}

/** Editors and mail programs wrap text at a width in this range. */
const WRAP_WIDTH = { min: 50, max: 120 };

function isWrapped(line: string, next: string, width: number): boolean {
  const [word = ''] = next.trimStart().split(' ', 1);
  const isFull = line.length + word.length >= width * 0.85;
  const isNewPoint = BULLET.test(next) || /^(?:\w{1,3}[.)]|\S*:)$/.test(word);
  const isMidSentence = /[\p{L},]$/u.test(line) || (/^\p{Ll}/u.test(word) && !/[.!?:]$/.test(line));
  return isFull && isMidSentence && !isNewPoint;
}

/** Joins the lines of prose that was wrapped at a fixed width. Hours and price lists keep their lines. */
export function unwrap(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => {
      const lines = paragraph.split('\n').map((line) => line.trimEnd());
      const width = lines.reduce((most, line) => Math.max(most, line.length), 0);
      const isProse = /[.!?]["”’)]?$/.test(paragraph.trimEnd().slice(-2));
      if (!isProse || width < WRAP_WIDTH.min || width > WRAP_WIDTH.max) return paragraph;
      return lines
        .map((line, index) => line + (isWrapped(line, lines[index + 1] ?? '', width) ? ' ' : '\n'))
        .join('');
    })
    .join('\n\n');
}

/** Markdown would run lines of hours or prices together, as people type them. */
function keepFigureLines(markdown: string): string {
  return markdown.replace(/^\p{L}.{0,50}(?:\d ?(?:[ap]m|\p{Sc})?|[Cc]losed)(?=\n\p{Lu})/gmu, '$&  ');
}

/** A text file with a heading in Markdown's way is read as Markdown, whatever it is called. */
export function textToPage({ bytes, name, url }: Source, isMarkdown: boolean): WebPage {
  const text = storable(decodeText(bytes));
  const { fields, body } = splitFrontMatter(text);
  const { html, leftOut } =
    isMarkdown || /^#{1,6} \S/m.test(body)
      ? readMarkdown(keepFigureLines(text), { dialect: /\.mdx$/i.test(name) ? 'mdx' : undefined })
      : { html: textToHtml(unwrap(body)), leftOut: [] };
  const page = parsePage(html, url);
  const hidden = findOutermost(page.body, isHidden).map(() => ({ kind: 'hiddenText' }) as const);
  return {
    ...page,
    body: without(page.body, isHidden),
    title: stringOf(fields.title).trim(),
    leftOut: [...leftOut, ...hidden],
  };
}
