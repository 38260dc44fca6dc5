import { type HtmlNode, isBlock, parseHtml } from './tree.ts';

/** One line for each block, list item, table row and line break; other white space is collapsed. */
export function htmlToText(html: string): string {
  return textOf(parseHtml(html));
}

export function textOf(nodes: HtmlNode[]): string {
  const parts: string[] = [];
  collect(nodes, parts, { inCell: false, inPre: false });
  return parts.join('').split('\n').map(collapseSpace).filter(Boolean).join('\n');
}

export function collapseSpace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function collect(nodes: HtmlNode[], parts: string[], place: { inCell: boolean; inPre: boolean }): void {
  for (const node of nodes) {
    if (typeof node === 'string') {
      parts.push(place.inPre && !place.inCell ? node : node.replaceAll('\n', ' '));
      continue;
    }
    // Editors wrap each cell's text in a paragraph, which must not break its row apart.
    const inCell = place.inCell || node.tag === 'td' || node.tag === 'th';
    const separator = isBlock(node) || node.tag === 'br' ? (inCell ? ' ' : '\n') : '';
    parts.push(separator);
    collect(node.children, parts, { inCell, inPre: place.inPre || node.tag === 'pre' });
    parts.push(separator);
  }
}
