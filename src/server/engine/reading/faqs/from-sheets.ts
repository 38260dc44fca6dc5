import { escapeHtml } from '../../../../contract/escape-html.ts';
import type { SectionStep } from '../../../../contract/sections.ts';
import type { ColumnChoice, SheetLayout } from '../../../../contract/transfer.ts';
import { cellKey, type Sheet } from '../documents/excel/sheet.ts';
import type { Workbook } from '../documents/excel/workbook.ts';
import { describeLeftOut } from '../left-out.ts';
import { mostCommon } from '../most-common.ts';
import { fitSectionNames } from '../section-names.ts';
import { type Columns, filled, holdsQuestion } from './columns.ts';
import { type Field, MAX_COLUMNS, toTags } from './fields.ts';
import { type Findings, quoted, toAnswer } from './found.ts';
import { findShownColumns, listHidden, shownCells } from './hidden-cells.ts';
import { withSectionColumn } from './section-column.ts';
import { type SiteSections, toSectionNames } from './site-sections.ts';
import { standingReader } from './status.ts';

interface Table extends Sheet {
  columns: Columns;
}

function isClear({ columns: { at, width } }: Table): boolean {
  return at.question !== undefined && (at.answer !== undefined || width === 1);
}

function describe({ rows, grid, columns: { header, at, width } }: Table, unclear: boolean): SheetLayout {
  const body = rows
    .slice(0, header + 50)
    .filter(
      (row, index) =>
        index > header && !grid?.hiddenRows.has(index) && filled(row).length >= Math.min(2, width),
    );
  // The owner may pick a hidden column, also one beyond those that show.
  const length = grid ? Math.min(MAX_COLUMNS, Math.max(width, ...body.map((row) => row.length))) : width;
  const number = (index: number | undefined): number => (index ?? -1) + 1;
  return {
    columns: Array.from({ length }, (_, index) => {
      const name = rows[header]?.[index]?.trim().slice(0, 60) ?? '';
      return grid?.hiddenColumns.has(index)
        ? { name: `${name} (hidden)`.trim(), sample: '' }
        : { name, sample: body.find((row) => row[index]?.trim())?.[index]?.slice(0, 80) ?? '' };
    }),
    headerRow: header + 1,
    questionColumn: number(at.question),
    answerColumn: number(at.answer),
    keywordsColumn: number(at.tags),
    sectionColumn: number(at.section),
    unclear,
  };
}

function linked(answer: string, address: string | undefined): string {
  if (!address || !answer || answer.includes('<a ')) return answer;
  const link = (text: string): string => `<a href="${escapeHtml(address)}">${text}</a>`;
  return answer.includes('<') ? answer.replace(/(?<=^|>)[^<]+/g, link) : link(answer);
}

function toSectionPath(written: string, site: SiteSections): SectionStep[] {
  return (site.find(written) ?? fitSectionNames(toSectionNames(written))).map((name) => ({ name }));
}

function readRows(table: Table, rowName: string, site: SiteSections, into: Findings): void {
  const { rows, grid } = table;
  const { header, at, width } = table.columns;
  const names = rows[header];
  const readStanding = standingReader(names ?? []);
  const cellCount =
    names?.length ??
    mostCommon(rows.filter((row) => filled(row).length > 1).map((row) => row.length)) ??
    width;

  function faultIn(row: string[], question: string): string | undefined {
    if (!grid && filled(row.slice(cellCount)).length > 0) {
      return 'it has more cells than the other rows. Please put text that holds the separator in quotation marks.';
    }
    if (!question) return 'it has no question.';
    const isNote = width > 1 && filled(row).length === 1 && !holdsQuestion(question);
    return isNote ? 'it looks like a title or note, and has no answer.' : undefined;
  }

  rows.forEach((cells, index) => {
    if (grid?.hiddenRows.has(index)) return;
    const row = shownCells(table, cells, Object.values(at));
    const [first] = filled(row);
    if (index <= header || first === undefined || cells.join() === names?.join()) return;
    const place = `${rowName} ${index + 1}`;
    const cell = (field: Field): string => row[at[field] ?? -1]?.trim() ?? '';
    const fault = faultIn(row, cell('question'));
    if (fault) into.warnings.push(`${place} (${quoted(first)}) was left out: ${fault}`);
    else {
      // A status can only keep a row from visitors, so it counts in a hidden column too.
      const { status, reason: withheld } = readStanding((column) => cells[column] ?? '');
      const more = {
        tags: toTags(cell('tags')),
        status,
        alternates: cell('alternates').split('\n'),
        ...(cell('section') && { sectionPath: toSectionPath(cell('section'), site) }),
      };
      const answer = linked(toAnswer(cell('answer')), grid?.links.get(cellKey(index, at.answer ?? -1)));
      into.found.push({ place, question: cell('question'), answer, withheld, more });
    }
  });
}

/** Reads every sheet whose columns are clear. The owner's choice of columns is for the first of them. */
export function faqsFromSheets(
  { sheets, leftOut }: Workbook,
  choice: ColumnChoice,
  site: SiteSections,
): Findings {
  const tables = sheets
    .filter(({ rows }) => rows.some((row) => filled(row).length > 0))
    .map((sheet) => ({ ...sheet, columns: findShownColumns(sheet, {}) }));
  const shown = tables.find(isClear) ?? tables.find(({ columns }) => columns.width > 1) ?? tables[0];
  if (!shown) return { found: [], warnings: describeLeftOut(leftOut) };
  shown.columns = findShownColumns(shown, choice);
  const forOthers: ColumnChoice = choice.sectionColumn ? { sectionColumn: 'auto' } : {};
  for (const table of tables)
    table.columns = withSectionColumn(table, table.columns, table === shown ? choice : forOthers, site);
  const usable = (table: Table): boolean =>
    isClear(table) || (table === shown && Boolean(choice.questionColumn));

  const hidden = tables.flatMap((table) => listHidden(table, table.columns, tables.length > 1));
  const warnings = describeLeftOut([...leftOut, ...hidden]);
  const findings: Findings = { found: [], warnings, sheet: describe(shown, !usable(shown)) };
  for (const table of tables) {
    const sheet = `Sheet ${quoted(table.name)}`;
    if (usable(table)) readRows(table, tables.length > 1 ? `${sheet}, row` : 'Row', site, findings);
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
