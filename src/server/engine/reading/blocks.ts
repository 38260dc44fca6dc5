import { textOf } from './plain-text.ts';
import { element, type HtmlElement, type HtmlNode, hasMedia, isBlock, tagOf, withChildren } from './tree.ts';

const WRAPPERS = new Set(['article', 'details', 'div', 'footer', 'header', 'main', 'section']);

/** The top-level blocks that show something, with wrappers opened and loose text put in paragraphs. */
export function toBlocks(nodes: HtmlNode[]): HtmlElement[] {
  const blocks: HtmlElement[] = [];
  collectBlocks(nodes, blocks);
  return blocks.filter((block) => hasContent(block.children));
}

export function hasContent(nodes: HtmlNode[]): boolean {
  return textOf(nodes) !== '' || hasMedia(nodes);
}

function collectBlocks(nodes: HtmlNode[], blocks: HtmlElement[]): void {
  let loose: HtmlNode[] = [];
  for (const node of nodes) {
    if (typeof node === 'string' || !isBlock(node)) {
      loose.push(node);
      continue;
    }
    if (loose.length > 0) blocks.push(element('p', loose));
    loose = [];
    if (WRAPPERS.has(node.tag)) collectBlocks(node.children, blocks);
    else blocks.push(node);
  }
  if (loose.length > 0) blocks.push(element('p', loose));
}

/** A paragraph for each line of a paragraph. */
export function splitLines(paragraph: HtmlElement): HtmlElement[] {
  return linesOf(paragraph.children)
    .filter(hasContent)
    .map((line) => withChildren(paragraph, line));
}

export function joinLines(lines: HtmlElement[]): HtmlNode[] {
  return lines.flatMap(({ children }, at) => (at > 0 ? [element('br', []), ...children] : children));
}

function linesOf(nodes: HtmlNode[]): HtmlNode[][] {
  const lines: HtmlNode[][] = [[]];
  for (const node of nodes) {
    if (tagOf(node) === 'br') lines.push([]);
    else if (typeof node === 'string' || node.children.length === 0 || isBlock(node))
      lines.at(-1)?.push(node);
    else {
      linesOf(node.children).forEach((line, index) => {
        if (index > 0) lines.push([]);
        if (line.length > 0) lines.at(-1)?.push(withChildren(node, line));
      });
    }
  }
  return lines;
}

/** The text of the bold run that `nodes` start with, if any. */
export function leadingBold(nodes: HtmlNode[]): string {
  let text = '';
  const walk = (siblings: HtmlNode[], bold: boolean): boolean =>
    siblings.every((node) => {
      if (typeof node !== 'string')
        return walk(node.children, bold || node.tag === 'strong' || node.tag === 'b');
      if (!bold && node.trim()) return false;
      text += node;
      return true;
    });
  walk(nodes, false);
  return text.trim() ? text : '';
}
