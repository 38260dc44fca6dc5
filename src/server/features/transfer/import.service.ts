import { mapCarried } from '../../../contract/carried-translations.ts';
import { faqLink, linkedFaqIds, resolveFaqLinks } from '../../../contract/faq-links.ts';
import type { NewFaq } from '../../../contract/faqs.ts';
import { RESERVED_SLUGS } from '../../../contract/site-addresses.ts';
import type { ColumnChoice, ImportPreview } from '../../../contract/transfer.ts';
import type { Source } from '../../engine/reading/source.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listTakenSlugs } from '../faqs/addresses.service.ts';
import { pickIds } from '../faqs/create-faqs.service.ts';
import { listTakenFaqIds, streamFaqs } from '../faqs/faqs.service.ts';
import { listSections } from '../faqs/sections/sections.service.ts';
import { verifySources } from '../faqs/sources.service.ts';
import { listCardIdsEver } from '../knowledge/cards.service.ts';
import { findLostPictures } from './lost-pictures.ts';
import { readNewFaqs } from './readers.ts';

/** Ids, slugs and sources come from Askwell's own export, and may have no meaning on this page. */
async function fitToSite(deps: Deps, scope: SiteScope, faqs: NewFaq[]): Promise<NewFaq[]> {
  const taken = new Set(
    await listTakenFaqIds(
      deps,
      scope,
      faqs.flatMap(({ id }) => id ?? []),
    ),
  );
  const usedSlugs = new Set([
    ...RESERVED_SLUGS,
    ...(await listTakenSlugs(
      deps,
      scope,
      faqs.flatMap(({ slug }) => slug || []),
    )),
  ]);
  const cards = new Set(await listCardIdsEver(deps, scope));
  const cited = faqs.flatMap(({ sources = [] }) => sources).filter(({ cardId }) => cards.has(cardId));
  const verified = await verifySources(deps, scope, cited);
  return faqs.map(({ id, slug, sources, ...faq }) => {
    const isFree = id && !taken.has(id);
    if (isFree) taken.add(id);
    const keptSlug = slug && !usedSlugs.has(slug) ? slug : undefined;
    if (keptSlug) usedSlugs.add(keptSlug);
    return {
      ...faq,
      slug: keptSlug,
      id: isFree ? id : undefined,
      sources: sources?.flatMap((source) => verified.get(source) ?? []),
    };
  });
}

/** Where FAQs link to each other, new ids are given here already, so that the links can follow them. */
async function keepLinks(deps: Deps, scope: SiteScope, read: NewFaq[], fitted: NewFaq[]): Promise<NewFaq[]> {
  if (!read.some(({ answer }) => linkedFaqIds(answer ?? '').length > 0)) return fitted;
  const fresh = await pickIds(deps, scope, fitted);
  const ids = fitted.map(({ id }) => id ?? fresh.pop());
  const moved = new Map(read.map(({ id }, index) => [id, ids[index]]));
  const relink = (html: string): string => resolveFaqLinks(html, (id) => faqLink(moved.get(id) ?? id));
  return fitted.map((faq, index) => ({
    ...faq,
    id: ids[index],
    answer: faq.answer && relink(faq.answer),
    translations: faq.translations && mapCarried(faq.translations, relink),
  }));
}

/** Saves nothing. */
export async function previewImport(
  deps: Deps,
  scope: SiteScope,
  source: Source,
  choice: ColumnChoice,
): Promise<ImportPreview> {
  const present: string[] = [];
  for await (const faqs of await streamFaqs(deps, scope)) present.push(...faqs.map((faq) => faq.question));
  const read = await readNewFaqs(source, choice, present, await listSections(deps, scope));
  const fitted = await fitToSite(deps, scope, read.faqs);
  const warnings = [...read.warnings, ...(await findLostPictures(deps, scope, read.faqs))];
  return { ...read, warnings, faqs: await keepLinks(deps, scope, read.faqs, fitted) };
}
