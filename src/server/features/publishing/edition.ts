import type { Language } from '../../../contract/appearance.ts';
import type { Section } from '../../../contract/sections.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, isVisible, type VisibleFaq } from '../faqs/faqs.service.ts';
import { listVisibleSections } from '../faqs/sections/sections.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { type InLanguage, translateFaqs, translateSections } from '../translations/shown.service.ts';

/** A site in one of the languages that it offers. */
export interface Edition {
  site: Site;
  language: Language;
}

/** `lang` is set on what stays in the site's own language, for want of a translation. */
export type Marked<T> = T & { lang?: Language };

export function langOf(language: Language, edition: Pick<Edition, 'language'>): Language | undefined {
  return language === edition.language ? undefined : language;
}

function marked<T>(texts: InLanguage<T>[], edition: Edition): Marked<T>[] {
  return texts.map((text) => ({ ...text, lang: langOf(text.language, edition) }));
}

/** Leaves out those that visitors don't get. */
export async function readFaqs(deps: Deps, edition: Edition, ids: number[]): Promise<Marked<VisibleFaq>[]> {
  const { site, language } = edition;
  const faqs = (await findFaqs(deps, site.scope, ids)).filter(isVisible);
  return marked(await translateFaqs(deps, site, language, faqs), edition);
}

export async function readSections(deps: Deps, edition: Edition): Promise<Marked<Section>[]> {
  const { site, language } = edition;
  const sections = await listVisibleSections(deps, site.scope);
  return marked(await translateSections(deps, site, language, sections), edition);
}
