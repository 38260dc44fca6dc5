import type { Part } from '../ranking/parts.ts';
import { headerOf, rowsOf, withRows } from '../ranking/tables.ts';
import { toBlocks } from '../reading/blocks.ts';
import { textOf } from '../reading/plain-text.ts';
import { type HtmlElement, parseHtml, toHtml } from '../reading/tree.ts';
import { termSet } from '../text/term-sets.ts';
import type { Question } from './question.ts';

/** A table this short is read at a glance. */
const FEW_ROWS = 3;

/** The rows that the question names by their first cell, under the table's headings. All, if it names none. */
function askedRows({ telling }: Question, table: HtmlElement): HtmlElement {
  const header = headerOf(table);
  const rows = rowsOf(table).filter((row) => row !== header);
  // A cell that spans rows belongs to rows that don't hold it.
  if (rows.length <= FEW_ROWS || toHtml([table]).includes('rowspan')) return table;
  const labels = rows.map((row) => [...termSet(textOf(row.children.slice(0, 1)))]);
  const named = labels.map((terms) => terms.filter((term) => telling.includes(term)).length);
  const most = Math.max(...named);
  const isNamed = labels.some((terms, at) => most > 0 && named[at] === most && 2 * most >= terms.length);
  return isNamed
    ? withRows(table, [...(header ? [header] : []), ...rows.filter((_, at) => named[at] === most)])
    : table;
}

/**
 * What to reply with. A part is about a paragraph and stays whole, since its other sentences tend to be the
 * conditions of the one that answers.
 */
export function toExcerpt(question: Question, { html, caveat = '' }: Part): string {
  if (!html.includes('<table')) return html + caveat;
  const blocks = toBlocks(parseHtml(html));
  const cut = blocks.map((block) => (block.tag === 'table' ? askedRows(question, block) : block));
  return (cut.every((block, at) => block === blocks[at]) ? html : toHtml(cut)) + caveat;
}
