import { LIMITS } from '../../../../contract/limits.ts';
import { nestedTooDeeply } from '../refusals.ts';
import type { HtmlElement, HtmlNode } from '../tree.ts';
import { findAll, isElement, withChanged } from './walk.ts';

// React sends a slow part of a page last, hidden as `S:1`, for its script to put in the place of the template `B:1`
// or `P:1`. `parsePage` gives such a template the text that is shown meanwhile.

const SLOT = /[BP](:[\da-f]+)$/;

export function isSlot({ tag, attributes }: HtmlElement): boolean {
  return tag === 'template' && SLOT.test(attributes.id ?? '');
}

export function withStreamedParts(body: HtmlElement): HtmlElement {
  const partOf = (slot: HtmlElement): string => slot.attributes.id?.replace(SLOT, 'S$1') ?? '';
  const wanted = new Set(findAll(body, isSlot).map(partOf));
  if (wanted.size === 0) return body;
  const isPart = ({ attributes }: HtmlElement): boolean => wanted.has(attributes.id ?? '');
  const parts = new Map(findAll(body, isPart).map((part) => [part.attributes.id, part]));

  function fill(nodes: HtmlNode[], depth: number): HtmlNode[] {
    if (depth > LIMITS.htmlDepth) throw nestedTooDeeply();
    return nodes.flatMap((node) => {
      if (!isElement(node)) return [node];
      if (!isSlot(node)) return isPart(node) ? [] : [withChanged(node, fill(node.children, depth + 1))];
      const part = parts.get(partOf(node)) ?? node;
      parts.delete(partOf(node));
      return fill(part.children, depth + 1);
    });
  }
  return withChanged(body, fill(body.children, 0));
}
