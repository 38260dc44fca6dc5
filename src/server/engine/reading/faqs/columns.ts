import type { ColumnChoice } from '../../../../contract/transfer.ts';
import { QUESTION_END } from '../sections.ts';
import { FIELDS, type Field, findField, MAX_COLUMNS } from './fields.ts';

export interface Columns {
  /** The index of the header row, or -1. */
  header: number;
  at: Partial<Record<Field, number>>;
  width: number;
}

const ROWS_ABOVE_HEADER = 30;
const SAMPLE_ROWS = 200;

export function holdsQuestion(cell: string): boolean {
  return QUESTION_END.test(cell.trim());
}

export function filled(row: string[]): string[] {
  return row.filter((cell) => cell.trim());
}

/** The row that names a question column and an answer column. */
export function findHeader(rows: string[][]): number {
  return rows.slice(0, ROWS_ABOVE_HEADER).findIndex((row) => {
    const [question] = findField(row, 'question');
    const [answer] = findField(row, 'answer');
    return (
      question !== undefined &&
      answer !== undefined &&
      question !== answer &&
      !row.some((cell) => cell.length > 100)
    );
  });
}

/** A header in words that are not known: a first row of short labels, above rows that ask something. */
function guessHeader(rows: string[][]): number {
  const first = rows.findIndex((row) => filled(row).length > 1);
  const row = rows[first];
  if (!row)
    return rows.slice(0, ROWS_ABOVE_HEADER).findIndex((cells) => findField(cells, 'question').length > 0);
  const isLabels = row.every((cell) => cell.length < 30 && !/[?？؟.!。]$/.test(cell.trim()));
  const below = rows.slice(first + 1, first + SAMPLE_ROWS).filter((cells) => filled(cells).length > 1);
  const isNamed = FIELDS.some((field) => findField(row, field).length > 0);
  return isLabels && (isNamed || below.filter((cells) => cells.some(holdsQuestion)).length > below.length / 2)
    ? first
    : -1;
}

function only(indexes: number[]): number | undefined {
  return indexes.length === 1 ? indexes[0] : undefined;
}

/** More than a label such as "Shipping" or "Anna Smith". */
function isStatement(cell: string): boolean {
  return cell.length > 20 || /[.!。！]$|^(?:yes|no|ja|nein|oui|non|sí|sim|não)(?:,|$)/i.test(cell.trim());
}

/** Goes by what the cells hold, and gives no answer where more than one column could be meant. */
function guessByContent(body: string[][], width: number, named: Columns['at']): Columns['at'] {
  const wide = body.filter((row) => filled(row).length > 1);
  const rows = (wide.length > 0 ? wide : body).slice(0, SAMPLE_ROWS);
  const cellsOf = (index: number): string[] => filled(rows.map((row) => row[index] ?? ''));
  const free = Array.from({ length: width }, (_, index) => index).filter(
    (index) => !Object.values(named).includes(index) && cellsOf(index).some((cell) => /\p{L}/u.test(cell)),
  );
  const asking = free.filter(
    (index) => cellsOf(index).filter(holdsQuestion).length >= cellsOf(index).length / 2,
  );
  const question = named.question ?? only(asking);
  if (question === undefined) return named;
  const others = free.filter((index) => index !== question);
  // The longest text may well be an internal note, so only columns of mere labels are passed over.
  const saying = others.filter((index) => cellsOf(index).some(isStatement));
  const answer = named.answer ?? only(others) ?? only(saying);
  return { ...named, question, answer };
}

export function findColumns(rows: string[][], choice: ColumnChoice): Columns {
  const widths = rows.slice(0, SAMPLE_ROWS).map((row) => row.findLastIndex((cell) => cell.trim()) + 1);
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...widths));
  const known = findHeader(rows);
  const detected = known >= 0 ? known : guessHeader(rows);
  const header = choice.headerRow === undefined ? detected : choice.headerRow - 1;
  const names = rows[header] ?? [];
  const named: Columns['at'] = Object.fromEntries(
    FIELDS.map((field) => [field, only(findField(names, field))]),
  );

  if (choice.questionColumn !== undefined) {
    const index = (column: number | undefined): number | undefined => (column ? column - 1 : undefined);
    const tags = choice.keywordsColumn === undefined ? named.tags : index(choice.keywordsColumn);
    return {
      header,
      width,
      at: { ...named, question: index(choice.questionColumn), answer: index(choice.answerColumn), tags },
    };
  }
  const tied = (['question', 'answer'] as const).some((field) => findField(names, field).length > 1);
  return { header, width, at: tied ? named : guessByContent(rows.slice(header + 1), width, named) };
}
