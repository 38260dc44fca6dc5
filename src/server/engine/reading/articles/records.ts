import { decodeText, withoutFence } from '../decode.ts';
import { csvToRows } from '../faqs/csv.ts';
import { lettersOf } from '../faqs/fields.ts';
import { parseJson } from '../json.ts';
import type { Fields } from '../markdown/script.ts';
import { unreadable } from '../refusals.ts';

const TEXTS = ['title', 'name', 'body', 'text', 'description'];
const OTHERS = (
  'id number type slug locale url html_url publicUrl position order label_names keywords ' +
  'section_id parent_section_id category_id collectionId categories categoryIds parent_id parent_ids ' +
  'status state visibility draft hasDraft user_segment_id user_segment_ids'
).split(' ');
/** The help desks' fields by their letters, since a sheet may call `html_url` "Html URL". */
const FIELDS = new Map([...TEXTS, ...OTHERS].map((name) => [lettersOf(name), name]));
const ROWS_ABOVE_HEADER = 30;

function fieldsIn(row: string[]): (string | undefined)[] {
  return row.map((cell) => (cell.length < 40 ? FIELDS.get(lettersOf(cell)) : undefined));
}

function isHeader(row: string[]): boolean {
  const fields = fieldsIn(row).filter((field) => field !== undefined);
  return fields.length > 1 && fields.some((field) => TEXTS.includes(field));
}

/** Programs write an empty value as `[]` or `null`, and an id as `12.0` where its column has gaps. */
function toValue(field: string, cell = ''): string {
  const value = cell.trim();
  return TEXTS.includes(field) ? value : value.replace(/^(?:\[\]|null)$|(?<=^\d+)\.0$/i, '');
}

function sheetToRecords(text: string): Fields[] {
  const rows = csvToRows(text);
  const header = rows.slice(0, ROWS_ABOVE_HEADER).findIndex(isHeader);
  if (header < 0)
    throw unreadable('It has no row that names its columns as a help desk does, such as "id" and "title".');
  const fields = fieldsIn(rows[header] ?? []);
  const records = rows
    .slice(header + 1)
    .map((row) =>
      Object.fromEntries(fields.flatMap((field, at) => (field ? [[field, toValue(field, row[at])]] : []))),
    )
    // Rules, units and totals have no words where an article has them.
    .filter((record) => TEXTS.some((field) => /[\p{L}\p{N}]/u.test(record[field] ?? '')));
  if (records.length === 0) throw unreadable('It has no rows below its header.');
  return records;
}

/** What a JSON or CSV file of a help desk's export holds. */
export function readRecords(path: string, bytes: Uint8Array): unknown {
  const text = withoutFence(decodeText(bytes));
  if (!text.trim()) throw unreadable('It is empty.');
  return /\.csv$/i.test(path) ? sheetToRecords(text) : parseJson(text);
}
