import { type Attributes, attributeOf, isOn, localName, type Relation, streamXml } from '../office.ts';
import type { StoredCell } from './cell-text.ts';

/** Rows and columns count from 0. */
export interface Sheet {
  name: string;
  rows: string[][];
  /** What only a workbook's sheet has, and a CSV file has not. */
  grid?: {
    hiddenRows: Set<number>;
    hiddenColumns: Set<number>;
    /** Where cells lead, by `cellKey`. */
    links: Map<string, string>;
  };
}

export interface SheetContext {
  textOf(cell: StoredCell): string;
  relations: Map<string | undefined, Relation>;
  /** Is told of cells before they take up memory, and throws past the limit. */
  count(cells: number): void;
}

type Position = [row: number, column: number];

const LAST_COLUMN = 16_384;
const QUOTED = '"(?:[^"]|"")*"';
const TERM = `(?:${QUOTED}|\\$?[A-Z]{1,3}\\$?\\d+)`;
const LINK_FORMULA = new RegExp(
  `^=?\\s*HYPERLINK\\(\\s*(${TERM}(?:\\s*&\\s*${TERM})*)\\s*(?:\\)|[,;]\\s*(${QUOTED})?)`,
  'i',
);

export function cellKey(row: number, column: number): string {
  return `${row}:${column}`;
}

function positionOf(reference: string): Position {
  const [, letters = '', digits] = /([A-Z]+)\$?(\d+)/.exec(reference.toUpperCase()) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(digits) - 1, column - 1];
}

function isHidden({ hidden, width, ht }: Attributes): boolean {
  return isOn(hidden) || Number(width ?? ht) === 0;
}

export function readSheet(name: string, xml: Uint8Array, { textOf, relations, count }: SheetContext): Sheet {
  const rows: string[][] = [];
  const [hiddenRows, hiddenColumns] = [new Set<number>(), new Set<number>()];
  const links = new Map<string, string>();
  const merged: string[] = [];
  const formulas: [Position, RegExpExecArray][] = [];

  function put([row, column]: Position, text: string): void {
    count(Math.max(0, row + 1 - rows.length) + Math.max(0, column + 1 - (rows[row]?.length ?? 0)));
    while (rows.length <= row) rows.push([]);
    const cells = rows[row] ?? [];
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  /** The places of a range such as "B2:C9" within the rows that hold something. */
  function* placesIn(range: string): Generator<Position> {
    const [from = '', to = from] = range.split(':');
    const [[top, left], [bottom, right]] = [positionOf(from), positionOf(to)];
    for (let row = top; row <= Math.min(bottom, rows.length - 1); row++) {
      const last = Math.min(right, Math.max(left, (rows[row]?.length ?? 0) - 1));
      count(1);
      if (rows[row]?.length) for (let column = left; column <= last; column++) yield [row, column];
    }
  }

  function evaluate(expression: string): string {
    return (expression.match(new RegExp(TERM, 'gi')) ?? [])
      .map((term) => {
        if (term.startsWith('"')) return term.slice(1, -1).replaceAll('""', '"');
        const [row, column] = positionOf(term);
        return rows[row]?.[column] ?? '';
      })
      .join('');
  }

  let [row, column] = [-1, -1];
  let cell = { type: '', style: 0, value: '', formula: '' };
  let field: 'value' | 'formula' | undefined;
  let isPhonetic = false;

  const opening: Record<string, (attributes: Attributes) => void> = {
    col(attributes) {
      if (!isHidden(attributes)) return;
      const last = Math.min(Number(attributes.max), LAST_COLUMN);
      for (let index = Number(attributes.min); index <= last; index++) hiddenColumns.add(index - 1);
    },
    row(attributes) {
      [row, column] = [attributes.r ? Number(attributes.r) - 1 : row + 1, -1];
      if (isHidden(attributes)) hiddenRows.add(row);
    },
    c({ r, t = 'n', s = '0' }) {
      column = r ? positionOf(r)[1] : column + 1;
      cell = { type: t, style: Number(s), value: '', formula: '' };
    },
    mergeCell: ({ ref = '' }) => merged.push(ref),
    hyperlink(attributes) {
      const target = relations.get(attributeOf({ attributes }, 'id'))?.target;
      if (!target) return;
      const address = attributes.location ? `${target}#${attributes.location}` : target;
      for (const place of placesIn(attributes.ref ?? '')) links.set(cellKey(...place), address);
    },
  };

  streamXml(xml, {
    open(tag, attributes) {
      const local = localName(tag);
      isPhonetic ||= local === 'rPh';
      if (local === 'f') field = 'formula';
      else if (local === 'v' || (local === 't' && !isPhonetic)) field = 'value';
      else if (Object.hasOwn(opening, local)) opening[local]?.(attributes);
    },
    text(text) {
      if (field) cell[field] += text;
    },
    close(tag) {
      const local = localName(tag);
      field = undefined;
      if (local === 'rPh') isPhonetic = false;
      if (local !== 'c') return;
      const [text, link] = [textOf(cell), LINK_FORMULA.exec(cell.formula)];
      if (text || link) put([row, column], text);
      if (link) formulas.push([[row, column], link]);
    },
  });

  for (const [place, [, target = '', label = target]] of formulas) {
    links.set(cellKey(...place), evaluate(target));
    // A program that only writes workbooks stores no result beside a formula.
    if (!rows[place[0]]?.[place[1]]) put(place, evaluate(label));
  }
  // A merged cell counts once in each of its rows. What it covers may still hold old text.
  for (const range of merged) {
    const [top, left] = positionOf(range);
    const [text = '', link] = [rows[top]?.[left], links.get(cellKey(top, left))];
    for (const place of placesIn(range)) {
      put(place, place[1] === left ? text : '');
      if (link) links.set(cellKey(...place), link);
    }
  }
  return { name, rows, grid: { hiddenRows, hiddenColumns, links } };
}
