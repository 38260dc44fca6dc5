import type { ColumnChoice, SheetLayout } from '../../../../contract/transfer.ts';
import type { Sheet } from '../documents/office.ts';
import { mostCommon } from '../most-common.ts';
import { type Columns, filled, findColumns, holdsQuestion } from './columns.ts';
import { type Field, toTags } from './fields.ts';
import { type Findings, quoted, toAnswer } from './found.ts';
import { standingReader } from './status.ts';

interface Table extends Sheet {
  columns: Columns;
}

function isClear({ columns: { at, width } }: Table): boolean {
  return at.question !== undefined && (at.answer !== undefined || width === 1);
}

function describe({ rows, columns: { header, at, width } }: Table, unclear: boolean): SheetLayout {
  const body = rows.slice(header + 1, header + 50).filter((row) => filled(row).length >= Math.min(2, width));
  const number = (index: number | undefined): number => (index ?? -1) + 1;
  return {
    columns: Array.from({ length: width }, (_, index) => ({
      name: rows[header]?.[index]?.trim().slice(0, 60) ?? '',
      sample: body.find((row) => row[index]?.trim())?.[index]?.slice(0, 80) ?? '',
    })),
    headerRow: header + 1,
    questionColumn: number(at.question),
    answerColumn: number(at.answer),
    keywordsColumn: number(at.tags),
    unclear,
  };
}

function readRows({ rows, columns: { header, at, width } }: Table, rowName: string, into: Findings): void {
  const names = rows[header];
  const readStanding = standingReader(names ?? []);
  const cellCount =
    names?.length ??
    mostCommon(rows.filter((row) => filled(row).length > 1).map((row) => row.length)) ??
    width;

  function faultIn(row: string[], question: string): string | undefined {
    if (filled(row.slice(cellCount)).length > 0) {
      return 'it has more cells than the other rows. Please put text that holds the separator in quotation marks.';
    }
    if (!question) return 'it has no question.';
    const isNote = width > 1 && filled(row).length === 1 && !holdsQuestion(question);
    return isNote ? 'it looks like a title or note, and has no answer.' : undefined;
  }

  rows.forEach((row, index) => {
    const [first] = filled(row);
    if (index <= header || first === undefined || row.join() === names?.join()) return;
    const place = `${rowName} ${index + 1}`;
    const cell = (field: Field): string => row[at[field] ?? -1]?.trim() ?? '';
    const fault = faultIn(row, cell('question'));
    if (fault) into.warnings.push(`${place} (${quoted(first)}) was left out: ${fault}`);
    else {
      const { status, reason: withheld } = readStanding((column) => row[column] ?? '');
      const more = {
        tags: toTags(cell('tags')),
        status,
        alternates: cell('alternates').split('\n'),
      };
      into.found.push({
        place,
        question: cell('question'),
        answer: toAnswer(cell('answer')),
        withheld,
        more,
      });
    }
  });
}

/** Reads every sheet whose columns are clear. The owner's choice of columns is for the first of them. */
export function faqsFromSheets(sheets: Sheet[], choice: ColumnChoice): Findings {
  const tables = sheets
    .filter(({ rows }) => rows.some((row) => filled(row).length > 0))
    .map((sheet) => ({ ...sheet, columns: findColumns(sheet.rows, {}) }));
  const shown = tables.find(isClear) ?? tables.find(({ columns }) => columns.width > 1) ?? tables[0];
  if (!shown) return { found: [], warnings: [] };
  shown.columns = findColumns(shown.rows, choice);
  const usable = (table: Table): boolean =>
    isClear(table) || (table === shown && Boolean(choice.questionColumn));

  const findings: Findings = { found: [], warnings: [], sheet: describe(shown, !usable(shown)) };
  for (const table of tables) {
    const sheet = `Sheet ${quoted(table.name)}`;
    if (usable(table)) readRows(table, tables.length > 1 ? `${sheet}, row` : 'Row', findings);
    else if (table !== shown)
      findings.warnings.push(`${sheet} was left out: it has no columns named Question and Answer.`);
    else {
      findings.warnings.push(
        'It is not clear which columns hold the questions and the answers. Please pick them, or name them Question and Answer in a first row.',
      );
    }
  }
  return findings;
}
