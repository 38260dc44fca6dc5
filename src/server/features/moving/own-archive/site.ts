import type { NewFaq } from '../../../../contract/faqs.ts';
import type { SiteSettingsInput } from '../../../../contract/settings.ts';
import { actorMay } from '../../../platform/access/role.queries.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import { inBatches, mapInBatches } from '../../../platform/time/batches.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { getFaqCounts } from '../../faqs/faqs.service.ts';
import { ensureSections } from '../../faqs/sections/gather.service.ts';
import { verifySources } from '../../faqs/sources.service.ts';
import { CARDS_AT_ONCE } from '../../knowledge/cards.service.ts';
import { type PreparedCard, prepareCards } from '../../knowledge/save-cards.service.ts';
import {
  type Carried,
  type CarriedIn,
  carryTranslationsIn,
  prepareWording,
} from '../../translating/carry.service.ts';
import { forgetTranslations } from '../../translations/translations.service.ts';
import type { OldLink } from '../redirects/redirects.service.ts';
import type { Addresses } from '../references.ts';
import type { Saved } from '../save.ts';
import { resolveOwn } from '../tasks.ts';
import { addCards, removeCards } from './cards.ts';
import type { OwnSite } from './read.ts';
import { adoptSettings, revertSettings } from './settings.ts';

export interface ReadySite extends Pick<OwnSite, 'settings' | 'sections'> {
  copies: Addresses['copies'];
  cards: PreparedCard[];
  translations: Carried[];
  redirects: OldLink[];
}

export interface SiteChanges {
  settings: SiteSettingsInput;
  cardIds: string[];
  translations: CarriedIn['added'];
}

/** It may download pictures, so it comes before the transaction. */
export async function prepareSite(
  deps: Deps,
  scope: SiteScope,
  own: OwnSite,
  addresses: Addresses,
): Promise<ReadySite> {
  const idOf = (former: string | number): number | undefined => addresses.ids.get(`askwell:${former}`);
  const cards = await mapInBatches(
    own.cards,
    async (batch) => {
      const details = await resolveOwn(
        batch.map(({ detail }) => detail),
        addresses,
      );
      return prepareCards(
        deps,
        scope,
        batch.map((card, at) => ({ ...card, detail: details[at] })),
      );
    },
    CARDS_AT_ONCE,
  );

  const translations: Carried[] = [];
  for await (const batch of inBatches(own.translations, 25)) {
    const bodies = await resolveOwn(
      batch.flatMap(({ body, source }) => [body, source?.body ?? '']),
      addresses,
    );
    for (const [at, given] of batch.entries()) {
      const [body = '', sourceBody = ''] = bodies.slice(2 * at);
      const text = given.kind === 'faq' ? { ...given, key: String(idOf(given.key)), body } : given;
      const earlier =
        given.source && (await prepareWording(deps, scope, { ...text, ...given.source, body: sourceBody }));
      translations.push({
        ...(await prepareWording(deps, scope, text)),
        source: earlier && { title: earlier.title, body: earlier.body },
      });
    }
  }
  const redirects = own.redirects
    .map(({ path, faqId, url }) => (faqId ? { path, faqId: idOf(faqId) } : { path, url }))
    .filter(({ faqId, url }) => faqId ?? url);
  return {
    settings: own.settings,
    sections: own.sections,
    copies: addresses.copies,
    cards,
    translations,
    redirects,
  };
}

async function citeCards(
  deps: Deps,
  scope: SiteScope,
  faqs: NewFaq[],
  cardIds: Map<string, string>,
): Promise<void> {
  for (const faq of faqs)
    faq.sources = faq.sources?.flatMap(({ cardId, quote }) =>
      cardIds.has(cardId) ? { cardId: cardIds.get(cardId) as string, quote } : [],
    );
  const verified = await verifySources(
    deps,
    scope,
    faqs.flatMap(({ sources = [] }) => sources),
  );
  for (const faq of faqs) faq.sources = faq.sources?.flatMap((source) => verified.get(source) ?? []);
}

/**
 * Saves what the new FAQs need, then those by `saveFaqs`, then what needs them. Settings go only into a site without
 * FAQs, and a translation of something that the site had already arrives as a draft. Call it inside `changeSite`.
 */
export async function saveSite(
  deps: Deps,
  scope: SiteScope,
  site: ReadySite,
  faqs: NewFaq[],
  saveFaqs: () => Promise<Saved>,
): Promise<Saved & { site: SiteChanges }> {
  const mayPublish = await actorMay(deps.db, scope, 'publish');
  const isNew = mayPublish && (await getFaqCounts(deps, scope)).total === 0;
  const settings = isNew ? await adoptSettings(deps, scope, site.settings, site.copies) : {};
  const sections = await ensureSections(
    deps,
    scope,
    site.sections.map(({ path }) => path),
  );
  const cards = await addCards(deps, scope, mayPublish ? site.cards : []);
  await citeCards(deps, scope, faqs, cards.ids);
  const { articles, oldLinks } = await saveFaqs();

  const sectionIds = new Map(site.sections.map(({ id }, at) => [id, sections.ids[at]]));
  const added = new Set([...faqs.map(({ id }) => String(id)), ...sections.added]);
  const carried = site.translations.map((text): Carried => {
    const key = text.kind === 'section' ? (sectionIds.get(text.key) ?? '') : text.key;
    return { ...text, key, status: isNew || (mayPublish && added.has(key)) ? text.status : 'draft' };
  });
  const translations = await carryTranslationsIn(deps, scope, carried);
  return {
    articles,
    site: { settings, cardIds: cards.addedIds, translations: translations.added },
    oldLinks: [...oldLinks, ...site.redirects.filter(({ faqId }) => mayPublish || added.has(String(faqId)))],
    notes: [
      ...(mayPublish ? [] : ["A writer's import leaves out cards, settings and redirects to other sites."]),
      ...cards.notes,
      ...translations.notes,
    ],
  };
}

export async function undoSite(
  deps: Deps,
  scope: SiteScope,
  changes: SiteChanges,
  importedAt: number,
): Promise<void> {
  for await (const batch of inBatches(changes.translations))
    for (const { kind, key, language } of batch) await forgetTranslations(deps, scope, kind, [key], language);
  await removeCards(deps, scope, changes.cardIds, importedAt);
  await revertSettings(deps, scope, changes.settings);
}
