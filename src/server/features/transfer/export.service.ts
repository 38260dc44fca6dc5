import { type CarriedTranslation, mapCarried } from '../../../contract/carried-translations.ts';
import { faqLink, resolveFaqLinks } from '../../../contract/faq-links.ts';
import type { Section, SectionStep } from '../../../contract/sections.ts';
import type { ExportFormat } from '../../../contract/transfer.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { isVisible, listFaqs } from '../faqs/faqs.service.ts';
import { listMerges } from '../faqs/merges.service.ts';
import { listSections } from '../faqs/sections/sections.service.ts';
import { packTranslations } from '../translations/carry.service.ts';
import { faqOriginal, sectionOriginal } from '../translations/originals.service.ts';
import { writeFaqs } from './readers.ts';

const FILES = {
  csv: { name: 'faqs.csv', type: 'text/csv' },
  json: { name: 'faqs.json', type: 'application/json' },
  markdown: { name: 'faqs.md', type: 'text/markdown' },
} as const;

/** The way to each section by names, which another site can follow. */
function pathsOf(
  sections: Section[],
  translated: (CarriedTranslation[] | undefined)[],
): Map<string | null, SectionStep[]> {
  const paths = new Map<string | null, SectionStep[]>();
  for (const [order, { id, parentId, name, slug, description }] of sections.entries())
    paths.set(id, [
      ...(paths.get(parentId) ?? []),
      { name, slug, description, order, translations: translated[order] },
    ]);
  return paths;
}

export async function exportFaqs(
  deps: Deps,
  scope: SiteScope,
  format: ExportFormat,
): Promise<{ name: string; type: string; content: string }> {
  const stored = await listFaqs(deps, scope);
  const merges = await listMerges(deps, scope);
  // An FAQ that is not shown has no address that works, but it is in the file, where an import finds it by its id.
  const addresses = new Map(stored.map((faq) => [faq.id, isVisible(faq) ? faq.url : faqLink(faq.id)]));
  // With their full address, images show wherever the file is opened, and another Askwell can copy them in.
  const withImages = (html: string): string =>
    html.replaceAll('<img src="/uploads/', `<img src="${deps.config.publicUrl}/uploads/`);
  const portable = (answer: string): string =>
    withImages(resolveFaqLinks(answer, (id) => addresses.get(merges.get(id) ?? id)));
  const sections = await listSections(deps, scope);
  const paths = pathsOf(sections, await packTranslations(deps, scope, sections.map(sectionOriginal)));
  const translated = format === 'json' ? await packTranslations(deps, scope, stored.map(faqOriginal)) : [];
  const faqs = stored.map((faq, at) => ({
    ...faq,
    // Only JSON carries the times, and without them an FAQ that visitors don't get would come back published.
    status: format === 'json' || faq.timing === 'current' ? faq.status : 'draft',
    sectionPath: paths.get(faq.sectionId),
    answer: faq.answer && portable(faq.answer),
    translations: translated[at] && mapCarried(translated[at], withImages),
  }));
  return { ...FILES[format], content: await writeFaqs(faqs, format, sections) };
}
