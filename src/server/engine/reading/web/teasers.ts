import type { HtmlElement } from '../tree.ts';
import { countPrices } from './furniture.ts';
import { OF_A_POST } from './post-line.ts';
import { findAll, headingRank, isElement, lineOf, prose, weigh, withChanged } from './walk.ts';

const MORE_TO_READ =
  /^(?:related|similar|recent|latest|popular|more|other|recommended) (?:blog )?(?:articles|posts|stories|news|reading|content|resources|products|programs)|^you (?:may|might) also|^(?:read|up) next|^(?:keep|continue) reading|^leave a (?:comment|reply)|^(?:ähnliche|weitere) (?:artikel|beiträge|meldungen|produkte)/i;
const MAX_TEASER_CHARS = 500;

/** A box that leads to a post, by a linked heading and a date or reading time. */
function isTeaser(node: HtmlElement): boolean {
  const { text, linked, links } = weigh(node);
  return (
    links > 0 &&
    text < MAX_TEASER_CHARS &&
    countPrices(node) === 0 &&
    linked > 15 &&
    findAll(node, ({ tag }) => tag !== 'a').length > 1 &&
    OF_A_POST.test(lineOf(node))
  );
}

function announcesMore(node: HtmlElement): boolean {
  const isHeading =
    headingRank(node) > 0 ||
    (weigh(node).text < 40 && findAll(node, (child) => headingRank(child) > 0).length > 0);
  return isHeading && MORE_TO_READ.test(lineOf(node));
}

/** Takes out the boxes that advertise other pages, unless they are what the page is made of. */
export function withoutTeasers(page: HtmlElement): HtmlElement {
  const isMinor = (nodes: HtmlElement[]): boolean =>
    nodes.reduce((sum, node) => sum + prose(node), 0) < prose(page) * 0.4;

  function prune(node: HtmlElement): HtmlElement {
    const boxes = node.children.filter(isElement);
    const teasers = /^(?:table|tbody)$/.test(node.tag) ? [] : boxes.filter(isTeaser);
    const start = boxes.findIndex(announcesMore);
    const end = boxes.findIndex(
      (box, index) => index > start && headingRank(box) > 0 && headingRank(box) <= headingRank(boxes[start]),
    );
    const announced = start < 0 ? [] : boxes.slice(start, end < 0 ? undefined : end);
    const unwanted = new Set([announced, teasers.length >= 3 ? teasers : []].filter(isMinor).flat());
    const kept = node.children.filter((child) => !isElement(child) || !unwanted.has(child));
    return withChanged(
      node,
      kept.map((child) => (isElement(child) ? prune(child) : child)),
    );
  }

  return prune(page);
}
