import { remembered } from '../../remembered.ts';
import { element, type HtmlElement, type HtmlNode, rawText, tagOf, withChildren } from '../tree.ts';
import { countPrices, isMain, isSiteWide, ownWords } from './furniture.ts';
import { closingInvitation } from './invitation.ts';
import type { WebPage } from './page.ts';
import { leadsToContact, mentions, saysOnly } from './says.ts';
import { keyOf } from './title.ts';
import {
  contains,
  findAll,
  findOutermost,
  headingRank,
  isElement,
  lineOf,
  pathTo,
  prose,
  weigh,
  withChanged,
  without,
} from './walk.ts';

// Many sites mark neither header nor footer, or name them in words of their own. A header is then known as the little
// that stands around the site's menu, and a footer as the box around the closing copyright line or legal links.

const MOST_HEADER_CHARS = 250;
const MOST_FOOTER_CHARS = 500;
const MOST_CHARS_AFTER_FOOTER = 100;
const LEAST_CONTENT_CHARS = 20;
const MOST_LABEL_CHARS = 25;
const HOME = /^(?:(?:https?:)?\/\/[^/]+\/?|\.?\/|(?:.*\/)?index\.\w+)$/i;
const COPYRIGHT = /(?:©|\(c\)|copyright)\W{0,3}(?:19|20)\d\d/i;
const isLegalLabel = saysOnly('legal', 'privacy');
const headsDetails = saysOnly('contact', 'phone', 'hours');
const reservesRights = mentions('rights');

function isMenu(node: HtmlElement): boolean {
  const { text, linked, links } = weigh(node);
  return (
    links >= (node.tag === 'nav' ? 2 : 3) &&
    linked > text * 0.85 &&
    linked < links * MOST_LABEL_CHARS &&
    contains(node, ({ attributes: { href = '' } }) => HOME.test(href) || leadsToContact(href))
  );
}

/** A hand-made menu is a row of links amid other text, with no element of its own. */
function withRowsBoxed(node: HtmlElement): HtmlElement {
  const children = node.children.map((child) => (isElement(child) ? withRowsBoxed(child) : child));
  const kinds = children
    .map((child) =>
      tagOf(child) === 'a'
        ? 'a'
        : tagOf(child) === 'br' || (!isElement(child) && !/[\p{L}\d]/u.test(child))
          ? ' '
          : 'x',
    )
    .join('');
  const row = kinds.includes('x') ? /a(?: *a){2,}/.exec(kinds) : null;
  const links = row ? element('span', children.slice(row.index, row.index + row[0].length)) : undefined;
  return withChanged(
    node,
    row && links && isMenu(links) ? children.toSpliced(row.index, row[0].length, links) : children,
  );
}

/** What stands before, or after, the last element of a path. */
function beside(path: HtmlElement[], side: 'before' | 'after'): HtmlElement {
  return element(
    'div',
    path.slice(1).flatMap((node, depth) => {
      const siblings = path[depth]?.children ?? [];
      const at = siblings.indexOf(node);
      return side === 'before' ? siblings.slice(0, at) : siblings.slice(at + 1);
    }),
  );
}

/** How much text a part has that is not known to be a header, a footer or a notice. */
function contentIn(part: HtmlElement, body: HtmlElement): number {
  return prose(without(ownWords(part, body), (node) => isSiteWide(node, body)));
}

/** Shortens a path for as long as the box at its end would still fit. */
function widen(
  path: HtmlElement[],
  fits: (wider: HtmlElement[], box: HtmlElement) => boolean,
): HtmlElement[] {
  const wider = path.slice(0, -1);
  const box = wider.at(-1);
  return box && wider.length > 1 && fits(wider, box) ? widen(wider, fits) : path;
}

/** The path's first element, with its last one given a role. A banner takes in all that stands before it. */
function marked([node, ...rest]: HtmlElement[], role: 'banner' | 'contentinfo'): HtmlElement {
  const [box, next] = [node as HtmlElement, rest[0]];
  const wrap = (nodes: HtmlNode[]): HtmlElement => element('div', nodes, { role });
  if (!next) return wrap([box]);
  const at = box.children.indexOf(next);
  const before = box.children.slice(0, at);
  const children = [
    ...(role === 'banner' && rawText(before).trim() ? [wrap(before)] : before),
    marked(rest, role),
    ...box.children.slice(at + 1),
  ];
  // A table that holds the menu or the footer lays out the page.
  return box.tag === 'table'
    ? element('table', children, { role: 'presentation' })
    : withChildren(box, children);
}

function withHeader(body: HtmlElement, title: string): HtmlElement {
  const [menu] = findOutermost(body, isMenu);
  const toMenu = menu ? pathTo(body, menu) : [];
  if (!menu || toMenu.some(isMain)) return body;
  const headingsIn = (box: HtmlElement): HtmlElement[] => findAll(box, (node) => headingRank(node) > 0);
  const lead = element('div', [beside(toMenu, 'before'), menu]);
  const upTo = (path: HtmlElement[]): HtmlElement =>
    element('div', [beside(path, 'before'), ...path.slice(-1)]);
  const fits = (path: HtmlElement[]): boolean => {
    const header = upTo(path);
    return (
      prose(header) <= MOST_HEADER_CHARS &&
      countPrices(header) < 2 &&
      !contains(header, isMain) &&
      headingsIn(header).length === headingsIn(lead).length &&
      contentIn(beside(path, 'after'), body) > prose(header) / 2
    );
  };
  const opensPage = headingsIn(lead).some(
    (heading) => heading.tag === 'h1' && !keyOf(title).includes(keyOf(lineOf(heading))),
  );
  if (opensPage || !fits(toMenu)) return body;
  // What follows the menu is as likely the page's first sentence, or the next cell of its layout.
  const addsLittle = (path: HtmlElement[], box: HtmlElement): boolean =>
    box.tag !== 'tr' &&
    !/\p{Ll}{3}[.?]/u.test(lineOf(beside(pathTo(box, menu), 'after')).replace(/\S+@\S+/g, '')) &&
    fits(path);
  return marked(widen(toMenu, addsLittle), 'banner');
}

function closesSite({ children }: HtmlElement): boolean {
  return children.some((child, at) => {
    if (!isElement(child)) return child.length < 200 && (COPYRIGHT.test(child) || reservesRights(child));
    const before = children[at - 1];
    const isInSentence = typeof before === 'string' && /(?:^|\s)\p{Ll}+\s*$/u.test(before);
    return (
      child.tag === 'a' &&
      child.size < 60 &&
      !isInSentence &&
      /\p{L}/u.test(lineOf(child)) &&
      isLegalLabel(lineOf(child))
    );
  });
}

/** Whether a box's headings are those of a footer's columns, which come after the page's own. */
function hasColumns(box: HtmlElement, before: HtmlElement): boolean {
  const titles = findAll(box, ({ tag }) => tag === 'h2').map(lineOf);
  return (
    titles.some(headsDetails) &&
    titles.every((title) => title.length <= MOST_LABEL_CHARS) &&
    contains(before, ({ tag }) => /^h[12]$/.test(tag))
  );
}

function withFooter(body: HtmlElement): HtmlElement {
  const last = findAll(body, closesSite).findLast(
    (node) => !/cookie/i.test(lineOf(node)) || weigh(node).linked > prose(node),
  );
  const toLast = last ? pathTo(body, last) : [];
  const isKnown = toLast
    .slice(1)
    .some((node) => isMain(node) || node.tag === 'article' || isSiteWide(node, body));
  if (!last || isKnown || contentIn(beside(toLast, 'after'), body) > MOST_CHARS_AFTER_FOOTER) return body;
  const [menu] = findOutermost(body, isMenu);
  const header = menu ? prose(beside(pathTo(body, menu), 'before')) : 0;
  const fits = (path: HtmlElement[], box: HtmlElement): boolean =>
    prose(box) <= MOST_FOOTER_CHARS &&
    countPrices(box) < 2 &&
    !contains(box, (node) => isMain(node) || node.tag === 'h1') &&
    (!contains(box, ({ tag }) => tag === 'h2') || hasColumns(box, beside(path, 'before'))) &&
    prose(beside(path, 'before')) >= (header <= MOST_HEADER_CHARS ? header : 0) + LEAST_CONTENT_CHARS;
  return fits(toLast, last) ? marked(widen(toLast, fits), 'contentinfo') : body;
}

/** The page's body, with the parts that every page of its site repeats marked as `isSiteWide` knows them. */
export const framedBody: (page: WebPage) => HtmlElement = remembered(({ body, title }: WebPage) => {
  const framed = withHeader(withFooter(withRowsBoxed(body)), title);
  const invitation = closingInvitation(framed);
  return invitation ? marked(pathTo(framed, invitation), 'contentinfo') : framed;
});
