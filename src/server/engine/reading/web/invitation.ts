import { findFacts } from '../../text/values/find-facts.ts';
import { textOf } from '../plain-text.ts';
import { type HtmlElement, isList } from '../tree.ts';
import { isSiteWide, ownWords } from './furniture.ts';
import { mentions, placeOf } from './says.ts';
import { contains, findAll, headingRank, isElement, lineOf, pathTo, prose, weigh, without } from './walk.ts';

const MOST_CHARS = 300;
/** A longer sentence says what is on offer, however it opens. */
const MOST_WORDS = 14;
const invitesAt = placeOf('invites');
const urges = mentions('urges');

function onlyInvites(box: HtmlElement, heading: HtmlElement): boolean {
  const isButton = (node: HtmlElement): boolean => /^(?:a|button)$/.test(node.tag);
  const words = textOf([without(box, (node) => node === heading)]);
  const labels = findAll(box, isButton).map(lineOf);
  const sentences = words
    .split(/\n|(?<=\p{L}{4}[.!?]) /u)
    .filter((sentence) => /\p{L}/u.test(sentence) && !labels.includes(sentence.trim()));
  const plain = sentences.filter((sentence) => !urges(sentence));
  const facts = findFacts(lineOf(box)).filter(({ passing }) => !passing);
  return (
    plain.length <= Math.min(1, sentences.length - plain.length) &&
    sentences.every((sentence) => sentence.split(' ').length <= MOST_WORDS) &&
    !contains(box, isList) &&
    !facts.some(({ kind }) => /^(?:quantity|weekday|time|date)$/.test(kind)) &&
    (labels.length > 0 || /\d{3}|@/.test(words))
  );
}

/** The box that ends a page by asking its reader to get in touch, and tells them nothing else. */
export function closingInvitation(body: HtmlElement): HtmlElement | undefined {
  const content = without(body, (node) => isSiteWide(node, body));
  const headings = findAll(ownWords(content), (node) => headingRank(node) > 0);
  const heading = headings.at(-1);
  if (!heading || headings.length < 2) return undefined;
  const title = lineOf(heading).replace(/^[^\p{L}]+/u, '');
  // The last of several questions is an FAQ.
  const before = headings.at(-2) as HtmlElement;
  const isFaq = before.tag === heading.tag && [before, heading].every((node) => lineOf(node).endsWith('?'));
  if (invitesAt(title) !== 0 || isFaq) return undefined;
  const opens = (node: HtmlElement): boolean => {
    const first = node.children.find((child) => (isElement(child) ? weigh(child).text > 0 : child.trim()));
    return node === heading || (isElement(first) && opens(first));
  };
  const box = pathTo(body, heading).find((node) => weigh(node).text <= MOST_CHARS && opens(node));
  return box && box !== heading && prose(box) < prose(content) && onlyInvites(box, heading) ? box : undefined;
}
