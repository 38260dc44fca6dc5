import { remembered } from '../../remembered.ts';
import { collapseSpace, textOf } from '../plain-text.ts';
import { type HtmlElement, type HtmlNode, withChildren } from '../tree.ts';

export function isElement(node: HtmlNode | undefined): node is HtmlElement {
  return typeof node === 'object';
}

/** The elements beneath `root` that pass the test, in reading order. */
export function findAll(root: HtmlElement, test: (node: HtmlElement) => boolean): HtmlElement[] {
  const found: HtmlElement[] = [];
  const visit = (node: HtmlNode): void => {
    if (!isElement(node)) return;
    if (test(node)) found.push(node);
    node.children.forEach(visit);
  };
  root.children.forEach(visit);
  return found;
}

/** As `findAll`, but without those that lie inside another. */
export function findOutermost(root: HtmlElement, test: (node: HtmlElement) => boolean): HtmlElement[] {
  return root.children.filter(isElement).flatMap((node) => (test(node) ? [node] : findOutermost(node, test)));
}

export function contains(root: HtmlElement, test: (node: HtmlElement) => boolean): boolean {
  return root.children.some((node) => isElement(node) && (test(node) || contains(node, test)));
}

/** The elements from `root` down to `target`, or none if it isn't there. */
export function pathTo(root: HtmlElement, target: HtmlElement): HtmlElement[] {
  if (root === target) return [root];
  for (const child of root.children) {
    const path = isElement(child) ? pathTo(child, target) : [];
    if (path.length > 0) return [root, ...path];
  }
  return [];
}

/** Gives the element itself if nothing changed, so that what is remembered about it stays of use. */
export function withChanged(node: HtmlElement, children: HtmlNode[]): HtmlElement {
  const isSame =
    children.length === node.children.length &&
    children.every((child, index) => child === node.children[index]);
  return isSame ? node : withChildren(node, children);
}

/** `root` without the elements that pass the test. */
export function without(
  root: HtmlElement,
  test: (node: HtmlElement, before: HtmlElement | undefined) => boolean,
): HtmlElement {
  let before: HtmlElement | undefined;
  const kept = root.children.flatMap((node): HtmlNode[] => {
    if (!isElement(node)) return [node];
    const unwanted = test(node, before);
    before = node;
    return unwanted ? [] : [without(node, test)];
  });
  return withChanged(root, kept);
}

/** 1 to 6, or 0 for anything that is no heading. */
export function headingRank(node: HtmlNode | undefined): number {
  return isElement(node) && /^h[1-6]$/.test(node.tag) ? Number(node.tag[1]) : 0;
}

export function lineOf(node: HtmlNode): string {
  return collapseSpace(textOf([node]));
}

/** The element's classes and id in lower case, with a hyphen between the words of each. */
export function namesOf({ attributes }: HtmlElement): string[] {
  if (!attributes.class && !attributes.id) return [];
  return (
    `${attributes.class ?? ''} ${attributes.id ?? ''}`
      .replace(/([a-z])([A-Z])/g, '$1-$2')
      .replace(/_+/g, '-')
      .toLowerCase()
      .split(/\s+/)
      // Utility classes such as `lg:top-[var(--header)]` say how a thing looks, not what it is.
      .filter((name) => /^[\w-]+$/.test(name))
  );
}

export interface Weight {
  /** Characters that are not white space. */
  text: number;
  linked: number;
  links: number;
}

export const weigh: (node: HtmlElement) => Weight = remembered((node: HtmlElement) => {
  const weight = { text: 0, linked: 0, links: 0 };
  for (const child of node.children) {
    if (!isElement(child)) weight.text += child.replace(/\s+/g, '').length;
    else for (const key of ['text', 'linked', 'links'] as const) weight[key] += weigh(child)[key];
  }
  const isLink =
    node.tag === 'a' && weight.text > 0 && !/^(?:tel:|mailto:|$)/.test(node.attributes.href ?? '');
  return isLink ? { text: weight.text, linked: weight.text, links: 1 } : weight;
});

/** How much text there is outside of links. */
export function prose(node: HtmlElement): number {
  return weigh(node).text - weigh(node).linked;
}

export function textsIn(root: HtmlElement): string[] {
  return [root, ...findAll(root, () => true)].flatMap(({ children }) =>
    children.flatMap((child) => (isElement(child) ? [] : child.trim() || [])),
  );
}
