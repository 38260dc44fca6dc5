import Papa from 'papaparse';
import { languageName } from '../../../contract/languages.ts';
import { escapeFormula } from '../reading/faqs/csv.ts';
import { unreadable } from '../reading/refusals.ts';
import { readUnitId, type Unit } from './units.ts';

export function writeSheet(units: Unit[], from: string, into: string): string {
  const header = ['Id', `Original (${languageName(from)})`, `Translation (${languageName(into)})`, 'Note'];
  const rows = units.map(({ id, source, target, note = '' }) =>
    [id, source, target, note].map(escapeFormula),
  );
  // Excel takes a file for UTF-8 only by its byte-order mark.
  return `\ufeff${Papa.unparse([header, ...rows], { quotes: true })}\r\n`;
}

/** Columns are found by their headings, and rows by their ids, so both may have been moved or added to. */
export function readSheet(rows: string[][]): Unit[] {
  if (!rows.some((row) => row.some(readUnitId))) return [];
  const columnOf = (row: string[], name: RegExp): number => row.findIndex((cell) => name.test(cell));
  const [source, target] = [/^\W*original/i, /^\W*translation/i];
  const header = rows.find(
    (row) => columnOf(row, source) >= 0 && columnOf(row, target) >= 0 && !row.some(readUnitId),
  );
  if (!header)
    throw unreadable(
      'This sheet has lost its headings. Please name its columns "Original" and "Translation" again.',
    );
  const [from, into] = [columnOf(header, source), columnOf(header, target)];
  return rows.flatMap((row, at) => {
    const id = row.find(readUnitId);
    if (id && row.slice(header.length).some((cell) => cell.trim())) {
      throw unreadable(
        `Row ${at + 1} has more cells than there are headings. Please put text that holds the separator in quotation marks.`,
      );
    }
    return id ? [{ id, source: row[from] ?? '', target: row[into] ?? '' }] : [];
  });
}
