import Papa from 'papaparse';
import type { Faq } from '../../../../contract/faqs.ts';
import type { Section } from '../../../../contract/sections.ts';
import type { ExportFormat } from '../../../../contract/transfer.ts';
import { escapeFormula } from './csv.ts';
import { faqsToMarkdown } from './markdown.ts';

function faqsToCsv(faqs: Faq[]): string {
  const rows = faqs.map(({ question, answer, tags, status, alternates }) => {
    // A cell without a comma is split at semicolons on import.
    const keywords = tags.length === 1 && /[;|]/.test(tags.join()) ? `${tags.join()},` : tags.join(', ');
    return [question, answer ?? '', keywords, status, alternates.join('\n')].map(escapeFormula);
  });
  const header = ['question', 'answer', 'keywords', 'status', 'alternates'];
  // Excel takes a file for UTF-8 only by its byte-order mark.
  return `\ufeff${Papa.unparse([header, ...rows], { quotes: (cell: string) => /[;\t|]/.test(cell) })}\r\n`;
}

export function writeFaqs(faqs: Faq[], format: ExportFormat, sections: Section[] = []): string {
  if (format === 'json') return `${JSON.stringify({ faqs, sections }, null, 2)}\n`;
  return format === 'csv' ? faqsToCsv(faqs) : faqsToMarkdown(faqs);
}
