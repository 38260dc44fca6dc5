import { Parser } from 'htmlparser2';
import { LIMITS } from '../../../../contract/limits.ts';
import type { LeftOut } from '../left-out.ts';
import { collapseSpace } from '../plain-text.ts';
import { nestedTooDeeply } from '../refusals.ts';
import { element, type HtmlElement, type HtmlNode, rawText, withChildren } from '../tree.ts';
import { withIconsAsText } from './icons.ts';
import { isSlot, withStreamedParts } from './streamed.ts';
import { withStrikes } from './struck.ts';
import { isElement } from './walk.ts';

/** A whole web page, with everything that can show in `body`. */
export interface WebPage {
  body: HtmlElement;
  title: string;
  /** As its meta tags give it, or empty. */
  siteName: string;
  /** What its relative links start from, if that is known. */
  base: string | undefined;
  /** The texts of its JSON-LD scripts. */
  structured: string[];
  hasScripts: boolean;
  /** Its `html`, `meta`, `link` and `style` elements, the first without its content. */
  head: HtmlElement[];
  /** What its reader passed over. The owner is told, on the card or in the preview. */
  leftOut: LeftOut[];
}

const UNSHOWN = new Set(
  'script style template title link base select datalist textarea canvas object map noembed'.split(' '),
);
const HEAD = new Set(['html', 'meta', 'link', 'style']);
const FRAME = new Set(['html', 'head', 'body']);

export function absolute(address: string | undefined, base: string | undefined): string | undefined {
  return address && URL.canParse(address, base) ? new URL(address, base).href : undefined;
}

/** The content of the first meta tag that has this name. */
export function metaOf({ head }: WebPage, wanted: string): string | undefined {
  return head.find(({ attributes: { name, property } }) => (property ?? name)?.toLowerCase() === wanted)
    ?.attributes.content;
}

/** Cloudflare puts "[email protected]" in an address's place, for its script to restore: each byte XOR the first. */
function withMailShown(node: HtmlElement): HtmlElement {
  const shown = node.attributes['data-cfemail'];
  const hex = shown ?? /\/email-protection#(\w+)/.exec(node.attributes.href ?? '')?.[1];
  if (!hex) return node;
  const [key = 0, ...bytes] = Buffer.from(hex, 'hex');
  const address = Buffer.from(bytes.map((byte) => byte ^ key)).toString();
  return element(node.tag, shown ? [address] : node.children, { href: `mailto:${address}` });
}

/** A counter stands at 0 until a script runs it up. */
function withCountShown(node: HtmlElement): HtmlElement {
  const count =
    node.attributes['data-to-value'] ?? node.attributes['data-count'] ?? node.attributes['data-to'];
  return count && /^[\d.,]+$/.test(count) && node.size < 9 && rawText([node]).trim() === '0'
    ? withChildren(node, [count])
    : node;
}

/** What a recording holds is shown only by browsers that cannot play it. */
function withoutFallback({ tag, attributes, children }: HtmlElement): HtmlElement {
  const source = children.filter(isElement).find((child) => child.tag === 'source');
  return element(tag, [], { ...source?.attributes, ...attributes });
}

export function parsePage(html: string, url?: string): WebPage {
  const page: WebPage = {
    body: element('div', []),
    title: '',
    siteName: '',
    base: url,
    structured: [],
    hasScripts: false,
    head: [],
    leftOut: [],
  };
  const open: HtmlNode[][] = [[]];
  const attributes: Record<string, string>[] = [];
  /** Where each of React's open `<!--$-->` comments stands. */
  const boundaries: { siblings: HtmlNode[]; at: number }[] = [];
  let drawings = 0;

  function note({
    tag,
    attributes: { type, href, rel, name, property, content = '' },
    children,
  }: HtmlElement): void {
    if (tag === 'title') page.title ||= collapseSpace(rawText(children));
    if (tag === 'meta' && (property ?? name) === 'og:site_name') page.siteName ||= content;
    if (tag === 'base') page.base = absolute(href, url) ?? page.base;
    // A saved page has no address but the one that it names itself.
    if (tag === 'link' && rel === 'canonical') page.base ??= absolute(href, undefined);
    if (tag === 'script' && type?.includes('ld+json')) page.structured.push(rawText(children));
    else if (tag === 'script') page.hasScripts = true;
  }

  function add(node: HtmlNode): void {
    const siblings = open.at(-1) ?? [];
    if (typeof node === 'string' && typeof siblings.at(-1) === 'string')
      siblings[siblings.length - 1] += node;
    else siblings.push(node);
  }

  new Parser({
    onopentag(tag, found) {
      if (tag === 'svg') drawings++;
      if (open.push([]) > LIMITS.htmlDepth) throw nestedTooDeeply();
      attributes.push(found);
    },
    ontext: add,
    oncomment(comment) {
      const siblings = open.at(-1) ?? [];
      if (/^\$.?$/.test(comment)) boundaries.push({ siblings, at: siblings.length });
      const start = comment === '/$' ? boundaries.pop() : undefined;
      const slot = start?.siblings === siblings ? siblings[start.at] : undefined;
      if (start && isElement(slot) && isSlot(slot) && /B:\w+$/.test(slot.attributes.id ?? ''))
        siblings.push(withChildren(slot, siblings.splice(start.at).slice(1)));
    },
    onclosetag(tag) {
      // A page that is cut off inside a tag closes one that never opened.
      if (open.length === 1) return;
      const node = withCountShown(withMailShown(element(tag, open.pop() ?? [], attributes.pop())));
      if (tag === 'video' || tag === 'audio') return add(withoutFallback(node));
      if (tag === 'svg') drawings--;
      if (tag === 'title' && drawings > 0) return add(node);
      note(node);
      if (HEAD.has(tag)) page.head.push(tag === 'html' ? withChildren(node, []) : node);
      if (FRAME.has(tag)) node.children.forEach(add);
      else if (!UNSHOWN.has(tag) || isSlot(node)) add(node);
    },
  }).end(html);

  const styles = page.head.filter(({ tag }) => tag === 'style');
  const body = withIconsAsText(withStreamedParts(element('div', open[0] ?? [])));
  return { ...page, body: withStrikes(body, styles) };
}
