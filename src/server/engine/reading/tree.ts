import { DomUtils, ElementType, parseDocument } from 'htmlparser2';

export interface HtmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: HtmlNode[];
  /** The length of `rawText(children)`, kept so that no walk has to measure a subtree twice. */
  size: number;
}

export type HtmlNode = string | HtmlElement;

const words = (list: string): Set<string> => new Set(list.split(' '));

const BLOCKS = words(
  'address article aside blockquote caption dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 ' +
    'header hr li main nav ol p pre section summary table tbody td tfoot th thead tr ul',
);
const VOID = words('br col hr img input source wbr');
const UNREAD = words('head noscript script style svg template');
const MEDIA = words('iframe img video');
/** Deeper than any stored card, and shallow enough for the recursive walks over the tree. */
const MAX_DEPTH = 600;
/** Splitting a paragraph copies every open mark onto every line, so marks nested deeper than this are dropped. */
const MAX_MARKS = 8;

type Parsed = Pick<ReturnType<typeof parseDocument>, 'children'>;

interface Nesting {
  depth: number;
  marks: number;
  inPre: boolean;
}

export function element(
  tag: string,
  children: HtmlNode[],
  attributes: Record<string, string> = {},
): HtmlElement {
  return { tag, attributes, children, size: children.reduce((sum, child) => sum + sizeOf(child), 0) };
}

export function withChildren(source: HtmlElement, children: HtmlNode[]): HtmlElement {
  return element(source.tag, children, source.attributes);
}

export function sizeOf(node: HtmlNode): number {
  return typeof node === 'string' ? node.length : node.size;
}

export function tagOf(node: HtmlNode | undefined): string {
  return typeof node === 'object' ? node.tag : '';
}

export function isBlock(node: HtmlNode | undefined): boolean {
  return BLOCKS.has(tagOf(node));
}

export function isList(node: HtmlNode | undefined): boolean {
  return ['ul', 'ol', 'dl', 'table'].includes(tagOf(node));
}

export function hasMedia(nodes: HtmlNode[]): boolean {
  return nodes.some((node) => typeof node !== 'string' && (MEDIA.has(node.tag) || hasMedia(node.children)));
}

/** Every text node, joined with nothing between: the coordinates that `cutAt` counts in. */
export function rawText(nodes: HtmlNode[]): string {
  return nodes.map((node) => (typeof node === 'string' ? node : rawText(node.children))).join('');
}

export function parseHtml(html: string): HtmlNode[] {
  return readChildren(parseDocument(html), { depth: 0, marks: 0, inPre: false });
}

function readChildren(parent: Parsed, nesting: Nesting): HtmlNode[] {
  const nodes: HtmlNode[] = [];
  readInto(nodes, parent, nesting);
  return nesting.inPre ? nodes : nodes.filter((node, index) => !isIndentation(node, index, nodes));
}

function readInto(nodes: HtmlNode[], parent: Parsed, { depth, marks, inPre }: Nesting): void {
  for (const child of parent.children) {
    if (child.type === ElementType.Text) addText(nodes, child.data);
    if (child.type !== ElementType.Tag) continue;
    const tag = child.name.toLowerCase();
    if (UNREAD.has(tag)) continue;
    const isMark = !BLOCKS.has(tag) && !VOID.has(tag) && !MEDIA.has(tag);
    const inside = { depth: depth + 1, marks: marks + Number(isMark), inPre: inPre || tag === 'pre' };
    if (depth >= MAX_DEPTH) addText(nodes, flatText(child));
    else if (tag === 'html' || tag === 'body' || (isMark && marks >= MAX_MARKS))
      readInto(nodes, child, inside);
    else nodes.push(element(tag, MEDIA.has(tag) ? [] : readChildren(child, inside), child.attribs));
  }
}

/** Walks without recursion, so that no depth is too much. */
function flatText({ children }: Parsed): string {
  const texts = DomUtils.filter(DomUtils.isText, children).filter(DomUtils.isText);
  return texts.map(({ data }) => data).join('');
}

function addText(nodes: HtmlNode[], text: string): void {
  if (typeof nodes.at(-1) === 'string') nodes[nodes.length - 1] += text;
  else nodes.push(text);
}

function isIndentation(node: HtmlNode, index: number, siblings: HtmlNode[]): boolean {
  return (
    typeof node === 'string' && !node.trim() && (isBlock(siblings[index - 1]) || isBlock(siblings[index + 1]))
  );
}

export function toHtml(nodes: HtmlNode[]): string {
  return nodes.map(nodeToHtml).join('');
}

function nodeToHtml(node: HtmlNode): string {
  if (typeof node === 'string') return escapeText(node);
  const attributes = Object.entries(node.attributes)
    .map(([name, value]) => ` ${name}="${escapeText(value).replaceAll('"', '&quot;')}"`)
    .join('');
  const open = `<${node.tag}${attributes}>`;
  return VOID.has(node.tag) ? open : `${open}${toHtml(node.children)}</${node.tag}>`;
}

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
