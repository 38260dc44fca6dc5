import { findCalloutKind, listType } from '../../../../contract/formatting.ts';
import { withoutRedirect } from '../../../../contract/links.ts';
import { findVideo } from '../../../../contract/videos.ts';
import { remembered } from '../../remembered.ts';
import { hasContent } from '../blocks.ts';
import { textOf } from '../plain-text.ts';
import { element, type HtmlElement, type HtmlNode, isBlock, tagOf } from '../tree.ts';
import { absolute } from './page.ts';
import { contains, findAll, headingRank, isElement, weigh, without } from './walk.ts';

export interface TidyOptions {
  base?: string;
  /** Keep images and videos. */
  media?: boolean;
}

const MARKS: Record<string, string> = {
  b: 'strong',
  strong: 'strong',
  i: 'em',
  em: 'em',
  u: 'u',
  s: 's',
  del: 's',
  strike: 's',
  sub: 'sub',
  sup: 'sup',
  code: 'code',
  kbd: 'code',
};

const PRICE_TAG_CHARS = 50;

const holdsBlocks: (node: HtmlElement) => boolean = remembered((node: HtmlElement) =>
  node.children.some((child) => isElement(child) && (isBlock(child) || holdsBlocks(child))),
);

function trimLine(nodes: HtmlNode[]): HtmlNode[] {
  const shows = (node: HtmlNode): boolean => (isElement(node) ? node.tag !== 'br' : node.trim() !== '');
  const line = nodes.slice(Math.max(0, nodes.findIndex(shows)), nodes.findLastIndex(shows) + 1);
  return line.map((node, index) => {
    if (isElement(node)) return node;
    const start = index === 0 ? node.trimStart() : node;
    return index === line.length - 1 ? start.trimEnd() : start;
  });
}

/** Puts loose text into paragraphs. Two line breaks in a row end one. */
function inParagraphs(nodes: HtmlNode[]): HtmlElement[] {
  const blocks: HtmlElement[] = [];
  let line: HtmlNode[] = [];
  const close = (): void => {
    if (hasContent(line)) blocks.push(element('p', trimLine(line)));
    line = [];
  };
  for (const node of nodes) {
    const last = line.at(-1);
    if (isElement(node) && isBlock(node)) {
      close();
      blocks.push(node);
    } else if (tagOf(last) === 'br' && tagOf(node) === 'br') close();
    else if (typeof node === 'string' && typeof last === 'string' && last.endsWith(' ')) {
      if (node.trim()) line.push(node.trimStart());
    } else if (tagOf(last) !== 'br' || node !== ' ') line.push(node);
  }
  close();
  return blocks;
}

/** The inside of a list item or cell, which needs no paragraph around a single line. */
function inside(node: HtmlElement, options: TidyOptions): HtmlNode[] {
  const blocks = tidy(node.children, options);
  return blocks.length === 1 && blocks[0]?.tag === 'p' ? blocks[0].children : blocks;
}

function list(node: HtmlElement, options: TidyOptions): HtmlNode[] {
  const items = node.children
    .map((item) => inside(isElement(item) && item.tag === 'li' ? item : element('li', [item]), options))
    .filter((content) => content.length > 0);
  // Sites lay out whole sections as lists, whose headings would be buried in one.
  if (items.some((content) => content.some(headingRank))) return items.flatMap(inParagraphs);
  const { start, type: given = '', style = '' } = node.attributes;
  const type = node.tag === 'ol' && listType(given, style);
  const entries = items.map((content) => element('li', content));
  return entries.length > 0
    ? [element(node.tag, entries, { ...(start && { start }), ...(type && { type }) })]
    : [];
}

function isLayout(table: HtmlElement, rows: HtmlElement[][]): boolean {
  const cells = rows.flat();
  return (
    table.attributes.role === 'presentation' ||
    rows.every((row) => row.length < 2) ||
    // Text that lies outside of any cell would be lost.
    cells.reduce((sum, cell) => sum + weigh(cell).text, 0) < weigh(table).text * 0.7 ||
    (!cells.some((cell) => cell.tag === 'th') &&
      (cells.some((cell) => weigh(cell).text > 1000) || contains(table, (node) => headingRank(node) > 0)))
  );
}

function table(node: HtmlElement, options: TidyOptions): HtmlNode[] | undefined {
  if (contains(node, ({ tag }) => tag === 'table')) return undefined;
  const rows = findAll(node, ({ tag }) => tag === 'tr').map((row) =>
    row.children.filter(isElement).filter(({ tag }) => tag === 'td' || tag === 'th'),
  );
  if (isLayout(node, rows)) return undefined;
  const toCell = (cell: HtmlElement): HtmlElement => {
    const spans = Object.entries(cell.attributes).filter(([name]) => /^(?:col|row)span$/.test(name));
    return element(cell.tag, inside(cell, options), Object.fromEntries(spans));
  };
  const body = rows.map((row) => element('tr', row.map(toCell))).filter((row) => hasContent(row.children));
  const caption = node.children.filter((child) => tagOf(child) === 'caption');
  return [
    ...tidy(caption, options),
    ...(body.length > 0 ? [element('table', [element('tbody', body)])] : []),
  ];
}

function media({ tag, attributes }: HtmlElement, { base }: TidyOptions): HtmlNode[] {
  const src = absolute(attributes['data-src'] ?? attributes.src, base);
  if (!src) return [];
  if (tag === 'iframe') return findVideo(src) ? [element(tag, [], { src })] : [];
  const isIcon = Number(attributes.width) < 50 || /\.svg(?:$|\?)/i.test(src);
  return /^https?:/.test(src) && !isIcon ? [element(tag, [], { src, alt: attributes.alt ?? '' })] : [];
}

function link(node: HtmlElement, content: HtmlNode[], { base }: TidyOptions): HtmlNode[] {
  const href = absolute(node.attributes.href?.trim(), base);
  return href && /^(?:https?|mailto|tel|sms):/.test(href)
    ? [element('a', content, { href: withoutRedirect(href) })]
    : content;
}

/** Code is often marked up with an element for each line, and no line break between them. */
function codeText(node: HtmlNode): string {
  if (!isElement(node)) return node;
  const text = node.children.map(codeText).join('');
  return node.tag === 'br' || (isBlock(node) && !text.endsWith('\n')) ? `${text}\n` : text;
}

function convertAll(nodes: HtmlNode[], options: TidyOptions): HtmlNode[] {
  return nodes.flatMap((node, index) => {
    const converted = convert(node, options);
    // Neighbours such as a price and its period are set apart by style sheets alone.
    const apart = /^(?:span|a|button|label)$/;
    const before = nodes[index - 1];
    const touching = isElement(node) && isElement(before) && apart.test(node.tag) && apart.test(before.tag);
    return touching && node.attributes.class && weigh(node).text > 2 && weigh(before).text > 2
      ? [' ', ...converted]
      : converted;
  });
}

/** "From", "$23" and "a session" in boxes of their own are one line. */
function isPriceTag(node: HtmlElement, blocks: HtmlElement[]): boolean {
  const isSmall =
    blocks.length > 1 && weigh(node).text <= PRICE_TAG_CHARS && blocks.every(({ tag }) => tag === 'p');
  return (
    isSmall && !contains(node, ({ tag }) => tag === 'p') && textOf(blocks).match(/\p{Sc}/gu)?.length === 1
  );
}

function convert(node: HtmlNode, options: TidyOptions): HtmlNode[] {
  if (!isElement(node)) return [node.replace(/[\u00ad\u200b\ufeff]/g, '').replace(/\s+/g, ' ')];
  const { tag } = node;
  if (tag === 'br') return [element('br', [])];
  if (tag === 'img' || tag === 'iframe') return options.media ? media(node, options) : [];
  if (tag === 'pre')
    return hasContent([node]) ? [element('pre', [element('code', [codeText(node).trimEnd()])])] : [];
  if (tag === 'ul' || tag === 'ol') return list(node, options);
  const asTable = tag === 'table' && table(node, options);
  if (asTable) return asTable;

  const content = convertAll(node.children, options);
  if (!isBlock(node) && !holdsBlocks(node)) {
    if (tag === 'a' && hasContent(content)) return link(node, content, options);
    const mark = Object.hasOwn(MARKS, tag) && MARKS[tag];
    return mark && hasContent(content) ? [element(mark, content)] : content;
  }
  const blocks = inParagraphs(content);
  // An empty paragraph still parts the text before it from the text after.
  if (blocks.length === 0) return [element('br', []), element('br', [])];
  if (tag === 'blockquote') return [element(tag, blocks)];
  const callout = findCalloutKind(node.attributes['data-callout']);
  if (callout) return [element('div', blocks, { 'data-callout': callout })];
  if (headingRank(node)) {
    // A heading holds no marks, so what is struck in it would read as still true.
    const standing = without(element(tag, blocks), (part) => part.tag === 's');
    return [element(tag, [textOf(standing.children).replaceAll('\n', ' ')])];
  }
  if (tag === 'summary' || tag === 'dt') return [element('p', [element('strong', [textOf(blocks)])])];
  return isPriceTag(node, blocks)
    ? [
        element(
          'p',
          blocks.flatMap(({ children }, index) => (index ? [' ', ...children] : children)),
        ),
      ]
    : blocks;
}

/** Reduces any markup to what the editor knows: headings, paragraphs, lists, tables, code and absolute links. */
export function tidy(nodes: HtmlNode[], options: TidyOptions = {}): HtmlElement[] {
  return inParagraphs(convertAll(nodes, options));
}
