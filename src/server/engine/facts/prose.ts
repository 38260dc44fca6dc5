import { type HtmlElement, type HtmlNode, isBlock, parseHtml } from '../reading/tree.ts';
import { readAddress } from '../text/values/contacts.ts';
import type { Fact, Span } from '../text/values/fact.ts';
import { findFacts } from '../text/values/find-facts.ts';

/** HTML as text that remembers where each piece came from, so that a fact can be replaced in place. */
export interface Prose {
  /** A line for each block, with tabs between the cells of a row. */
  text: string;
  links: (Span & { href: string; element: HtmlElement })[];
  headings: Span[];
  nodes: HtmlNode[];
  /** Each text node, by its place among its siblings. Their white space is already collapsed. */
  pieces: (Span & { siblings: HtmlNode[]; index: number })[];
}

export function readProse(html: string): Prose {
  const prose: Prose = { text: '', links: [], headings: [], nodes: parseHtml(html), pieces: [] };

  function walk(siblings: HtmlNode[], inCell: boolean, inPre: boolean): void {
    for (const [index, node] of siblings.entries()) {
      const start = prose.text.length;
      if (typeof node === 'string') {
        const text = inPre ? node : node.replace(/\s{2,}|[\t\r\n]/g, ' ');
        siblings[index] = text;
        prose.text += text;
        prose.pieces.push({ start, end: prose.text.length, siblings, index });
        continue;
      }
      const isCell = node.tag === 'td' || node.tag === 'th';
      const separator = isCell || !(isBlock(node) || node.tag === 'br') ? '' : inCell ? ' ' : '\n';
      prose.text += separator;
      walk(node.children, inCell || isCell, inPre || node.tag === 'pre');
      const span = { start, end: prose.text.length };
      if (node.tag === 'a')
        prose.links.push({ ...span, href: node.attributes.href?.trim() ?? '', element: node });
      if (/^h[1-6]$/.test(node.tag)) prose.headings.push(span);
      prose.text += isCell ? '\t' : separator;
    }
  }

  walk(prose.nodes, false, false);
  return prose;
}

/** The facts in the text and in the addresses of its links. Such a fact spans the link's words. */
export function factsOfProse({ text, links }: Pick<Prose, 'text' | 'links'>): Fact[] {
  const addresses = links.flatMap(({ href, start, end }) => {
    const meaning = readAddress(href);
    return meaning
      ? [{ ...meaning, start, end, text: href.replace(/^(?:mailto|tel|sms):([^?]*).*/i, '$1'), href }]
      : [];
  });
  return [...findFacts(text), ...addresses].sort((a, b) => a.start - b.start);
}
