import Papa from 'papaparse';
import { mostCommon } from '../most-common.ts';
import { unreadable } from '../refusals.ts';
import { findHeader, holdsQuestion } from './columns.ts';

const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;
/** A spreadsheet runs a cell that starts like this as a formula. The apostrophes make the escape reversible. */
const FORMULA = /^'*[=+\-@\t\r]/;
const NO_QUOTES = '\0';

interface Dialect {
  delimiter: string;
  quoteChar: string;
}

const DIALECTS: Dialect[] = [
  ...['\t', ';', ',', '|'].map((delimiter) => ({ delimiter, quoteChar: '"' })),
  // Text copied out of a spreadsheet has tabs, and quotation marks that mean nothing.
  { delimiter: '\t', quoteChar: NO_QUOTES },
];

export function escapeFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Puts right the quotation marks of cells that were typed by hand. */
function withCellsQuoted(text: string, delimiter: string): string {
  // A space after the separator would keep a quoted cell from being seen as one.
  const space = delimiter === '\t' ? '' : ' *';
  const plain = `[^"\\n${delimiter}]*`;
  const quoted = `${space}("[^"]*(?:""[^"]*)*")${space}`;
  const opensWithQuotation = `("[^"\\n]*"${plain}(?:"${plain}"${plain})*)`;
  const cell = new RegExp(
    `(?<=^|[${delimiter}])(?:${quoted}|${opensWithQuotation})(?=$|[${delimiter}])`,
    'gm',
  );
  return text.replace(cell, (typed, whole?: string) => whole ?? `"${typed.replaceAll('"', '""')}"`);
}

function parse(text: string, dialect: Dialect, preview = 0): Papa.ParseResult<string[]> {
  const tidy = dialect.quoteChar === NO_QUOTES ? text : withCellsQuoted(text, dialect.delimiter);
  return Papa.parse<string[]>(tidy, { ...dialect, newline: '\n', preview });
}

/** How much the first rows look like a table of questions when read this way. Papa's own guess trips on a title. */
function fit(text: string, dialect: Dialect): number {
  const { data, errors } = parse(text.slice(0, 500_000), dialect, 200);
  const rows = data.filter((row) => row.length > 1);
  const width = mostCommon(rows.map((row) => row.length));
  const regular = rows.filter((row) => row.length === width).length;
  const asking = rows.filter((row) => row.some(holdsQuestion)).length;
  return (findHeader(data) >= 0 ? 1000 : 0) + regular + asking - errors.length * 2;
}

function bestDialect(text: string): Dialect {
  const fits = DIALECTS.map((dialect) => fit(text, dialect));
  return DIALECTS[fits.indexOf(Math.max(...fits))] as Dialect;
}

export function csvToRows(content: string): string[][] {
  const [line = '', delimiter] = SEPARATOR_LINE.exec(content) ?? [];
  const text = content.slice(line.length);
  const named = DIALECTS.find((dialect) => dialect.delimiter === delimiter);
  const { data, errors } = parse(text, named ?? bestDialect(text));
  const [error] = errors;
  if (error) {
    throw unreadable(
      `Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed, so the rows after it cannot be told apart. Please close or remove it.`,
    );
  }
  return data.map((row) => row.map(unescapeFormula));
}

/** Whether a text file is really a sheet, as Excel's "Unicode text" is. */
export function isSheet(text: string): boolean {
  if (SEPARATOR_LINE.test(text)) return true;
  const dialect = bestDialect(text);
  const rows = parse(text.slice(0, 500_000), dialect, 200).data.filter((row) =>
    row.some((cell) => cell.trim()),
  );
  // A tab may also follow a label such as "Q:" or "1.".
  const full = rows.filter(
    (row) => row.filter((cell) => cell.trim() && !/^\w{1,8}:$|^\d+\.$/.test(cell)).length > 1,
  );
  const tabular = dialect.delimiter === '\t' ? full : full.filter((row) => holdsQuestion(row[0] ?? ''));
  return findHeader(rows) >= 0 || tabular.length > rows.length * 0.6;
}
