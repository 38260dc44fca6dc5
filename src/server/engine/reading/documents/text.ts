import { parseDocument } from 'yaml';
import { escapeHtml } from '../../../../contract/escape-html.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { createMarkdownParser } from '../../../../contract/markdown.ts';
import { nestedTooDeeply } from '../refusals.ts';

const parser = createMarkdownParser();

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=(?:#.*\n|[ \t]*\n)*[\w-]+ ?[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const BULLET = /^\s*[-*•–]\s+/;
/** Quotes and lists that the parser would take minutes to find too deep. */
const DEEP_LINE = new RegExp(
  `^(?: {0,3}(?:>|[-*+] |\\d+[.)] )){${LIMITS.htmlDepth}}|^(?: {2}|\\t){${LIMITS.htmlDepth},}(?:[-*+]|\\d+[.)]) `,
  'm',
);

export function splitFrontMatter(text: string): { title: string; body: string } {
  const [whole = '', , fields = ''] = FRONT_MATTER.exec(text) ?? [];
  // Only the title is parsed, so that a slip in another field costs nothing. TOML's `=` reads as well with a colon.
  const entry = /^title ?[:=](.*(?:\n[ \t]+.*)*)/im.exec(fields)?.[1] ?? '';
  const parsed = parseDocument(`title: ${entry}`, { schema: 'failsafe' });
  const title = parsed.errors.length === 0 ? parsed.get('title') : undefined;
  return { title: (typeof title === 'string' ? title : entry).trim(), body: text.slice(whole.length) };
}

export function markdownToHtml(markdown: string): string {
  if (DEEP_LINE.test(markdown)) throw nestedTooDeeply();
  try {
    // People type `##Prices` or a no-break space, and site generators add an anchor, as in `## Prices {#prices}`.
    const mended = markdown
      .replace(/^(#{1,6})\u00a0|^(#{2,6})(?=\p{L})/gmu, '$1$2 ')
      .replace(/^(#.*) \{#[\w-]+\}$/gm, '$1');
    return parser.parse(mended, { async: false });
  } catch (error) {
    throw error instanceof RangeError ? nestedTooDeeply() : error;
  }
}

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
export function keepFigureLines(markdown: string): string {
  return markdown.replace(/^\p{L}.{0,50}(?:\d ?(?:[ap]m|\p{Sc})?|[Cc]losed)(?=\n\p{Lu})/gmu, '$&  ');
}
