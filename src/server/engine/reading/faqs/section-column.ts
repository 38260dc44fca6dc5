import type { ColumnChoice } from '../../../../contract/transfer.ts';
import type { Sheet } from '../documents/excel/sheet.ts';
import type { Columns } from './columns.ts';
import { findField, toTags } from './fields.ts';
import { shownCells } from './hidden-cells.ts';
import type { SiteSections } from './site-sections.ts';

/** Categories are sections on a site that has sections, unless a row has several of them. */
function suggest(sheet: Sheet, names: string[], header: number, site: SiteSections): number | undefined {
  const [section] = findField(names, 'section');
  const [category] = findField(names, 'category');
  if (section !== undefined || category === undefined || site.isEmpty) return section;
  const cells = sheet.rows.slice(header + 1).map((row) => row[category]?.trim() ?? '');
  return cells.every((cell) => toTags(cell).length === 1 || site.find(cell)) ? category : undefined;
}

/** The column that gives the sections gives keywords too only if the owner picks it for both. */
export function withSectionColumn(
  sheet: Sheet,
  columns: Columns,
  { sectionColumn, keywordsColumn }: ColumnChoice,
  site: SiteSections,
): Columns {
  if (!sectionColumn) return columns;
  const { header, at } = columns;
  const names = shownCells(sheet, sheet.rows[header] ?? []).map((name, index) =>
    index === at.question || index === at.answer ? '' : name,
  );
  const section = sectionColumn === 'auto' ? suggest(sheet, names, header, site) : sectionColumn - 1;
  if (section === undefined) return columns;
  const others = names.map((name, index) => (index === section ? '' : name));
  const tags = at.tags === section && !keywordsColumn ? findField(others, 'tags')[0] : at.tags;
  return { ...columns, at: { ...at, section, tags } };
}
