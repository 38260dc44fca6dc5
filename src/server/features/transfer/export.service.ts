import type { ExportFormat } from '../../../contract/transfer.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { writeFaqs } from './readers.ts';

const FILES = {
  csv: { name: 'faqs.csv', type: 'text/csv' },
  json: { name: 'faqs.json', type: 'application/json' },
  markdown: { name: 'faqs.md', type: 'text/markdown' },
} as const;

export async function exportFaqs(
  deps: Deps,
  scope: SiteScope,
  format: ExportFormat,
): Promise<{ name: string; type: string; content: string }> {
  // With their full address, images show wherever the file is opened, and another Askwell can copy them in.
  const faqs = (await listFaqs(deps, scope)).map((faq) => ({
    ...faq,
    answer:
      faq.answer?.replaceAll('<img src="/uploads/', `<img src="${deps.config.publicUrl}/uploads/`) ?? null,
  }));
  return { ...FILES[format], content: await writeFaqs(faqs, format) };
}
