import type TurndownService from 'turndown';
import type { Faq } from '../../../../contract/faqs.ts';
import { createMarkdownParser } from '../../../../contract/markdown.ts';
import { withinDepth } from '../markdown/depth.ts';
import { unreadable } from '../refusals.ts';
import { type HtmlNode, parseHtml, toHtml } from '../tree.ts';
import { type FoundFaq, quoted } from './found.ts';
import { createMarkdownWriter } from './markdown-writer.ts';

// Under each exported question stands a comment with what Markdown has no place for. It also tells a question from
// a heading within an answer.
const ENTRY = /^##[ \u00a0](.*)\n+<!--\sfaq\s(\{.*\})\s-->[ \t]*$/m;

/** An export holds only what GitHub's Markdown has, so signs that other tools give a meaning are just text. */
const parser = createMarkdownParser();
/** Deeper Markdown is no easier to read than HTML, and may be too deep to parse. */
const DEEPEST_MARKDOWN = 30;

function depthOf(nodes: HtmlNode[]): number {
  return nodes.reduce(
    (most, node) => (typeof node === 'string' ? most : Math.max(most, 1 + depthOf(node.children))),
    0,
  );
}

/** Markdown's HTML has line breaks between its blocks. */
function compact(html: string): string {
  return toHtml(parseHtml(html.trim()));
}

/** A code fence always ends in a line break, which is not part of the code. */
function fromMarkdown(markdown: string): string {
  const html = withinDepth(markdown, (text) => parser.parse(text, { async: false }));
  return compact(html.replaceAll('\n</code></pre>', '</code></pre>'));
}

/** The editor puts a paragraph in each list item and cell, which Markdown does not, and has no `thead`. */
function comparable(html: string): string {
  return compact(html)
    .replace(/<li><p>((?:(?!<\/?p>).)*)<\/p>(?=<\/li>|<[uo]l)/g, '<li>$1')
    .replace(/(<t[dh]\b[^>]*>)<p>((?:(?!<\/?p>).)*)<\/p>(?=<\/t[dh]>)/g, '$1$2')
    .replace(/(<t[dh]) align="(\w+)"/g, '$1 style="text-align:$2"')
    .replace(/<\/?t(?:head|body)>/g, '');
}

/** Markdown where that says exactly the same, and otherwise HTML, which Markdown allows. */
function answerToMarkdown(html: string, turndown: TurndownService): string {
  const asBlock = /^<(?:p|h\d|[uod]l|div|table|pre|blockquote|hr|iframe)\b/.test(html)
    ? html
    : `<p>${html}</p>`;
  const markdown = depthOf(parseHtml(html)) > DEEPEST_MARKDOWN ? '' : turndown.turndown(html);
  const isExact =
    !/^##[ \u00a0]/m.test(markdown) && comparable(fromMarkdown(markdown)) === comparable(asBlock);
  return isExact ? markdown : asBlock.replaceAll('\n', '&#10;');
}

export function faqsToMarkdown(faqs: Faq[]): string {
  const turndown = createMarkdownWriter();
  const entries = faqs.map(({ id, url, question, answer, status, tags, alternates }) => {
    const fields = JSON.stringify({ status, tags, alternates, id, url }).replaceAll('>', '\\u003e');
    const heading = `## ${question.replace(/[\\`*_[\]<>#&~{]/g, '\\$&')}\n<!-- faq ${fields} -->\n`;
    return answer ? `${heading}\n${answerToMarkdown(answer, turndown)}\n` : heading;
  });
  return ['# Frequently asked questions\n', ...entries].join('\n');
}

function parseFields(fields: string, question: string): Record<string, unknown> {
  try {
    return JSON.parse(fields);
  } catch {
    throw unreadable(`The comment under ${quoted(question)} is damaged. Please mend or remove it.`);
  }
}

/** The FAQs of a file that Askwell exported, with any that were written into it since. Empty for other files. */
export function faqsFromExport(markdown: string): FoundFaq[] {
  if (!ENTRY.test(markdown)) return [];
  const [, ...parts] = markdown
    .replace(/^(##[ \u00a0].*)\n(?!\n*<!--\sfaq\s)/gm, '$1\n<!-- faq {} -->\n')
    .split(ENTRY);
  return Array.from({ length: parts.length / 3 }, (_, index) => {
    const [heading = '', fields = '', answer = ''] = parts.slice(index * 3, index * 3 + 3);
    const question = heading.replace(/\\([^\w\s]|_)/g, '$1');
    return { question, answer: fromMarkdown(answer), more: parseFields(fields, question) };
  });
}
