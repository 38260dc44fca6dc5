import { textOf } from '../plain-text.ts';
import { type HtmlElement, isBlock } from '../tree.ts';
import { isMain, isToggle, withoutFurniture } from './furniture.ts';
import type { WebPage } from './page.ts';
import { withoutTeasers } from './teasers.ts';
import { tidy } from './tidy.ts';
import { contains, findAll, headingRank, lineOf, namesOf, prose, weigh, without } from './walk.ts';

// The text is found by taking away what is not content. Picking the one densest block, as reader modes do, suits
// articles but loses most of a service or pricing page.

const ARTICLE_BODY = /^(?:(?:entry|post|article|blog|story)-(?:content|body|text)|markdown-body)$/;
const NO_CONTENT =
  /^(?:©|copyright ©|(?:learn more|read more|share(?: this)?|advertisement|anzeige|back to top|(?:play|watch) video|was this (?:\w+ )?helpful|table of contents|on this page)\W*$)/i;
/** A repeated line this long is a copy for another screen size. Shorter ones repeat by right, as in price plans. */
const REPEAT_CHARS = 60;

function largest(nodes: HtmlElement[]): HtmlElement | undefined {
  return nodes.reduce<HtmlElement | undefined>((a, b) => (a && prose(a) >= prose(b) ? a : b), undefined);
}

function isArticle(node: HtmlElement): boolean {
  return (
    node.tag === 'article' ||
    node.attributes.itemprop === 'articleBody' ||
    namesOf(node).some((name) => ARTICLE_BODY.test(name))
  );
}

/** Goes down to the part that the page marks as its content, where that part bears the mark out. */
function narrow(root: HtmlElement): HtmlElement {
  const main = largest(findAll(root, isMain));
  if (main && prose(main) > prose(root) * 0.4) return narrow(main);
  const article = largest(findAll(root, isArticle));
  if (article && prose(article) > prose(root) * 0.7) return narrow(article);
  return root;
}

function isControl(node: HtmlElement): boolean {
  const { text } = weigh(node);
  if (node.tag === 'form')
    return (
      text < 600 &&
      !contains(node, ({ tag }) => tag === 'h1' || tag === 'table') &&
      !/\p{Sc}/u.test(lineOf(node))
    );
  const isButton =
    node.tag === 'button' ||
    (node.tag === 'a' &&
      (node.attributes.role === 'button' ||
        namesOf(node).some((name) => /(?:^|-)(?:btn|button|cta)(?:-|$)/.test(name))));
  if (!isButton || text > 40) return false;
  const opensSection = isToggle(node) && text > 6;
  return !opensSection && !/[?？؟]|\d{3}|@/.test(lineOf(node));
}

function isLinkList(node: HtmlElement): boolean {
  if (!isBlock(node) || headingRank(node) || /^(?:li|td|th|tr|tbody|thead|pre)$/.test(node.tag)) return false;
  const { text, linked, links } = weigh(node);
  return links >= 3 && linked > text * 0.75 && prose(node) < 200 && !contains(node, isToggle);
}

function isLoneLink(block: HtmlElement): boolean {
  const { text, linked } = weigh(block);
  return block.tag === 'p' && linked === text && text < 40 && !/[?？؟]/.test(lineOf(block));
}

function withoutLeftovers(blocks: HtmlElement[]): HtmlElement[] {
  const seen = new Set<string>();
  let previous = '';
  const kept = blocks.filter((block) => {
    const text = textOf([block]);
    const repeats =
      text === previous || (text.length >= REPEAT_CHARS && block.tag !== 'pre' && seen.has(text));
    seen.add(text);
    previous = text;
    return !repeats && !isLoneLink(block) && /[\p{L}\p{N}]/u.test(text) && !NO_CONTENT.test(text);
  });
  return kept.slice(0, kept.findLastIndex((block) => !headingRank(block)) + 1);
}

function withoutNoscript(body: HtmlElement): HtmlElement {
  return without(body, ({ tag }) => tag === 'noscript');
}

/** Whether the page is empty, or a shell that a script would fill. */
export function showsNothing({ body, hasScripts }: WebPage): boolean {
  const shown = withoutNoscript(body);
  const { text } = weigh(shown);
  return (
    text === 0 ||
    (hasScripts && text < 200 && /^\W*loading\W*$|(?:enable|requires?) javascript/i.test(lineOf(shown)))
  );
}

/** The page's own content as clean blocks. Where the rules would leave nothing, fewer of them apply. */
export function mainText({ body, base }: WebPage): HtmlElement[] {
  const bare = withoutFurniture(body);
  const content = without(withoutTeasers(narrow(bare)), (node) => isControl(node) || isLinkList(node));
  const blocks = withoutLeftovers(tidy(content.children, { base }));
  if (blocks.length > 0) return blocks;
  const unframed = tidy(bare.children, { base });
  return unframed.length > 0 ? unframed : tidy(withoutNoscript(body).children, { base });
}
