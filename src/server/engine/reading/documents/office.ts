import { unzipSync, zipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { formatBytes, formatCount, LIMITS } from '../../../../contract/limits.ts';
import { damaged, nestedTooDeeply, Refusal } from '../refusals.ts';

const MAX_CELLS = 5_000_000;

function refuseDeepXml(xml: string): void {
  let depth = 0;
  const handlers = {
    onopentagname(): void {
      if (++depth > LIMITS.htmlDepth) throw nestedTooDeeply();
    },
    onclosetag(): void {
      depth--;
    },
  };
  new Parser(handlers, { xmlMode: true, decodeEntities: false }).end(xml);
}

/** A sheet is read into a grid, which one stray cell in its far corner would make enormous. */
function refuseVastSheet(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/<(?:\w+:)?c r="([A-Z]{1,3})(\d+)"/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns <= MAX_CELLS) return;
  throw new Refusal(
    'past_limit',
    `A sheet can span at most ${formatCount(MAX_CELLS)} cells, and this one reaches row ${formatCount(rows)} and column ${formatCount(columns)}. Please copy the FAQs into a new sheet.`,
  );
}

/** Packs the text parts anew, so that a reader gets no more than the sizes that were checked here. */
function repack(bytes: Uint8Array): Buffer {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > LIMITS.unpackedBytes) {
    throw new Refusal('past_limit', `A file can unpack to at most ${formatBytes(LIMITS.unpackedBytes)}.`);
  }
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/i.test(name) });
  for (const part of Object.values(parts)) {
    const xml = Buffer.from(part).toString('latin1');
    refuseDeepXml(xml);
    refuseVastSheet(xml);
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

async function open<T>(bytes: Uint8Array, kind: string, read: (file: Buffer) => Promise<T>): Promise<T> {
  try {
    return await read(repack(bytes));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(kind);
  }
}

export async function docxToHtml(bytes: Uint8Array): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  const options = {
    styleMap: ["p[style-name='Title'] => h1:fresh"],
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  };
  const { value } = await open(bytes, 'Word file', (buffer) => mammoth.convertToHtml({ buffer }, options));
  // The arrow that leads back from a footnote is a link within the document, which a card does not keep.
  return value.replace(/ ?<a href="#(?:foot|end)note-ref-\d+">↑<\/a>/g, '');
}

export interface Sheet {
  name: string;
  rows: string[][];
}

/** Excel keeps a time of day as a date on its day zero. */
const TIME_ALONE = /^(?:1899-12-3[01]|1904-01-01)T/;

function cellText(cell: unknown): string {
  // A time is kept as a fraction of a day, which can fall just short of the second that it stands for.
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / 1000) * 1000)
      .toISOString()
      .replace(TIME_ALONE, '')
      .replace(/T00:00:00\.000Z$|(?::00)?\.\d{3}Z$/, '')
      .replace('T', ' ');
  // Excel shows 15 digits, which hides the rounding error in a sum such as 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return String(cell ?? '').replace(/(?:_x000D_|\r)\n?/g, '\n');
}

export async function xlsxToSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await open(bytes, 'Excel file', (buffer) => readWorkbook(buffer));
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
}
