import { groupBy } from '../../group-by.ts';
import { remembered } from '../../remembered.ts';
import { type HtmlElement, rawText } from '../tree.ts';
import { hiddenIn, isToggle } from './hidden.ts';
import { isUnseen } from './icons.ts';
import { isPostLine } from './post-line.ts';
import { isByStrangers } from './strangers.ts';
import {
  contains,
  findAll,
  findOutermost,
  headingRank,
  lineOf,
  namesOf,
  prose,
  textsIn,
  weigh,
  without,
} from './walk.ts';

// A class's name only raises a suspicion: `social-ride` and `plan--recommended` are content. A box goes for what it
// holds, or for standing outside of the content.

const words = (list: string): RegExp => new RegExp(`(?:^|-)(?:${list.replaceAll(' ', '|')})(?:-|\\d|$)`);

const ROLES = /^(?:navigation|banner|contentinfo|search|dialog|alertdialog|menu|menubar|toolbar|tooltip)$/;
const AROUND_CONTENT = words(
  'nav navbar navigation navi subnav topnav sidenav mainnav menubar megamenu submenu breadcrumbs? footer colophon ' +
    'copyright topbar top-bar toolbar masthead site-header announcement-bar skip pagination pager ' +
    'toc table-of-contents',
);
/** Parts that the page's script or styles lift out of the flow, wherever its markup has them. */
const OVERLAY = words('sidebar side-bar modal popup popover lightbox drawer offcanvas minicart');
const BESIDE_CONTENT = words(
  'instagram share sharing sharedaddy social socials newsletter subscribe related recommended recommendations recently-viewed ' +
    'upsells? respond advert advertisement ads? sponsored author-bio author-box ' +
    'byline post-meta entry-meta tags tagcloud feedback prev-next read-next more-posts recent-posts',
);
const CONSENT = /cookie|consent|gdpr|onetrust/;
const ASKS_CONSENT =
  /accept|agree|consent|allow|got it|\bok\b|we use|uses? cookies|privacy|akzept|zustimm|einverstanden|verwende|nutzt|acept|aceit|accett|utili[sz]/i;
const CONSENTS =
  /^(?:\S+ ){0,2}(?:accept|agree|allow|got it|ok\b|okay|understand|dismiss|close|akzept|zustimm|stimme|einverstanden|verstanden|j.accept|compris|d.accord|acept|aceit|entend|concord)/i;
const MOST_NOTICE_CHARS = 600;
const MOST_LABEL_CHARS = 60;
/** Classes that describe a state or a layout, as in `has-sidebar`, and name no part of the page. */
const MODIFIER = /(?:^|-)(?:has|with|without|no|is|not|show|hide|enable|enabled)(?:-|$)|^(?:tag|category)-/;
const SITE_WIDE = words(
  'nav navbar navigation navi topnav mainnav menubar megamenu footer colophon copyright topbar top-bar masthead site-header announcement-bar',
);
const TOOLS = words('breadcrumbs? pagination toc cart minicart basket');
const NOTE = words('note tip callout admonition warning');
const HEADER = words('header menu');

function isNamed(node: HtmlElement, pattern: RegExp): boolean {
  // The id of a section or heading repeats its words: `#cookies` in a privacy policy is content.
  if (headingRank(node) || /^(?:p|code|pre|td|tr)$/.test(node.tag)) return false;
  const first = node.children.find((child) => typeof child !== 'string');
  const isSection = headingRank(first) > 0 && !node.attributes.class;
  return !isSection && namesOf(node).some((name) => pattern.test(name) && !MODIFIER.test(name));
}

export function isMain({ tag, attributes }: HtmlElement): boolean {
  return tag === 'main' || attributes.role === 'main';
}

/** A bakery has cookies too, so the text must ask for consent. */
function isCookieNotice(node: HtmlElement): boolean {
  if (isNamed(node, CONSENT)) return ASKS_CONSENT.test(lineOf(node));
  if (weigh(node).text > MOST_NOTICE_CHARS || !/cookies/i.test(rawText([node]))) return false;
  // A box that only ends in the notice holds more than it.
  const opening = textsIn(node).find((text) => text.length > 30) ?? '';
  return (
    /cookie/i.test(opening) &&
    !opening.includes('?') &&
    contains(node, (child) => /^(?:a|button)$/.test(child.tag) && CONSENTS.test(lineOf(child))) &&
    !contains(node, (child) => headingRank(child) === 1 || isToggle(child))
  );
}

/** Whether the box only leads elsewhere, asks for something or labels something, and tells nothing itself. */
function tellsNothing(node: HtmlElement): boolean {
  const { text, linked, links } = weigh(node);
  if (countPrices(node) === 1 && linked < text * 0.6) return false;
  const line = lineOf(node);
  return (
    linked > text * (links > 1 ? 0.2 : 0.5) ||
    [node, ...findAll(node, () => true)].some(({ tag }) => tag === 'form') ||
    line.includes('©') ||
    isPostLine(line) ||
    (text < MOST_LABEL_CHARS && !/\d|\p{L}[.。]/u.test(line))
  );
}

/** The attributes of the elements that stand amid the content. Unlike the elements, they outlast a pruning. */
const amidContent = remembered((body: HtmlElement) => {
  const all = findAll(body, () => true);
  const marked = findOutermost(body, (node) => isMain(node) || node.tag === 'article');
  // What every card of a row has, such as its own footer, is no part of the page's frame.
  const alike = groupBy(all, ({ attributes }) => (attributes.class ? [attributes.class] : []));
  const repeated = [...alike.values()].filter((boxes) => boxes.length > 1 && boxes.every(isPriceTag));
  return new Set(
    [...marked.flatMap((part) => findAll(part, () => true)), ...repeated.flat()].map(
      ({ attributes }) => attributes,
    ),
  );
});

function isPriceTag(node: HtmlElement): boolean {
  return node.size < MOST_NOTICE_CHARS && countPrices(node) > 0;
}

function standsApart(node: HtmlElement, body: HtmlElement): boolean {
  return !amidContent(body).has(node.attributes) || tellsNothing(node);
}

function isFrame(node: HtmlElement, body: HtmlElement): boolean {
  return (
    /^(?:nav|dialog|noscript)$/.test(node.tag) ||
    (node.tag === 'footer' && standsApart(node, body)) ||
    ROLES.test(node.attributes.role ?? '') ||
    isCookieNotice(node)
  );
}

export function countPrices(node: HtmlElement): number {
  return rawText([node]).match(/\p{Sc}\s?\d|\d\s?\p{Sc}/gu)?.length ?? 0;
}

function isHeader(node: HtmlElement): boolean {
  const { text, linked, links } = weigh(node);
  const named = node.tag === 'header' || isNamed(node, HEADER);
  // A header may hold the menu and, below it, the page's own opening.
  const opensPage = named && contains(node, (child) => child.tag === 'h1' && prose(child) > 15);
  // A restaurant's menu has prices.
  return named && !opensPage && links >= 2 && linked > text * 0.4 && countPrices(node) < 3;
}

const articleParts = remembered(
  (body: HtmlElement) =>
    new Set(findAll(body, ({ tag }) => tag === 'article').flatMap(({ children }) => children)),
);

/** An aside between paragraphs is a remark on them. Beside other boxes it is a sidebar. */
function isRemark(node: HtmlElement, before: HtmlElement | undefined, body: HtmlElement): boolean {
  const followsText = /^(?:p|h\d|[uod]l|table|pre|figure|blockquote)$/.test(before?.tag ?? '');
  return (articleParts(body).has(node) || followsText || isNamed(node, NOTE)) && !tellsNothing(node);
}

function isAside(node: HtmlElement, before: HtmlElement | undefined, body: HtmlElement): boolean {
  if (node.tag === 'aside' || node.attributes.role === 'complementary') return !isRemark(node, before, body);
  return (
    isHeader(node) ||
    isNamed(node, OVERLAY) ||
    (isNamed(node, AROUND_CONTENT) && standsApart(node, body)) ||
    (isNamed(node, BESIDE_CONTENT) && tellsNothing(node))
  );
}

// Marks can be wrong, and an unclosed tag takes in the rest of the page, so a page's core is never taken out.
export function isCore(node: HtmlElement, page: HtmlElement, shareWithTitle: number, share: number): boolean {
  if (isMain(node) || contains(node, isMain)) return true;
  return prose(node) > prose(page) * (contains(node, ({ tag }) => tag === 'h1') ? shareWithTitle : share);
}

/** Takes out what is surely not content: menus, footers, dialogs and cookie notices. */
export function withoutFrame(body: HtmlElement): HtmlElement {
  return without(body, (node) => isUnseen(node) || (isFrame(node, body) && !isCore(node, body, 0.5, 1)));
}

/** Takes out what the business does not say to its customers: comments, reviews, advertising and cookie notices. */
export function ownWords(part: HtmlElement, body = part): HtmlElement {
  return without(part, (node) => {
    if (isUnseen(node) || node.tag === 'noscript') return true;
    // Comments may outweigh their post, while a "review" that is most of a page is the site's own article.
    const share = namesOf(node).some((name) => /[ck]omm?ent/.test(name)) ? 0.95 : 0.7;
    return (isByStrangers(node) || isCookieNotice(node)) && !isCore(node, body, 0.2, share);
  });
}

/** Whether it is the header, menu or footer that every page of the site repeats. */
export function isSiteWide(node: HtmlElement, body: HtmlElement): boolean {
  if (
    node.tag === 'nav' ||
    (node.tag === 'footer' && standsApart(node, body)) ||
    /^(?:navigation|banner|contentinfo)$/.test(node.attributes.role ?? '')
  )
    return !isCore(node, body, 0.5, 1);
  const isNamedSo = isNamed(node, SITE_WIDE) && standsApart(node, body);
  return (isNamedSo || isHeader(node)) && !isCore(node, body, 0.2, 0.6);
}

/** Whether it is about using the website: sharing, related posts, the basket, the way to this page. */
export function isWebsiteTool(node: HtmlElement): boolean {
  return (isNamed(node, BESIDE_CONTENT) && tellsNothing(node)) || isNamed(node, TOOLS);
}

/** Also takes out what is probably not content: sidebars, sharing, comments, teasers and hidden text. */
export function withoutFurniture(body: HtmlElement): HtmlElement {
  const page = ownWords(withoutFrame(body));
  const isHidden = hiddenIn(page);
  return without(page, (node, before) => {
    const isUnwanted = isAside(node, before, page) || isHidden(node, before);
    return isUnwanted && !isCore(node, page, 0.2, 0.6);
  });
}

/** Whether it lies over the page once a script shows it, so that being hidden says nothing against it. */
export function isOverlay(node: HtmlElement): boolean {
  return node.tag === 'dialog' || /dialog/.test(node.attributes.role ?? '') || isNamed(node, OVERLAY);
}
