import type { ColumnChoice } from '../../../../contract/transfer.ts';
import type { Sheet } from '../documents/excel/sheet.ts';
import type { LeftOut } from '../left-out.ts';
import { type Columns, filled, findColumns, findHeader } from './columns.ts';
import { quoted } from './found.ts';

/** The last row that an owner can name as the header, and a sample below it. */
const ROWS_TO_JUDGE = 1200;

/** A row without its hidden cells, but for those in the columns `kept`. */
export function shownCells({ grid }: Sheet, row: string[], kept: (number | undefined)[] = []): string[] {
  return grid?.hiddenColumns.size
    ? row.map((cell, index) => (grid.hiddenColumns.has(index) && !kept.includes(index) ? '' : cell))
    : row;
}

export function findShownColumns(sheet: Sheet, choice: ColumnChoice): Columns {
  const { rows, grid } = sheet;
  if (!grid) return findColumns(rows, choice);
  const all = rows.slice(0, ROWS_TO_JUDGE).map((row) => shownCells(sheet, row));
  const shown = all.map((row, index) => (grid.hiddenRows.has(index) ? [] : row));
  const hiddenHeader = findHeader(shown) < 0 ? findHeader(all) : -1;
  return findColumns(hiddenHeader < 0 ? shown : shown.with(hiddenHeader, all[hiddenHeader] ?? []), choice);
}

function letterOf(column: number): string {
  return column < 0 ? '' : letterOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

/** The hidden rows and columns that hold something and were not used. */
export function listHidden(
  { name, rows, grid }: Sheet,
  { header, at }: Columns,
  isOneOfSeveral: boolean,
): LeftOut[] {
  const where = isOneOfSeveral ? ` of ${quoted(name)}` : '';
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return [
    ...[...(grid?.hiddenRows ?? [])]
      .filter((index) => index !== header && filled(rows[index] ?? []).length > 0)
      .map((index): LeftOut => ({ kind: 'hiddenRow', name: `${index + 1}${where}` })),
    ...[...(grid?.hiddenColumns ?? [])]
      .filter(
        (index) => index < width && !Object.values(at).includes(index) && rows.some((row) => row[index]),
      )
      .map((index): LeftOut => ({ kind: 'hiddenColumn', name: letterOf(index) + where })),
  ];
}
