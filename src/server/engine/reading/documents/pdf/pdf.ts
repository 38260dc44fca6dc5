import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { LIMITS } from '../../../../../contract/limits.ts';
import type { Converted, LeftOut } from '../../left-out.ts';
import { damaged, passwordProtected, Refusal, tooMuchText, unreadable } from '../../refusals.ts';
import { type Annotation, isComment, withLinks, withValues } from './annotations.ts';
import { arrange } from './columns.ts';
import { isRightToLeft } from './direction.ts';
import { type Page, readDrawing } from './drawing.ts';
import { withoutMargins } from './margins.ts';
import { blocksToHtml } from './paragraphs.ts';
import { groupWhile, type Piece, type Run, toPieces } from './pieces.ts';
import type { Block } from './tables.ts';

/** A scan may have a stamp or a page number on it. */
const MOST_CHARS_ON_A_SCAN = 80;

async function readRuns(page: Page): Promise<Run[]> {
  const { items } = await page.getTextContent();
  return items.flatMap((item, order) => {
    if (!('str' in item) || !item.str.trim()) return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform;
    const isVertical = item.dir === 'ttb';
    const turn = Math.atan2(b, a) - (isVertical ? Math.PI / 2 : 0);
    const left = x * Math.cos(turn) + y * Math.sin(turn);
    return {
      // Ligatures, and the shapes that Arabic letters take within a word.
      text: item.str.replace(/[\ufb00-\ufdff\ufe70-\ufefc]/g, (shape) => shape.normalize('NFKC')),
      left,
      right: left + (isVertical ? item.height : item.width),
      y: y * Math.cos(turn) - x * Math.sin(turn),
      size: Math.hypot(c, d) || 1,
      font: item.fontName,
      angle: Math.round((turn * 180) / Math.PI / 5) * 5 || 0,
      order,
    };
  });
}

async function readPages(bytes: Uint8Array, leftOut: LeftOut[]): Promise<Piece[][]> {
  const { getDocumentProxy } = await import('unpdf');
  // Chinese, Japanese and Korean fonts refer to standard tables of characters, which unpdf does not bring.
  const cMapUrl = `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/cmaps/`;
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, cMapUrl, maxImageSize: 0 });
  try {
    const layers = await pdf.getOptionalContentConfig();
    const pages: Piece[][] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const annotations: Annotation[] = await page.getAnnotations();
      const [drawn, { pictures, isHidden }] = [await readRuns(page), await readDrawing(page, layers)];
      const runs = drawn.filter(({ text }) => !isHidden(text));
      const chars = runs.reduce((sum, { text }) => sum + text.length, 0);
      length += chars;
      if (length > LIMITS.cardBytes) throw tooMuchText();

      if (runs.length < drawn.length) leftOut.push({ kind: 'hiddenText', name: `page ${number}` });
      for (const _ of annotations.filter(isComment)) leftOut.push({ kind: 'comment' });
      if (pictures.some((share) => chars === 0 || (share > 0.5 && chars < MOST_CHARS_ON_A_SCAN)))
        leftOut.push({ kind: 'scannedPage', name: String(number) });
      else for (const _ of pictures) leftOut.push({ kind: 'picture' });
      pages.push(toPieces(withValues(runs, annotations)).map((piece) => withLinks(piece, annotations)));
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function arrangePage(pieces: Piece[]): Block[] {
  // Seen in a mirror, a Hebrew or Arabic page is laid out as any other.
  const seen = isRightToLeft(pieces.map(({ text }) => text).join(''))
    ? pieces.map((piece) => ({ ...piece, left: -piece.right, right: -piece.left }))
    : pieces;
  return groupWhile(
    seen.toSorted((a, b) => Math.abs(a.angle) - Math.abs(b.angle) || a.angle - b.angle),
    (piece, last) => piece.angle === last.angle,
  ).flatMap(arrange);
}

/** A table that goes on over the page keeps its columns, also one that is empty there. */
function joinPages(pages: Block[][]): Block[] {
  const blocks: Block[] = [];
  for (const page of pages) {
    for (const [index, block] of page.entries()) {
      const last = blocks.at(-1);
      if (index === 0 && 'rows' in block && last && 'rows' in last) last.rows.push(...block.rows);
      else blocks.push(block);
    }
  }
  return blocks;
}

export async function readPdf(bytes: Uint8Array): Promise<Converted> {
  const leftOut: LeftOut[] = [];
  const pages = await readPages(bytes, leftOut).catch((error: Error) => {
    if (error instanceof Refusal) throw error;
    throw error.name === 'PasswordException' ? passwordProtected() : damaged('PDF');
  });
  if (pages.every((pieces) => pieces.length === 0)) {
    throw unreadable(
      'This PDF holds no text, only pictures, as a scan does. Please run text recognition (OCR) on it first.',
    );
  }
  const body = withoutMargins(pages);
  return {
    html: blocksToHtml(joinPages(body.pages.map(arrangePage))),
    leftOut: [...leftOut, ...body.leftOut],
  };
}
