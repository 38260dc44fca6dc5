import { groupWhile, isLevel, least, most, type Piece, toRows } from './pieces.ts';
import { type Block, findStretches, toBlocks } from './tables.ts';

/** A strip of white between two columns. */
type Gutter = [left: number, right: number];
type Row = Piece[];

/** In lines. Anything taller is a column of the page. */
const TALLEST_CELL = 8;
const NARROWEST_GUTTER = 4;
const SENTENCE_END = /[.!?。！？؟]["”’)]?(?:\s|$)|。/;

function narrowed(gutters: Gutter[], row: Row): Gutter[] {
  return row.reduce(
    (free, piece) =>
      free
        .flatMap(([left, right]): Gutter[] => [
          [left, Math.min(right, piece.left)],
          [Math.max(left, piece.right), right],
        ])
        .filter(([left, right]) => right - left > NARROWEST_GUTTER),
    gutters,
  );
}

/** The gutters that have text on both sides in at least one row. */
function inner(gutters: Gutter[], first: Row): Gutter[] {
  return gutters.filter(
    ([left, right]) =>
      first.some((piece) => piece.right <= left) && first.some((piece) => piece.left >= right),
  );
}

/** Whether these lines are running text, which wraps in the middle of its sentences. */
function flows(lines: Piece[]): boolean {
  const width = most(lines, ({ left, right }) => right - left);
  const wrapped = lines.filter(
    ({ text, left, right, size }, index) =>
      right - left > Math.max(width * 0.7, size * 8) &&
      !SENTENCE_END.test(text.slice(-2)) &&
      /^[\p{Ll}\p{Lo}]/u.test(lines[index + 1]?.text ?? ''),
  );
  return wrapped.length >= lines.length / 4 && lines.some(({ text }) => SENTENCE_END.test(text));
}

/** How often both sides start afresh at the same height, as the rows of a table do. */
function countSharedBreaks(rows: Row[]): number {
  const drops = rows.slice(1).map(([piece], index) => (rows[index]?.[0]?.y ?? 0) - (piece?.y ?? 0));
  const leading = drops.toSorted((a, b) => a - b)[Math.floor(drops.length / 4)] ?? 0;
  return drops.filter(
    (drop, index) => drop > leading * 1.2 && rows[index + 1]?.filter(({ text }) => /^\P{Ll}/u.test(text))[1],
  ).length;
}

/** The columns on both sides of a gutter in reading order, or none if it is a table's. */
function splitAt([edge]: Gutter, rows: Row[]): Piece[][] {
  const pieces = rows.flat();
  const isLeft = (piece: Piece): boolean => piece.right <= edge;
  const [left, right] = [pieces.filter(isLeft), pieces.filter((piece) => !isLeft(piece))];
  const shorter = Math.min(left.length, right.length);
  if (shorter < 2) return [];
  const turns = groupWhile(
    pieces.toSorted((a, b) => a.order - b.order),
    (piece, last) => isLeft(piece) === isLeft(last),
  );

  const besideGutter = rows.flatMap((row) => row.find((piece) => !isLeft(piece)) ?? []);
  const figures = besideGutter.filter(
    (piece) =>
      /\d/.test(piece.text) && piece.text.length < 30 && left.some((label) => isLevel(label, piece, 0.2)),
  );
  if (figures.length > besideGutter.length / 2) return [];
  // Most programs draw one column after the other, and a table row by row.
  if (turns.length <= 3 || shorter / (turns.length / 2) > TALLEST_CELL) return turns;
  const isDrawnAcross = turns.length > shorter * 1.5;
  if (!isDrawnAcross || !flows(left) || !flows(right) || countSharedBreaks(rows) > 1) return [];
  const bottom = least(right, ({ y }) => y);
  const [end = []] = groupWhile(
    left.filter(({ y }) => y <= bottom + 1),
    (piece, last) => last.y - piece.y < last.size * 2.5,
  );
  const isBelow = ({ y }: Piece): boolean =>
    y <
    Math.min(
      bottom,
      least(end, (piece) => piece.y),
    );
  return [left.filter((piece) => !isBelow(piece)), right, left.filter(isBelow)];
}

function arrangeRegion(rows: Row[], gutters: Gutter[]): Block[] {
  const columns = gutters.map((gutter) => splitAt(gutter, rows)).find((found) => found.length > 0);
  if (columns) return columns.flatMap(arrange);
  const stretches = findStretches(rows);
  // A table and the columns below it may share a gutter by chance.
  return stretches.flatMap((stretch) =>
    stretches.length > 1 ? arrange(stretch.flat(2)) : toBlocks(stretch),
  );
}

/** A page's lines and tables in reading order. */
export function arrange(pieces: Piece[]): Block[] {
  const rows = toRows(pieces);
  const blocks: Block[][] = [];
  let done = 0;
  for (let index = 0; index < rows.length; index = Math.max(index + 1, done)) {
    const row = rows[index] ?? [];
    let gutters = inner(narrowed([[-Infinity, Infinity]], row), row);
    if (gutters.length === 0) continue;
    const reaches = (next: Row | undefined): boolean => {
      const rest = next ? narrowed(gutters, next) : [];
      if (rest.length > 0) gutters = rest;
      return rest.length > 0;
    };
    let [start, end] = [index, index + 1];
    while (reaches(rows[end])) end++;
    while (start > done && reaches(rows[start - 1])) start--;

    blocks.push(rows.slice(done, start), arrangeRegion(rows.slice(start, end), gutters));
    done = end;
  }
  return [...blocks.flat(), ...rows.slice(done)];
}
