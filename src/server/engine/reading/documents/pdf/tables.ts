import { joinLines, toLinkedHtml } from './linked-text.ts';
import { groupWhile, least, most, type Piece } from './pieces.ts';

type Line = Piece[];
/** A row of a table, whose cells may have several lines. */
type Row = Line[];

export interface Table {
  rows: Row[];
}
export type Block = Line | Table;

interface Column {
  left: number;
  right: number;
  pieces: Piece[];
}

/** In multiples of the font's size. */
const WIDEST_LEADING = 1.6;
const WIDEST_ROW_GAP = 4.5;

function dropOf(upper: Row, lower: Row): number {
  return least(upper.flat(), ({ y }) => y) - most(lower.flat(), ({ y }) => y);
}

function sizeOf(row: Row): number {
  return most(row.flat(), ({ size }) => size);
}

function hasCells(row: Row): boolean {
  const pieces = row.flat();
  return most(pieces, ({ left }) => left) > least(pieces, ({ right }) => right);
}

/** A table is mostly drawn cell by cell, so lines are of one row if a lower one was drawn before an upper one. */
function joinByOrder(lines: Line[]): Row[] {
  const firstBelow: number[] = [];
  for (let index = lines.length - 1; index >= 0; index--)
    firstBelow[index] = Math.min(
      least(lines[index] ?? [], ({ order }) => order),
      firstBelow[index + 1] ?? Infinity,
    );
  let [index, lastAbove] = [0, -Infinity];
  const rows = groupWhile(lines, (line, above) => {
    lastAbove = Math.max(
      lastAbove,
      most(above, ({ order }) => order),
    );
    return (
      (firstBelow[++index] ?? 0) < lastAbove && dropOf([above], [line]) < sizeOf([line]) * WIDEST_LEADING
    );
  });
  return rows.filter(hasCells).length > 1 ? rows : lines.map((line) => [line]);
}

function toTableRows(lines: Line[]): { rows: Row[]; pitch: number } {
  const firstColumnEnd = least(lines.filter((line) => line.length > 1).flat(), ({ right }) => right);
  const isWhole = (row: Row): boolean =>
    hasCells(row) && row.flat().some(({ left }) => left < firstColumnEnd);
  const wraps = (row: Row): boolean => row[0]?.every(({ text }) => /^\p{Ll}/u.test(text)) ?? false;
  const parts = joinByOrder(lines);
  const steps = parts.slice(1).map((lower, index) => ({ upper: parts[index] ?? [], lower }));
  const sure = steps.filter(({ upper, lower }) => isWhole(lower) && !wraps(lower) && hasCells(upper));
  const pitch = least(sure, ({ upper, lower }) => dropOf(upper, lower));

  const rows = groupWhile(parts, (lower, upper) => {
    const [drop, size] = [dropOf(upper, lower), sizeOf(lower)];
    if (drop < size * 0.85) return true;
    if (drop > size * WIDEST_LEADING || Math.abs(sizeOf(upper) - size) > 1) return false;
    const isCloser = drop < pitch * 0.9 && pitch < Infinity;
    return isWhole(lower) ? isCloser && (wraps(lower) || !hasCells(upper)) : isCloser || wraps(lower);
  });
  return { rows: rows.map((row) => row.flat()), pitch };
}

/** Parts lines that share a gutter at headings and wide gaps. */
export function findStretches(lines: Line[]): Row[][] {
  const { rows, pitch } = toTableRows(lines);
  return groupWhile(rows, (row, above) => {
    const drop = dropOf(above, row);
    if (hasCells(row) && hasCells(above)) return drop < Math.max(sizeOf(row) * WIDEST_ROW_GAP, pitch * 1.5);
    return (
      (hasCells(row) || hasCells(above)) && drop < pitch * 1.3 && Math.abs(sizeOf(above) - sizeOf(row)) < 1
    );
  });
}

/** The table in a stretch, and the lines around it. One row makes no table, so its cells are read one by one. */
export function toBlocks(stretch: Row[]): Block[] {
  const [start, end] = [stretch.findIndex(hasCells), stretch.findLastIndex(hasCells) + 1];
  if (end - start < 2) {
    return stretch.flatMap((row) =>
      row.length > 1 && hasCells(row) ? [findColumns([row]).flatMap(({ pieces }) => pieces)] : row,
    );
  }
  return [
    ...stretch.slice(0, start).flat(),
    { rows: stretch.slice(start, end) },
    ...stretch.slice(end).flat(),
  ];
}

function overlapping(columns: Column[], piece: Piece): Column[] {
  // Cells without padding touch.
  const slack = Math.min(1, (piece.right - piece.left) / 4);
  return columns.filter(({ left, right }) => piece.left + slack <= right && piece.right - slack >= left);
}

function findColumns(rows: Row[]): Column[] {
  const columns: Column[] = [];
  // The fullest lines come first, so that a cell that spans columns does not make them one.
  for (const piece of rows
    .flat()
    .sort((a, b) => b.length - a.length)
    .flat()) {
    const [column, second] = overlapping(columns, piece);
    if (!column) columns.push({ left: piece.left, right: piece.right, pieces: [piece] });
    else if (!second) {
      column.left = Math.min(column.left, piece.left);
      column.right = Math.max(column.right, piece.right);
      column.pieces.push(piece);
    }
  }
  // A heading at one side of its cell and figures at the other look like two columns, but no row fills both.
  const rowOf = new Map(rows.flatMap((row) => row.flat().map((piece) => [piece, row] as const)));
  return groupWhile(
    columns.sort((a, b) => b.left - a.left),
    (column, _, group) => {
      const filled = new Set(group.flatMap(({ pieces }) => pieces.map((piece) => rowOf.get(piece))));
      return !column.pieces.some((piece) => filled.has(rowOf.get(piece)));
    },
  )
    .map((group) => ({
      left: least(group, ({ left }) => left),
      right: most(group, ({ right }) => right),
      pieces: group.flatMap(({ pieces }) => pieces),
    }))
    .reverse();
}

export function tableToHtml({ rows }: Table, vocabulary: Set<string>): string {
  const columns = findColumns(rows);
  const html = rows.map((row) => {
    const placed = row.flat().map((piece) => ({ piece, under: overlapping(columns, piece) }));
    const spanned = groupWhile(columns, (column, before) =>
      placed.some(({ under }) => under.includes(column) && under.includes(before)),
    );
    const cells = spanned.map((group) => {
      const lines = placed
        .filter(({ under }) => group.some((column) => column === under[0]))
        .map(({ piece }) => piece);
      const span = group.length > 1 ? ` colspan="${group.length}"` : '';
      return `<td${span}>${toLinkedHtml(joinLines(lines, vocabulary))}</td>`;
    });
    return `<tr>${cells.join('')}</tr>`;
  });
  return `<table>${html.join('')}</table>`;
}
