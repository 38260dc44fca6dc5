import { type HtmlElement, rawText } from '../tree.ts';
import { isByStrangers } from './strangers.ts';
import { contains, findAll, headingRank, isElement, lineOf, namesOf, prose, weigh, without } from './walk.ts';

const words = (list: string): RegExp => new RegExp(`(?:^|-)(?:${list.replaceAll(' ', '|')})(?:-|\\d|$)`);

const ROLES =
  /^(?:navigation|banner|contentinfo|complementary|search|dialog|alertdialog|menu|menubar|toolbar|tooltip)$/;
const AROUND_CONTENT = words(
  'nav navbar navigation navi subnav topnav sidenav mainnav menubar megamenu submenu breadcrumbs? footer colophon ' +
    'copyright sidebar side-bar topbar top-bar toolbar masthead site-header announcement-bar skip pagination pager ' +
    'modal popup popover lightbox drawer offcanvas minicart toc table-of-contents',
);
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
/** Classes that describe a state or a layout, as in `has-sidebar`, and name no part of the page. */
const MODIFIER = /(?:^|-)(?:has|with|without|no|is|not|show|hide|enable|enabled)(?:-|$)|^(?:tag|category)-/;
const FOR_READERS =
  /^(?:sr-only|visually-?hidden|screen-reader(?:-text|-only)?|w-condition-invisible|w-form-(?:done|fail))$/;
const ICON_FONT = /^material-(?:icons|symbols)/;
const SITE_WIDE = words(
  'nav navbar navigation navi topnav mainnav menubar megamenu footer colophon copyright topbar top-bar masthead site-header announcement-bar',
);
/** Hidden text of this length is a tab or a folded part. Shorter, it is a form's reply or a label. */
const PANEL_CHARS = 200;
const TOOLS = words('breadcrumbs? pagination toc cart minicart basket');
const HEADER = words('header menu');
const PANEL = words('accordion collapse collapsible panel answer faq faqs tab tabs toggle');

function isNamed(node: HtmlElement, pattern: RegExp): boolean {
  // The id of a section or heading repeats its words: `#cookies` in a privacy policy is content.
  if (headingRank(node) || /^(?:p|code|pre|td|tr)$/.test(node.tag)) return false;
  const first = node.children.find((child) => typeof child !== 'string');
  const isSection = headingRank(first) > 0 && !node.attributes.class;
  return !isSection && namesOf(node).some((name) => pattern.test(name) && !MODIFIER.test(name));
}

export function isToggle({ tag, attributes }: HtmlElement): boolean {
  return tag === 'summary' || 'aria-expanded' in attributes || 'aria-controls' in attributes;
}

/** Hidden for good, unlike an answer that opens on a click. */
function isHidden(node: HtmlElement, before: HtmlElement | undefined): boolean {
  const { attributes } = node;
  const classes = attributes.class?.split(/\s+/) ?? [];
  const hidden =
    'hidden' in attributes ||
    attributes['aria-hidden'] === 'true' ||
    /display:\s*none/i.test(attributes.style ?? '') ||
    // A class such as `md:block` shows it again on wider screens.
    (classes.some((name) => /^(?:hidden|d-none|hide)$/.test(name)) &&
      !classes.some((name) => /:(?:block|flex|grid|inline|table)|^d-\w\w-/.test(name)));
  if (!hidden) return false;
  const opens =
    before && (isToggle(before) || contains(before, isToggle) || /[?？؟]\W{0,8}$/.test(lineOf(before)));
  return !(
    opens ||
    /region|tabpanel/.test(attributes.role ?? '') ||
    namesOf(node).some((name) => PANEL.test(name))
  );
}

/** Text that stands in for a picture, or that only a screen reader gets. */
function isUnseen(node: HtmlElement): boolean {
  const classes = node.attributes.class?.split(/\s+/) ?? [];
  return classes.some((name) => FOR_READERS.test(name) || ICON_FONT.test(name));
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

function isFrame(node: HtmlElement): boolean {
  return (
    /^(?:nav|footer|dialog|noscript)$/.test(node.tag) ||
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

function isAside(node: HtmlElement): boolean {
  const isNote = namesOf(node).some((name) => /note|tip|callout|admonition|warning/.test(name));
  return (
    (node.tag === 'aside' && !isNote) ||
    isHeader(node) ||
    isNamed(node, AROUND_CONTENT) ||
    isNamed(node, BESIDE_CONTENT)
  );
}

// Marks can be wrong, and an unclosed tag takes in the rest of the page, so a page's core is never taken out.
export function isCore(node: HtmlElement, page: HtmlElement, shareWithTitle: number, share: number): boolean {
  if (isMain(node) || contains(node, isMain)) return true;
  return prose(node) > prose(page) * (contains(node, ({ tag }) => tag === 'h1') ? shareWithTitle : share);
}

/** Takes out what is surely not content: menus, footers, dialogs and cookie notices. */
export function withoutFrame(body: HtmlElement): HtmlElement {
  return without(body, (node) => isUnseen(node) || (isFrame(node) && !isCore(node, body, 0.5, 1)));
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
    /^(?:nav|footer)$/.test(node.tag) ||
    /^(?:navigation|banner|contentinfo)$/.test(node.attributes.role ?? '')
  )
    return !isCore(node, body, 0.5, 1);
  return (isNamed(node, SITE_WIDE) || isHeader(node)) && !isCore(node, body, 0.2, 0.6);
}

/** Whether it is about using the website: sharing, related posts, the basket, the way to this page. */
export function isWebsiteTool(node: HtmlElement): boolean {
  return isNamed(node, BESIDE_CONTENT) || isNamed(node, TOOLS);
}

function textsIn(root: HtmlElement): string[] {
  return [root, ...findAll(root, () => true)].flatMap(({ children }) =>
    children.flatMap((child) => (isElement(child) ? [] : child.trim() || [])),
  );
}

/** Whether hidden text is a part that a script unfolds, and not the copy of a shown one for another screen size. */
function isFolded(node: HtmlElement, counts: Map<string, number>): boolean {
  if (prose(node) < PANEL_CHARS || node.tag === 'form' || contains(node, ({ tag }) => tag === 'form'))
    return false;
  const ownChars = textsIn(node).reduce((sum, text) => sum + (counts.get(text) === 1 ? text.length : 0), 0);
  return ownChars >= PANEL_CHARS;
}

/** Also takes out what is probably not content: sidebars, sharing, comments, teasers and hidden text. */
export function withoutFurniture(body: HtmlElement): HtmlElement {
  const page = ownWords(withoutFrame(body));
  const counts = new Map<string, number>();
  for (const text of textsIn(page)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return without(page, (node, before) => {
    const isUnwanted = isAside(node) || (isHidden(node, before) && !isFolded(node, counts));
    return isUnwanted && !isCore(node, page, 0.2, 0.6);
  });
}
