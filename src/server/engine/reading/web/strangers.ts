import { element, type HtmlElement, isBlock } from '../tree.ts';
import { saysOnly } from './says.ts';
import { headingRank, lineOf, namesOf } from './walk.ts';

// What visitors and customers wrote is never the business's word.

const STRANGERS =
  /(?:^|-)(?:comments|commentlist|disqus|reviews|testimonials?|trustpilot|guestbook|kommentare?|bewertungen|kundenstimmen|commentaires?|temoignages?|avis|comentarios?|testimonios?|opiniones|depoimentos?)(?:-|\d|$)|^(?:comment|review)(?:-\d+)?$|(?:^|-)(?:comment|review)-(?:card|item|list|text|body|content|slide|slider|box|author)/;
const A_STATE = /(?:^|-)(?:has|with|without|no|open|closed|enabled|page|tag|category)(?:-|$)/;
const headsReviews = saysOnly('reviews');
const MOST_HEADING_CHARS = 100;

export function isByStrangers(node: HtmlElement): boolean {
  const { itemprop = '', itemtype = '' } = node.attributes;
  if (/^(?:review|comment)s?$/.test(itemprop) || /\/(?:Review|Comment|UserComments)$/.test(itemtype))
    return true;
  // The id of a section that a heading opens repeats that heading, which `quoteReviews` judges.
  const isSection = !node.attributes.class && node.children.some(headingRank);
  return (
    isBlock(node) &&
    !headingRank(node) &&
    !isSection &&
    namesOf(node).some((name) => STRANGERS.test(name) && !A_STATE.test(name))
  );
}

/** A paragraph in quotation marks, perhaps with a name after them. */
function isQuotation(block: HtmlElement): boolean {
  return block.tag === 'p' && /^["“„«][^"“”„«»]{30,}[.!…] ?["”“»](?: ?[-–—~].{2,40})?$/.test(lineOf(block));
}

/** What only a heading marks as reviews stays, as a quotation, because the heading may mean something else. */
export function quoteReviews(blocks: HtmlElement[]): HtmlElement[] {
  const parts: (HtmlElement | HtmlElement[])[] = [];
  let open: { rank: number; quoted: HtmlElement[] } | undefined;
  for (const block of blocks) {
    const rank = headingRank(block);
    if (open && (!rank || rank > open.rank)) {
      open.quoted.push(rank ? element('p', block.children) : block);
      continue;
    }
    const line = rank && block.size < MOST_HEADING_CHARS ? lineOf(block) : '';
    open = /\p{L}/u.test(line) && headsReviews(line) ? { rank, quoted: [] } : undefined;
    parts.push(block, ...(open ? [open.quoted] : []));
  }
  return parts.flatMap((part) => {
    if (!Array.isArray(part)) return [isQuotation(part) ? element('blockquote', [part]) : part];
    const quoted = part.flatMap((block) => (block.tag === 'blockquote' ? block.children : [block]));
    return quoted.length > 0 ? [element('blockquote', quoted)] : [];
  });
}
