import { type HtmlElement, type HtmlNode, isBlock, rawText, tagOf, withChildren } from '../tree.ts';

/** These would be empty, and so say something else, without the picture that is all they hold. */
const NEED_WORDS = ['a', 'td', 'th'];
const KEPT_EMPTY = ['td', 'th'];

function isLost({ tag, attributes }: HtmlElement): boolean {
  return tag === 'img' && !attributes.src;
}

function textOf(node: HtmlNode | undefined): string {
  return node === undefined || isBlock(node) ? '' : rawText([node]);
}

/** As in "Press [icon] to save". */
function isWithinSentence(siblings: HtmlNode[], at: number): boolean {
  const [before, after] = [-1, 1].map((step) => {
    const next = textOf(siblings[at + step]);
    const both = [next, textOf(siblings[at + 2 * step])];
    return next === ' ' ? (step < 0 ? both.reverse() : both).join('') : next;
  });
  return /[\p{L}\p{N},(] ?$/u.test(before?.slice(-3) ?? '') && /^ ?[\p{L}\p{N}.,;:!?)]/u.test(after ?? '');
}

/**
 * Removes the pictures that have no `src`, and what held nothing else. A description is no text for readers, so it stays
 * only where the picture stood for a word: within a sentence, or as all of a link or a table's cell.
 */
export function withoutLostPictures(nodes: HtmlNode[], needsWords = false): HtmlNode[] {
  const isAll = needsWords && !rawText(nodes).trim();
  return nodes.flatMap((node, at): HtmlNode[] => {
    if (typeof node === 'string') return [node];
    if (isLost(node)) {
      const { alt } = node.attributes;
      return alt && (isAll || isWithinSentence(nodes, at)) ? [alt] : [];
    }
    const children = withoutLostPictures(node.children, isAll || NEED_WORDS.includes(node.tag));
    const isEmptied =
      children.length < node.children.length &&
      children.every((child) => (typeof child === 'string' ? !child.trim() : tagOf(child) === 'br'));
    return isEmptied && !KEPT_EMPTY.includes(node.tag) ? [] : [withChildren(node, children)];
  });
}
