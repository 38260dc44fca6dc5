import type { Section } from '../../../../contract/sections.ts';
import type { ColumnChoice } from '../../../../contract/transfer.ts';
import { decodeText, withoutFence } from '../decode.ts';
import { noText, toPage } from '../documents/document.ts';
import { readWorkbook } from '../documents/excel/workbook.ts';
import { describeLeftOut } from '../left-out.ts';
import { splitFrontMatter, withheldBy } from '../markdown/front-matter.ts';
import { formatOf, type Source } from '../source.ts';
import { showsNothing } from '../web/main-text.ts';
import { csvToRows, isSheet } from './csv.ts';
import type { Findings } from './found.ts';
import { faqsFromJson } from './from-json.ts';
import { faqsFromPage } from './from-page.ts';
import { faqsFromSheets } from './from-sheets.ts';
import { describeLeftOver } from './left-over.ts';
import { faqsFromExport } from './markdown.ts';
import { indexSections } from './site-sections.ts';

/** The FAQs in a file or page of any kind, as it gives them. Their answers are not sanitised. */
export async function findFaqs(
  source: Source,
  choice: ColumnChoice,
  sections: Section[] = [],
): Promise<Findings> {
  const site = indexSections(sections);
  const format = formatOf(source);
  if (format === 'xlsx') return faqsFromSheets(await readWorkbook(source.bytes), choice, site);
  const text = ['html', 'pdf', 'docx'].includes(format) ? '' : withoutFence(decodeText(source.bytes));
  if (format === 'json' || (format === 'text' && /^\s*(?:\[\s*)?\{\s*"/.test(text)))
    return faqsFromJson(text, choice.sectionColumn ? site : undefined);
  const exported = format === 'csv' ? [] : faqsFromExport(text);
  if (exported.length > 0) return { found: exported, warnings: [] };
  if (format === 'csv' || (format === 'text' && isSheet(text))) {
    return faqsFromSheets(
      { sheets: [{ name: source.name, rows: csvToRows(text) }], leftOut: [] },
      choice,
      site,
    );
  }
  const page = await toPage(source, format);
  const findings = faqsFromPage(page, format !== 'html');
  if (findings.found.length === 0 && showsNothing(page)) throw noText(page, source);
  if (findings.found.length === 0) return findings;
  const { found, warnings } = findings;
  const withheld = withheldBy(splitFrontMatter(text).fields);
  return {
    found: withheld ? found.map((faq) => ({ ...faq, more: { ...faq.more, status: 'draft' } })) : found,
    warnings: [
      ...(withheld ? [`This file's front matter marks it as ${withheld}, so its FAQs become drafts.`] : []),
      ...describeLeftOut(page.leftOut),
      ...(format === 'html' ? [] : describeLeftOver(page.body, found)),
      ...warnings,
    ],
  };
}
