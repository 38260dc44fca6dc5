import { decodeText } from '../reading/decode.ts';
import { readWorkbook } from '../reading/documents/excel/workbook.ts';
import { csvToRows } from '../reading/faqs/csv.ts';
import { formatOf, type Source } from '../reading/source.ts';
import { readSheet, writeSheet } from './sheet.ts';
import type { Unit } from './units.ts';
import { isXliff, readXliff, writeXliff } from './xliff.ts';

export function writeUnits(format: 'xliff' | 'csv', units: Unit[], from: string, into: string): string {
  return format === 'xliff' ? writeXliff(units, from, into) : writeSheet(units, from, into);
}

export async function readUnits(file: Source): Promise<{ units: Unit[]; language?: string }> {
  const format = formatOf(file);
  if (format === 'xlsx')
    return { units: (await readWorkbook(file.bytes)).sheets.flatMap(({ rows }) => readSheet(rows)) };
  if (format !== 'csv' && format !== 'text') return { units: [] };
  const text = decodeText(file.bytes);
  return isXliff(text) ? readXliff(text) : { units: readSheet(csvToRows(text)) };
}
