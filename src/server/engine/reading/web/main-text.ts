import { remembered } from '../../remembered.ts';
import { textOf } from '../plain-text.ts';
import type { HtmlElement } from '../tree.ts';
import { withoutControls } from './controls.ts';
import { framedBody } from './frame.ts';
import { isMain, withoutFurniture } from './furniture.ts';
import type { WebPage } from './page.ts';
import { sideFacts } from './side-facts.ts';
import { quoteReviews } from './strangers.ts';
import { withTabsAsSections } from './tabs.ts';
import { withoutTeasers } from './teasers.ts';
import { tidy } from './tidy.ts';
import { titleOf } from './title.ts';
import { contains, findAll, headingRank, lineOf, namesOf, prose, weigh, without } from './walk.ts';

// The text is found by taking away what is not content. Picking the one densest block, as reader modes do, suits
// articles but loses most of a service or pricing page.

const ARTICLE_BODY = /^(?:(?:entry|post|article|blog|story)-(?:content|body|text)|markdown-body)$/;
const NO_CONTENT =
  /^(?:©|copyright ©|(?:learn more|read more|share(?: this)?|advertisement|anzeige|back to top|(?:play|watch) video|was this (?:\w+ )?helpful|table of contents|on this page)\W*$)/i;
/** A repeated line this long is a copy for another screen size. Shorter ones repeat by right, as in price plans. */
const REPEAT_CHARS = 60;
const ECHO_CHARS = 20;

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

function isLoneLink(block: HtmlElement): boolean {
  const { text, linked } = weigh(block);
  if (block.tag !== 'p' || linked < text || text >= 40 || /[?？؟\p{Sc}]/u.test(lineOf(block))) return false;
  return !contains(block, ({ attributes }) => /\.(?:pdf|docx?)(?:$|\?)/i.test(attributes.href ?? ''));
}

/** The same words are a copy only in the same setting: under the same heading or, with a figure, after the same line. */
function withoutCopies(blocks: HtmlElement[]): HtmlElement[] {
  const seen = new Set<string>();
  let [heading, previous] = ['', ''];
  return blocks.filter((block) => {
    const text = textOf([block]);
    const hasFigure = /\d/.test(text);
    const key = `${hasFigure ? previous : heading}\n${text}`;
    const isEcho = text === previous && (headingRank(block) > 0 || (text.length >= ECHO_CHARS && !hasFigure));
    const isCopy = isEcho || (text.length >= REPEAT_CHARS && block.tag !== 'pre' && seen.has(key));
    seen.add(key);
    previous = text;
    if (headingRank(block)) heading = text;
    return !isCopy;
  });
}

function withoutLeftovers(blocks: HtmlElement[]): HtmlElement[] {
  const kept = withoutCopies(blocks).filter((block) => {
    const text = textOf([block]);
    return !isLoneLink(block) && /[\p{L}\p{N}✓✔✗✘]/u.test(text) && !NO_CONTENT.test(text);
  });
  return kept.slice(0, kept.findLastIndex((block) => !headingRank(block) || /\d/.test(lineOf(block))) + 1);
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
export const mainText: (page: WebPage) => HtmlElement[] = remembered((page: WebPage) => {
  const { body, base } = page;
  const bare = withoutFurniture(withTabsAsSections(framedBody(page)));
  const blocks = withoutLeftovers(tidy(withoutControls(withoutTeasers(narrow(bare))).children, { base }));
  if (blocks.length > 0) return quoteReviews(blocks);
  const unframed = tidy(bare.children, { base });
  return unframed.length > 0 ? unframed : tidy(withoutNoscript(body).children, { base });
});

/** The main text, and after it the facts that stand beside it. */
export function cardText(page: WebPage): HtmlElement[] {
  const content = mainText(page);
  return [...content, ...sideFacts(page, content, titleOf(page))];
}
