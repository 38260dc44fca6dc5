import { textOf } from '../reading/plain-text.ts';
import { element, type HtmlElement, tagOf, withChildren } from '../reading/tree.ts';
import { findAll } from '../reading/web/walk.ts';

export function rowsOf(table: HtmlElement): HtmlElement[] {
  return findAll(table, ({ tag }) => tag === 'tr');
}

export function withRows(table: HtmlElement, rows: HtmlElement[]): HtmlElement {
  return withChildren(table, [element('tbody', rows)]);
}

export function isMarkedHeader(row: HtmlElement | undefined): boolean {
  return tagOf(row?.children.at(-1)) === 'th';
}

/** The row that names the columns. Few are marked as such, so one without figures above one with them counts too. */
export function headerOf(table: HtmlElement): HtmlElement | undefined {
  const [first, second] = rowsOf(table);
  const hasFigures = (row: HtmlElement | undefined): boolean => /\d/.test(textOf(row ? [row] : []));
  const hasCorner = textOf(first?.children.slice(0, 1) ?? []) === '';
  return isMarkedHeader(first) || hasCorner || (!hasFigures(first) && hasFigures(second)) ? first : undefined;
}
