import { mostCommon } from '../../most-common.ts';
import { joinLines, toLinkedHtml, UNSPACED } from './linked-text.ts';
import { groupWhile, most, type Piece } from './pieces.ts';
import { type Block, tableToHtml } from './tables.ts';

const MAX_TITLE_CHARS = 60;
/** A tick or a cross opens an item too, but says something, so it stays. */
const BULLET =
  /^(?:(?=[☐-☒✓-✘✅❌]\s*\S)|(?![©®™°№])[\p{So}\p{Co}•‣⁃∙◦▸]\ufe0f?\s*(?=[^\s\p{So}])|[-–*·→⇒»›]\s+)/u;
const NUMBERED = /^(?:\d{1,2}[.)]|[QA]\d*[:.])\s/;
const SENTENCE_END = /[.!?:。！？؟]["”’)]?$/;

/** How far the column that a line stands in reaches, judged by the lines around it. */
function marginAt(lines: Piece[], index: number, line: Piece): number {
  const near = lines.slice(Math.max(0, index - 12), index + 12);
  return most(
    near.filter(({ left }) => Math.abs(left - line.left) < line.size * 4),
    ({ right }) => right,
  );
}

function continues(above: Piece, line: Piece, margin: number, leading: number): boolean {
  if (Math.abs(above.size - line.size) > 0.6 || BULLET.test(line.text)) return false;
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

function leadingOf(lines: Piece[]): number {
  const spacings = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    const wrapped =
      above && above.y > line.y && !SENTENCE_END.test(above.text) && /^[\p{Ll}\p{Lo}]/u.test(line.text);
    return wrapped ? [Math.round(((above.y - line.y) / line.size) * 10) / 10] : [];
  });
  return mostCommon(spacings) ?? 1.25;
}

function sizeOf(line: Piece): number {
  return Math.round(line.size);
}

/** What most of the text has, however it is spread over lines. */
function usual<T>(lines: Piece[], read: (line: Piece) => T): T | undefined {
  return mostCommon(lines.flatMap((line) => Array<T>(Math.ceil(line.text.length / 20)).fill(read(line))));
}

/** Tells headings by their size or font, and list items by their bullet. */
export function blocksToHtml(blocks: Block[]): string {
  const pieces = blocks.flatMap((block) => ('rows' in block ? block.rows.flat(2) : block));
  const vocabulary = new Set(
    pieces.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+(?:-\p{L}+)?/gu) ?? []),
  );
  const parts = blocks.flatMap((block) => {
    if ('rows' in block) return tableToHtml(block, vocabulary);
    const [first] = block;
    return first
      ? { ...first, ...joinLines(block, vocabulary), right: most(block, ({ right }) => right) }
      : [];
  });
  const lines = parts.filter((part) => typeof part !== 'string');
  const places = new Map(lines.map((line, index) => [line, index]));
  const [leading, bodySize = 0, bodyFont] = [
    leadingOf(lines),
    usual(pieces, sizeOf),
    usual(pieces, ({ font }) => font),
  ];
  const headingSizes = [...new Set(lines.map(sizeOf))]
    .filter((size) => size > bodySize * 1.12)
    .sort((a, b) => b - a);

  function paragraphToHtml(first: Piece, group: Piece[]): string {
    const paragraph = joinLines(group, vocabulary);
    const { text } = paragraph;
    const html = toLinkedHtml(paragraph);
    const rank = text.length < 200 ? Math.min(4, headingSizes.indexOf(sizeOf(first)) + 1) : 0;
    if (rank > 0) return `<h${rank}>${html}</h${rank}>`;
    const bullet = BULLET.exec(text);
    if (bullet) return `<ul><li>${toLinkedHtml(paragraph, bullet[0].length)}</li></ul>`;
    const isTitle =
      Boolean(first.font && bodyFont && first.font !== bodyFont) &&
      text.length <= MAX_TITLE_CHARS &&
      /^\p{Lu}[\p{L}&' -]+:?$/u.test(text);
    return isTitle ? `<p><strong>${html}</strong></p>` : `<p>${html}</p>`;
  }

  return groupWhile(
    parts,
    (line, above) =>
      typeof line !== 'string' &&
      typeof above !== 'string' &&
      continues(above, line, marginAt(lines, places.get(line) ?? 0, above), leading),
  )
    .map(([first = '', ...rest]) =>
      typeof first === 'string'
        ? first
        : paragraphToHtml(first, [first, ...rest.filter((line) => typeof line !== 'string')]),
    )
    .join('')
    .replaceAll('</ul><ul>', '');
}
