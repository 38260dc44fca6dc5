import { element, type HtmlElement, type HtmlNode, sizeOf, tagOf, withChildren } from './tree.ts';

interface Cursor {
  offsets: number[];
  next: number;
  position: number;
}

/**
 * Cuts a tree at ascending offsets into its raw text, all below its length, giving one more piece than there
 * are offsets. An element that spans a cut appears on both sides, so every piece keeps its marks and links.
 */
export function cutAt(nodes: HtmlNode[], offsets: number[]): HtmlNode[][] {
  return cutNodes(nodes, { offsets, next: 0, position: 0 });
}

function cutNodes(nodes: HtmlNode[], cursor: Cursor): HtmlNode[][] {
  const pieces: HtmlNode[][] = [[]];
  for (const node of nodes) {
    const start = cursor.position;
    const end = start + sizeOf(node);
    while (end > start && nextOffset(cursor) <= start) {
      pieces.push([]);
      cursor.next++;
    }
    let parts: HtmlNode[] = [node];
    if (end > start && nextOffset(cursor) < end) {
      parts = typeof node === 'string' ? cutText(node, cursor) : cutElement(node, cursor);
    }
    parts.forEach((part, index) => {
      if (index > 0) pieces.push([]);
      pieces.at(-1)?.push(part);
    });
    cursor.position = end;
  }
  return pieces;
}

function nextOffset(cursor: Cursor): number {
  return cursor.offsets[cursor.next] ?? Number.POSITIVE_INFINITY;
}

function cutText(text: string, cursor: Cursor): string[] {
  const starts = [0];
  for (; nextOffset(cursor) < cursor.position + text.length; cursor.next++) {
    starts.push(nextOffset(cursor) - cursor.position);
  }
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}

function cutElement(node: HtmlElement, cursor: Cursor): HtmlElement[] {
  const pieces = cutNodes(node.children, cursor);
  if (node.tag !== 'ol') return pieces.map((children) => withChildren(node, children));

  const wholeItems = new Set(node.children);
  let start = Number(node.attributes.start) || 1;
  return pieces.map((children, index) => {
    const list = index === 0 ? withChildren(node, children) : element('ol', children, { start: `${start}` });
    const items = children.filter((child) => tagOf(child) === 'li');
    const following = pieces[index + 1]?.[0];
    const lastItemGoesOn = [items.at(-1), following].every((item) => item && !wholeItems.has(item));
    start += items.length - (lastItemGoesOn ? 1 : 0);
    return list;
  });
}
