import { type HtmlElement, isBlock } from '../tree.ts';
import { countPrices } from './furniture.ts';
import { isToggle } from './hidden.ts';
import { contains, findAll, headingRank, lineOf, namesOf, prose, weigh, without } from './walk.ts';

const LEADS_ELSEWHERE =
  /\b(?:links?|related|similar|also|more|other|recent|latest|popular|recommended|suggested|categories|archives?|tags|contents|this (?:page|article|section)|menu|navigation|follow|share|weitere|ähnliche|mehr|inhalt|liens|autres|aussi|enlaces|otros|outros)\b/i;
const MOST_OFFERS = 40;

function isControl(node: HtmlElement): boolean {
  const { text } = weigh(node);
  if (node.tag === 'form')
    return (
      text < 600 &&
      !contains(node, ({ tag }) => tag === 'h1' || tag === 'table') &&
      !/\p{Sc}/u.test(lineOf(node))
    );
  if (node.tag === 'label')
    return text < 60 && 'for' in node.attributes && !/[?？؟\p{Sc}]/u.test(lineOf(node));
  const isButton =
    node.tag === 'button' ||
    (node.tag === 'a' &&
      (node.attributes.role === 'button' ||
        namesOf(node).some((name) => /(?:^|-)(?:btn|button|cta)(?:-|$)/.test(name))));
  if (!isButton || text > 40) return false;
  const opensSection = isToggle(node) && text > 6;
  return !opensSection && !/[?？؟@\p{Sc}]|\d{3}/u.test(lineOf(node));
}

function isLinkList(node: HtmlElement): boolean {
  if (!isBlock(node) || headingRank(node) || /^(?:li|td|th|tr|tbody|thead|pre)$/.test(node.tag)) return false;
  const { text, linked, links } = weigh(node);
  return links >= 3 && linked > text * 0.75 && prose(node) < 200 && !contains(node, isToggle);
}

/** The heading or lead-in that the list stands under: its own first heading, or the element before it. */
function titleOfList(node: HtmlElement, before: HtmlElement | undefined): string | undefined {
  const isHeading = (candidate: HtmlElement): boolean =>
    headingRank(candidate) > 1 && weigh(candidate).linked === 0;
  const [own] = findAll(node, isHeading);
  if (own && lineOf(node).startsWith(lineOf(own))) return lineOf(own);
  if (!before || weigh(before).text > 300 || weigh(before).linked > 0) return undefined;
  const [heading] = [before, ...findAll(before, isHeading)].filter(isHeading);
  return heading ? lineOf(heading) : /[^.]*:$/.exec(lineOf(before))?.[0];
}

/** Links under a title of their own say something: what is offered, or where. Others only lead elsewhere. */
function listsOffers(
  node: HtmlElement,
  before: HtmlElement | undefined,
  isOffer: (title: string) => boolean,
): boolean {
  if (countPrices(node) >= 2) return true;
  const title = titleOfList(node, before);
  // A table of contents, or questions whose answers are elsewhere.
  const jumps = findAll(
    node,
    (link) => link.tag === 'a' && (/^#./.test(link.attributes.href ?? '') || lineOf(link).endsWith('?')),
  ).length;
  const { links } = weigh(node);
  return title !== undefined && isOffer(title) && links <= MOST_OFFERS && jumps < links / 2;
}

/** `root` without its forms, buttons and menus. `isOffer` judges a list of links by its title. */
export function withoutControls(
  root: HtmlElement,
  isOffer = (title: string): boolean => !LEADS_ELSEWHERE.test(title),
): HtmlElement {
  const offered = new Set<HtmlElement>();
  return without(root, (node, before) => {
    if (isControl(node)) return true;
    if (offered.has(node) || !isLinkList(node)) return false;
    if (!listsOffers(node, before, isOffer)) return true;
    for (const part of findAll(node, isBlock)) offered.add(part);
    return false;
  });
}
