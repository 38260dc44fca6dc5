import { escapeHtml } from '../../../../contract/escape-html.ts';
import { mostCommon } from '../most-common.ts';

/** A printed line. Measures are in points, with `y` rising towards the top of the page. */
export interface Line {
  /** With a tab for each wide gap, such as those between a table's cells. */
  text: string;
  left: number;
  right: number;
  /** Where the text after its last tab starts. */
  lastCell?: number;
  y: number;
  size: number;
  /** Empty if the line mixes fonts. */
  font: string;
}

interface Paragraph {
  text: string;
  first: Line;
}

/** In lines. Anything taller is a column of the page. */
const TALLEST_CELL = 10;
const MAX_TITLE_CHARS = 60;
const BULLET = /^(?:[•●○◦▪■‣\uf0b7\uf0a7]\s*|[-–*]\s+)/;
const NUMBERED = /^(?:\d{1,2}[.)]|[QA]\d*[:.])\s/;
const SENTENCE_END = /[.!?:。！？؟]["”’)]?$/;
const PAGE_NUMBER =
  /^[\s|[(–—-]*(?:(?:page|seite|página|第)\s?)?\d{1,4}(?:\s?(?:\/|of|von|de|sur)\s?\d{1,4})?[\s|\]).页–—-]*$/i;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}。、，]$/u;

/** Drops page numbers, and the lines that stand at the top or foot of most pages. */
function withoutRunningLines(pages: Line[][]): Line[] {
  const keyOf = (line: Line): string => `${Math.round(line.y)} ${line.text.replace(/\d+/g, '0')}`;
  const edges = pages.flatMap((lines) => {
    const sorted = lines.toSorted((a, b) => a.y - b.y);
    return [
      [sorted[0], sorted[1]],
      [sorted.at(-1), sorted.at(-2)],
    ].flatMap(([edge, inner]) => (edge && inner && Math.abs(edge.y - inner.y) > edge.size * 2 ? [edge] : []));
  });
  const counts = new Map<string, number>();
  for (const edge of edges) counts.set(keyOf(edge), (counts.get(keyOf(edge)) ?? 0) + 1);
  const running = new Set(
    edges.filter(
      (edge) => PAGE_NUMBER.test(edge.text) || (counts.get(keyOf(edge)) ?? 0) > Math.max(2, pages.length / 2),
    ),
  );
  return pages.flat().filter((line) => !running.has(line));
}

/** Rows make a table only with as many cells as a neighbour, or a figure would stand under the wrong heading. */
function cellsIn(text = ''): number {
  return text.split('\t').length;
}

function isRow(text: string): boolean {
  return cellsIn(text) > 1;
}

function rowToHtml(text: string): string {
  const cells = text.split('\t').map((cell) => `<td>${escapeHtml(cell)}</td>`);
  return `<table><tr>${cells.join('')}</tr></table>`;
}

/** How far the column that a line stands in reaches, judged by the lines around it. */
function marginAt(lines: Line[], index: number, line: Line): number {
  const near = lines.slice(Math.max(0, index - 12), index + 12);
  return Math.max(
    ...near.filter(({ left }) => Math.abs(left - line.left) < line.size * 4).map(({ right }) => right),
  );
}

function continues(above: Line, line: Line, margin: number, leading: number): boolean {
  if (Math.abs(above.size - line.size) > 0.6 || isRow(above.text) || isRow(line.text)) return false;
  if (BULLET.test(line.text)) return false;
  const ended = SENTENCE_END.test(above.text);
  const drop = above.y - line.y;
  // The next page or column.
  if (drop < 0) return !ended && /^[\p{Ll}\p{Lo}]/u.test(line.text);
  if (drop > line.size * leading * 1.25) return false;
  if (!ended && /^\p{Ll}/u.test(line.text)) return true;
  if (
    ended &&
    (NUMBERED.test(line.text) || (line.left > above.left + line.size * 0.7 && !BULLET.test(above.text)))
  )
    return false;
  if (above.font && line.font && above.font !== line.font) return false;
  // A line that had room for the next word was ended on purpose.
  const firstWord = UNSPACED.test(above.text) ? 1 : (line.text.split(' ')[0] ?? '').length;
  const needed = ((line.right - line.left) / line.text.length) * (firstWord + 1);
  return margin - above.right < needed + line.size * 1.5 && margin - above.left > line.size * 14;
}

/** The part of a line that the next one may go on from. */
function lastCellOf(line: Line): Line {
  return {
    ...line,
    text: line.text.slice(line.text.lastIndexOf('\t') + 1),
    left: line.lastCell ?? line.left,
  };
}

/** A table is written cell by cell, so after a cell of several lines the next one starts level with its first. */
function startsNextCell({ first }: Paragraph, above: Line, line: Line): boolean {
  const height = line.y - above.y;
  return (
    height > 0 &&
    height < line.size * TALLEST_CELL &&
    Math.abs(line.y - first.y) < 1 &&
    line.left > above.right
  );
}

function join(text: string, next: string, vocabulary: Set<string>): string {
  const end = text.slice(-40);
  const broken = /(\p{L}+)[-\u00ad]$/u.exec(end)?.[1];
  if (!broken) return UNSPACED.test(end) ? text + next : `${text} ${next}`;
  const rest = /^\p{Ll}+/u.exec(next)?.[0];
  return rest && !vocabulary.has(`${broken}-${rest}`.toLowerCase()) ? text.slice(0, -1) + next : text + next;
}

function toParagraphs(lines: Line[]): Paragraph[] {
  const spacings = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    const wrapped =
      above && above.y > line.y && !SENTENCE_END.test(above.text) && /^[\p{Ll}\p{Lo}]/u.test(line.text);
    return wrapped ? [Math.round(((above.y - line.y) / line.size) * 10) / 10] : [];
  });
  const leading = mostCommon(spacings) ?? 1.25;
  const hyphenated = new Set(lines.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+-\p{L}+/gu) ?? []));

  const paragraphs: Paragraph[] = [];
  lines.forEach((line, index) => {
    const [above, paragraph] = [lines[index - 1], paragraphs.at(-1)];
    if (above && paragraph) {
      const isInCell = above.lastCell !== undefined && Math.abs(line.left - above.lastCell) < 1;
      const from = isInCell ? lastCellOf(above) : above;
      if (startsNextCell(paragraph, above, line)) {
        paragraph.text += `\t${line.text}`;
        return;
      }
      if (continues(from, line, marginAt(lines, index, from), leading)) {
        paragraph.text = join(paragraph.text, line.text, hyphenated);
        return;
      }
    }
    paragraphs.push({ text: line.text, first: line });
  });
  return paragraphs;
}

function sizeOf(line: Line): number {
  return Math.round(line.size);
}

/** What most of the text has, however it is spread over lines. */
function usual<T>(lines: Line[], read: (line: Line) => T): T | undefined {
  return mostCommon(lines.flatMap((line) => Array<T>(Math.ceil(line.text.length / 20)).fill(read(line))));
}

/** Tells headings by their size or font, list items by their bullet and tables by their gaps. */
export function linesToHtml(pages: Line[][]): string {
  const lines = withoutRunningLines(pages);
  const paragraphs = toParagraphs(lines);
  const [bodySize = 0, bodyFont] = [usual(lines, sizeOf), usual(lines, ({ font }) => font)];
  const headingSizes = [...new Set(paragraphs.map(({ first }) => sizeOf(first)))]
    .filter((size) => size > bodySize * 1.12)
    .sort((a, b) => b - a);
  const isTitle = ({ text, first: { font } }: Paragraph): boolean =>
    Boolean(font && bodyFont && font !== bodyFont) &&
    text.length <= MAX_TITLE_CHARS &&
    /^\p{Lu}[\p{L}&' -]+:?$/u.test(text);

  return paragraphs
    .map((paragraph, index) => {
      const { text, first } = paragraph;
      if (
        isRow(text) &&
        [index - 1, index + 1].some((near) => cellsIn(paragraphs[near]?.text) === cellsIn(text))
      )
        return rowToHtml(text);
      if (BULLET.test(text)) return `<ul><li>${escapeHtml(text.replace(BULLET, ''))}</li></ul>`;
      const rank = text.length < 200 ? Math.min(4, headingSizes.indexOf(sizeOf(first)) + 1) : 0;
      if (rank > 0) return `<h${rank}>${escapeHtml(text)}</h${rank}>`;
      return isTitle(paragraph)
        ? `<p><strong>${escapeHtml(text)}</strong></p>`
        : `<p>${escapeHtml(text)}</p>`;
    })
    .join('')
    .replace(/<\/(ul|table)><\1>/g, '');
}
