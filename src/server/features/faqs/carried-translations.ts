import { type CarriedTranslation, mapCarried } from '../../../contract/carried-translations.ts';
import type { Faq, NewFaq } from '../../../contract/faqs.ts';
import type { Original } from '../../../contract/translations.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { unpackTranslations } from '../translations/carry.service.ts';
import { faqOriginal, sectionOriginal } from '../translations/originals.service.ts';
import { prepareAnswers } from './answers.service.ts';
import { listSections } from './sections/sections.service.ts';

/** As `prepareAnswers`, for the translations that new FAQs bring with them. */
export async function prepareCarried(
  deps: Deps,
  scope: SiteScope,
  inputs: NewFaq[],
): Promise<CarriedTranslation[][]> {
  const carried = inputs.map(({ translations = [] }) => translations);
  const given = [...new Set(carried.flat().flatMap(({ body, source }) => [body, source?.body ?? '']))];
  const prepared = await prepareAnswers(
    deps,
    scope,
    given.map((answer) => ({ answer })),
  );
  const clean = new Map(given.map((html, at) => [html, prepared[at]?.answer ?? '']));
  return carried.map((translations) =>
    mapCarried(translations, (html) => clean.get(html) ?? '').filter(({ body }) => body),
  );
}

/** Stores the translations of FAQs that were just added from `inputs`, and those of the sections that they went into. */
export async function addCarried(
  deps: Deps,
  scope: SiteScope,
  inputs: NewFaq[],
  faqs: Faq[],
  carried: CarriedTranslation[][],
): Promise<void> {
  const sections = new Map((await listSections(deps, scope)).map((section) => [section.id, section]));
  const all = new Map<string, [Original, CarriedTranslation[]]>();
  for (const [at, faq] of faqs.entries()) {
    const own = carried[at] ?? [];
    if (own.length > 0) all.set(`faq ${faq.id}`, [faqOriginal(faq), own]);
    let section = inputs[at]?.sectionId ? undefined : sections.get(faq.sectionId ?? '');
    for (const { name, description, translations } of inputs[at]?.sectionPath?.toReversed() ?? []) {
      // A section that the site had already may say something else than the one that was translated.
      const source = { title: name, body: description ?? '' };
      if (section && translations)
        all.set(section.id, [
          sectionOriginal(section),
          translations.map((each) => ({ ...each, source: each.source ?? source })),
        ]);
      section = sections.get(section?.parentId ?? '');
    }
  }
  if (all.size > 0) await unpackTranslations(deps, scope, [...all.values()]);
}
