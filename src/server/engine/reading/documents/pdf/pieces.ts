import { collapseSpace } from '../../plain-text.ts';
import { lowerDigits, raiseDigits } from '../small-digits.ts';
import { inReadingOrder, isRightToLeft } from './direction.ts';
import type { LinkedText } from './linked-text.ts';

/** Measures are in points along the text's own direction, with `y` rising towards the top. */
export interface Box {
  left: number;
  right: number;
  y: number;
  size: number;
}

/** Text as a PDF draws it: a word, a line or a single letter. */
export interface Run extends Box {
  text: string;
  font: string;
  /** In degrees. */
  angle: number;
  /** Its place among all that the page draws. */
  order: number;
}

/** A line of one column or cell. Its font is empty if it mixes several. */
export interface Piece extends Run, LinkedText {}

// Gaps are in multiples of the font's size.
const WORD_GAP = 0.15;
const NARROW_CELL_GAP = 0.55;
const CELL_GAP = 1.2;
const MARKER_GAP = 3.5;
/** A bullet or number, which a wide gap parts from its text. */
const MARKER = /^(?:[^\p{L}\p{N}]|o|[\d.]{1,5}[.)]|\d+(?:\.\d+)+|\p{L}[.):]|\(\w{1,4}\))$/u;

export function isLevel(a: Box, b: Box, tolerance = 0.6): boolean {
  return Math.abs(a.y - b.y) < Math.max(a.size, b.size) * tolerance;
}

/** Splits a list wherever `goesOn` says that an item does not belong to the group before it. */
export function groupWhile<T>(items: T[], goesOn: (item: T, last: T, group: T[]) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const [group, last] = [groups.at(-1), groups.at(-1)?.at(-1)];
    if (group && last && goesOn(item, last, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

export function least<T>(items: T[], measure: (item: T) => number): number {
  return items.reduce((found, item) => Math.min(found, measure(item)), Infinity);
}

export function most<T>(items: T[], measure: (item: T) => number): number {
  return -least(items, (item) => -measure(item));
}

/** What stands level, from the top down and from left to right. */
export function toRows<T extends Box>(boxes: T[]): T[][] {
  return groupWhile(
    boxes.toSorted((a, b) => b.y - a.y),
    (box, last, [first = last]) => Math.abs(first.y - box.y) < Math.min(first.size, box.size) * 0.45,
  ).map((row) => row.sort(byLeft));
}

function byLeft(a: Box, b: Box): number {
  return a.left - b.left;
}

function gapOf(before: Box, after: Box): number {
  return (after.left - before.right) / Math.min(before.size, after.size);
}

/** The run that gives a line its size and height, which a large bullet or a footnote's number must not. */
function mainOf(runs: Run[]): Run {
  const weigh = ({ text, left, right, size }: Run): number =>
    /[\p{L}\p{N}]/u.test(text) ? (right - left) * size : 0;
  return runs.reduce((best, run) => (weigh(run) > weigh(best) ? run : best));
}

/** A footnote's number must not run into the figure beside it. */
function shifted(run: Run, main: Run, touches: boolean): string {
  const rise = (run.y - main.y) / main.size;
  // Recognised text wobbles, so a slight shift counts only with both other signs.
  const signs = Number(touches) + Number(run.size < main.size * 0.97);
  if (signs === 0 || Math.abs(rise) < (signs === 2 ? 0.04 : 0.15) || run.text.length > 12) return run.text;
  return rise > 0 ? raiseDigits(run.text) : signs === 2 ? lowerDigits(run.text) : run.text;
}

function toPiece(drawn: Run[], isPageRightToLeft: boolean): Piece {
  const main = mainOf(drawn);
  // Some programs make text bold by drawing it twice.
  const runs = drawn.filter(
    (run, index) =>
      run.text !== drawn[index - 1]?.text || run.left - (drawn[index - 1]?.left ?? 0) > run.size * 0.1,
  );
  const parts = runs.flatMap((run, index) => {
    const [before, after] = [runs[index - 1], runs[index + 1]];
    // A symbol font's bullet may be stored as any letter.
    if (!before && after && /^[a-zØ§ü]$/.test(run.text) && run.font !== after.font && gapOf(run, after) > 0.5)
      return '•';
    const isApart = !before || gapOf(before, run) > WORD_GAP;
    const text = shifted(run, main, !isApart || (after !== undefined && gapOf(run, after) <= WORD_GAP));
    return before && isApart ? [' ', text] : text;
  });
  return {
    ...main,
    text: collapseSpace(inReadingOrder(parts, isPageRightToLeft)),
    links: [],
    left: least(runs, ({ left }) => left),
    right: most(runs, ({ right }) => right),
    order: least(runs, ({ order }) => order),
    font: runs.every(({ font }) => font === main.font) ? main.font : '',
  };
}

function isMarkerOf(marker: Run[], next: Run, opensLine: boolean): boolean {
  const text = marker.length > 8 ? '' : marker.map((run) => run.text.trim()).join('');
  const gap = gapOf(marker.at(-1) ?? next, next);
  // Accounts set the currency at one end of a cell and the amount at the other.
  if (/^\p{Sc}$/u.test(text)) return /^\d/.test(next.text);
  return MARKER.test(text) && (opensLine ? gap < MARKER_GAP : gap < 2 && /^\p{L}/u.test(next.text));
}

function splitAtGaps(lines: Run[][]): Run[][] {
  const afterGaps = lines.flatMap((line) =>
    line.filter((run, index) => gapOf(line[index - 1] ?? run, run) > CELL_GAP),
  );
  const starts = new Set(afterGaps.map(({ left }) => Math.round(left)));
  const ends = new Set(afterGaps.map(({ right }) => Math.round(right)));
  return lines.flatMap((line) =>
    groupWhile(line, (run, last, group) => {
      // A full cell comes close to the next, which is known by lining up with others.
      const linesUp =
        starts.has(Math.round(run.left)) || (ends.has(Math.round(run.right)) && /\d/.test(run.text));
      return (
        gapOf(last, run) <= (linesUp ? NARROW_CELL_GAP : CELL_GAP) ||
        isMarkerOf(group, run, group[0] === line[0])
      );
    }),
  );
}

/** Joins what was drawn at different times and stands together, such as a bullet and its text. */
function joinTouching(groups: Run[][]): Run[][] {
  const boxes = groups.map((runs) => ({
    ...mainOf(runs),
    left: least(runs, ({ left }) => left),
    right: most(runs, ({ right }) => right),
    runs,
  }));
  return toRows(boxes).flatMap((row) =>
    groupWhile(
      row,
      (box, last) =>
        box.angle === last.angle &&
        (Math.abs(gapOf(last, box)) < NARROW_CELL_GAP || isMarkerOf(last.runs, box, last === row[0])),
    ).map((touching) => touching.flatMap(({ runs }) => runs)),
  );
}

export function toPieces(runs: Run[]): Piece[] {
  const lines = groupWhile(runs, (run, last) => run.angle === last.angle && isLevel(run, last));
  const isPageRightToLeft = isRightToLeft(runs.map(({ text }) => text).join(''));
  return joinTouching(splitAtGaps(lines.map((line) => line.sort(byLeft)))).map((group) =>
    toPiece(group, isPageRightToLeft),
  );
}
