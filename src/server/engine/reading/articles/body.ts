import { createHeadingIds } from '../../../../contract/heading-ids.ts';
import { findVideo } from '../../../../contract/videos.ts';
import type { LeftOut } from '../left-out.ts';
import { SECTION_LIST } from '../markdown/components.ts';
import { isHidden } from '../markdown/hidden.ts';
import { element, type HtmlElement, type HtmlNode, hasMedia, isBlock, rawText, toHtml } from '../tree.ts';
import { findAll, headingRank, isElement, lineOf } from '../web/walk.ts';
import { nameOf } from './paths.ts';
import { classesOf, plainCode, unfoldWidget } from './widgets.ts';

export interface Body {
  /** The heading that it opened with, which is no longer in `html`. */
  heading: string;
  html: string;
  /** The id that each old anchor has now, by `anchorKey`. It is empty for the top of the article. */
  anchors: Map<string, string>;
  leftOut: LeftOut[];
}

const RENAMED = new Map(Object.entries({ kbd: 'code', ins: 'u', figcaption: 'p', center: 'div' }));
const HIGHLIGHT = { style: 'background-color:#fff3bf' };
const KEPT_BLOCKS = /^(?:p|h\d|hr|[uod]l|li|d[td]|blockquote|pre|caption|t[a-z]+)$/;
const HOLDS_PARAGRAPHS = /^(?:div|blockquote)$/;

/** Every tool makes anchors of a heading's words in its own way, but all keep its letters and digits. */
export function anchorKey(anchor: string): string {
  return anchor
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function shows(node: HtmlNode): boolean {
  return isElement(node)
    ? node.tag === 'hr' || SECTION_LIST in node.attributes || hasMedia([node]) || node.children.some(shows)
    : node.trim() !== '';
}

function inParagraphs(nodes: HtmlNode[]): HtmlElement[] {
  const runs: HtmlNode[][] = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    if (run && !isBlock(node) && !isBlock(run[0])) run.push(node);
    else runs.push([node]);
  }
  return runs.map((run) => (isElement(run[0]) && isBlock(run[0]) ? run[0] : element('p', run)));
}

/** Notion writes a list for each item. */
function withListsJoined(nodes: HtmlNode[]): HtmlNode[] {
  const joined: HtmlNode[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    const name =
      isElement(node) && classesOf(node).find((each) => /^(?:bulleted|numbered|to-do)-list$/.test(each));
    if (name && isElement(last) && classesOf(last).includes(name) && node.attributes.start !== '1')
      joined[joined.length - 1] = element(last.tag, [...last.children, ...node.children], last.attributes);
    else joined.push(node);
  }
  return joined;
}

function embedded(
  { tag, attributes: { src = '', title = '' } }: HtmlElement,
  leftOut: LeftOut[],
): HtmlNode[] {
  if (findVideo(src)) return [element('iframe', [], { src })];
  const isOutside = /^(?:https?:)?\/\//.test(src);
  leftOut.push({ kind: 'player', name: isOutside ? src : nameOf(src) || tag });
  return isOutside ? [element('a', [title || src], { href: src })] : [];
}

function simplify(nodes: HtmlNode[], leftOut: LeftOut[]): HtmlNode[] {
  return withListsJoined(nodes).flatMap((node): HtmlNode[] => {
    if (!isElement(node)) return [node];
    if (isHidden(node)) {
      if (shows(node)) leftOut.push({ kind: 'hiddenText' });
      return [];
    }
    const unfolded = unfoldWidget(node);
    if (unfolded) return simplify(unfolded, leftOut);
    const { attributes } = node;
    const tag = RENAMED.get(node.tag) ?? node.tag;
    if (tag === 'pre') return [plainCode(node)];
    if (/^(?:iframe|video|audio)$/.test(tag)) return embedded(node, leftOut);
    const children = simplify(node.children, leftOut);
    const isWrapper = isBlock(element(tag, []))
      ? !KEPT_BLOCKS.test(tag) && !('data-callout' in attributes || SECTION_LIST in attributes)
      : tag !== 'a' && children.some(isBlock);
    if (isWrapper || (tag === 'p' && children.some(isBlock)))
      return inParagraphs(
        attributes.id ? [element('span', [], { id: attributes.id }), ...children] : children,
      );
    if (tag === 'mark') return [element('span', children, HIGHLIGHT)];
    return [element(tag, HOLDS_PARAGRAPHS.test(tag) ? inParagraphs(children) : children, attributes)];
  });
}

function idsIn(node: HtmlElement): string[] {
  return findAll(element('div', [node]), () => true).flatMap(
    ({ tag, attributes: { id, name } }) => id ?? (tag === 'a' ? name : undefined) ?? [],
  );
}

/** Only headings have ids on an answer's page, so any other anchor leads to the heading that it belongs to. */
function anchorsIn(blocks: HtmlElement[]): Map<string, string> {
  const [byWords, given] = [new Map<string, string>(), new Map<string, string>()];
  const repeats = new Map<string, number>();
  const idOf = createHeadingIds();
  let current = '';
  let waiting: string[] = [];
  for (const block of blocks) {
    for (const title of findAll(element('div', [block]), (node) => headingRank(node) > 0)
      .map(lineOf)
      .filter(Boolean)) {
      const key = anchorKey(title);
      const count = repeats.get(key) ?? 0;
      current = idOf(title);
      repeats.set(key, count + 1);
      byWords.set(`${key}${count || ''}`, current);
    }
    // An anchor on a line of its own belongs to what follows.
    waiting.push(...idsIn(block));
    if (!shows(block)) continue;
    for (const id of waiting) given.set(anchorKey(id), current);
    waiting = [];
  }
  return new Map([...byWords, ...given]);
}

function withoutEmptyLines(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.flatMap((node): HtmlNode[] => {
    if (!isElement(node)) return [node];
    if (/^(?:p|h\d|span|blockquote|[uo]l|thead)$/.test(node.tag) && !shows(node))
      return node.tag === 'span' ? [rawText([node])] : [];
    return [element(node.tag, withoutEmptyLines(node.children), node.attributes)];
  });
}

/** An article's content in the elements that an answer has. An opening heading is taken out if it gives the title. */
export function readBody(nodes: HtmlNode[], title = ''): Body {
  const leftOut: LeftOut[] = [];
  const blocks = inParagraphs(simplify(nodes, leftOut));
  const first = blocks.find((block) => lineOf(block));
  const opening = first?.tag === 'h1' ? lineOf(first) : '';
  const heading = title && anchorKey(opening) !== anchorKey(title) ? '' : opening;
  const content = heading ? blocks.filter((block) => block !== first) : blocks;
  const anchors = anchorsIn(content);
  return { heading, html: toHtml(withoutEmptyLines(content)), anchors, leftOut };
}
