import { escapeHtml } from '../../../../contract/escape-html.ts';
import { type MarkdownOptions, readMarkdown } from '../markdown/read-markdown.ts';
import { type Fields, stringOf } from '../markdown/script.ts';
import { collapseSpace } from '../plain-text.ts';
import { element, type HtmlElement, parseHtml } from '../tree.ts';
import { metaOf, parsePage } from '../web/page.ts';
import { findOutermost, lineOf, without } from '../web/walk.ts';
import { type Body, readBody } from './body.ts';
import { classesOf } from './widgets.ts';

/** One Markdown or HTML file of an archive. */
export interface Page {
  /** Its path from the folder of the pages. */
  file: string;
  /** Its front matter. */
  fields: Fields;
  /** Empty if it names none. */
  title: string;
  body: Body;
}

/** What holds the article on a page of Docusaurus, MkDocs or Notion, and then on any other. */
const HOLDERS: ((node: HtmlElement) => boolean)[] = [
  (node) => classesOf(node).some((name) => /^(?:theme-doc-markdown|md-content__inner|page-body)$/.test(name)),
  ({ tag }) => tag === 'article',
  ({ tag, attributes }) => tag === 'main' || attributes.role === 'main',
];

export function readMarkdownPage(
  file: string,
  text: string,
  options: MarkdownOptions,
  showsDescription: boolean,
): Page {
  const { fields, html, leftOut } = readMarkdown(text, options);
  const title = collapseSpace(stringOf(fields.title));
  const body = readBody(parseHtml(html), title);
  const description = showsDescription ? collapseSpace(stringOf(fields.description)) : '';
  const lead = description && `<p>${escapeHtml(description)}</p>`;
  return {
    file,
    fields,
    title: title || body.heading,
    body: { ...body, html: lead + body.html, leftOut: [...leftOut, ...body.leftOut] },
  };
}

/** Nothing for a page that only sends its reader on to another. */
export function readHtmlPage(file: string, html: string): Page | undefined {
  const page = parsePage(html);
  if (page.head.some(({ attributes }) => attributes['http-equiv']?.toLowerCase() === 'refresh'))
    return undefined;
  const whole = element('div', parseHtml(html));
  const [holder] =
    HOLDERS.map((holds) => findOutermost(whole, holds)).find(({ length }) => length === 1) ?? [];
  const content = without(
    holder ?? whole,
    (node) => /^(?:nav|title)$/.test(node.tag) || (!holder && node.tag === 'footer'),
  );
  const body = readBody(content.children);
  const [heading] = findOutermost(whole, ({ tag }) => tag === 'h1');
  const fields = { unlisted: /noindex/i.test(metaOf(page, 'robots') ?? ''), url: page.base };
  return { file, fields, title: body.heading || lineOf(heading ?? '') || page.title, body };
}
