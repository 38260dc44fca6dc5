import type { Language } from '../../../contract/appearance.ts';
import type { MenuLink } from '../../../contract/brand.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import type { Original, TextKind, Translation } from '../../../contract/translations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import {
  type FaqWords,
  faqOriginal,
  labelOriginal,
  type SectionWords,
  sectionOriginal,
  settingOriginals,
} from './originals.service.ts';
import { selectPublishedSubjects } from './translations.queries.ts';
import { findTranslations } from './translations.service.ts';

// What visitors get in a language. A translation that is missing, a draft, or overtaken by a changed fact gives way to
// the original, and so does every translation into a language that the site doesn't offer.

/** With the language that its words are really in. */
export type InLanguage<T> = T & { language: Language };

export interface SiteTexts {
  /** With the site's name, the chat's name and greeting and the links' texts translated. `language` is still the site's own. */
  settings: SiteSettings;
  /** Only those that have a translation. */
  keywords: Map<string, string>;
  /** Of a setting by its name, or of a link or keyword by its original words. */
  languageOf(kind: TextKind, key: string): Language;
}

async function findShown(
  deps: Deps,
  site: Site,
  originals: Original[],
  languages: Language[],
): Promise<Translation[][]> {
  const offered = languages.filter((language) => site.settings.languages.includes(language));
  return (await findTranslations(deps, site, originals, offered)).map((translations) =>
    translations.filter(({ status, withheld }) => status === 'published' && !withheld),
  );
}

/** In the same order. Whether an FAQ is visible at all is the caller's concern. */
export async function translateFaqs<T extends FaqWords>(
  deps: Deps,
  site: Site,
  language: Language,
  faqs: T[],
): Promise<InLanguage<T>[]> {
  const found = await findShown(deps, site, faqs.map(faqOriginal), [language]);
  return faqs.map((faq, at) => {
    const shown = found[at]?.[0];
    return shown
      ? { ...faq, question: shown.title, answer: shown.body, language }
      : { ...faq, language: site.settings.language };
  });
}

/** For each FAQ's id, what visitors get in every language but the site's own. */
export async function listShownTranslations(
  deps: Deps,
  site: Site,
  faqs: FaqWords[],
): Promise<Map<number, InLanguage<{ question: string; answer: string }>[]>> {
  const found = await findShown(deps, site, faqs.map(faqOriginal), site.settings.languages);
  return new Map(
    faqs.map(({ id }, at) => [
      id,
      (found[at] ?? []).map(({ language, title, body }) => ({ language, question: title, answer: body })),
    ]),
  );
}

export async function translateSections<T extends SectionWords>(
  deps: Deps,
  site: Site,
  language: Language,
  sections: T[],
): Promise<InLanguage<T>[]> {
  const found = await findShown(deps, site, sections.map(sectionOriginal), [language]);
  return sections.map((section, at) => {
    const shown = found[at]?.[0];
    return shown
      ? { ...section, name: shown.title, description: shown.body, language }
      : { ...section, language: site.settings.language };
  });
}

export async function translateSiteTexts(deps: Deps, site: Site, language: Language): Promise<SiteTexts> {
  const { settings } = site;
  const keywords = settings.languages.includes(language)
    ? await selectPublishedSubjects(deps.db, site.scope, 'keyword', language)
    : [];
  const originals = [
    ...settingOriginals(settings),
    ...keywords.map((keyword) => labelOriginal('keyword', keyword)),
  ];
  const found = await findShown(deps, site, originals, [language]);
  const texts = new Map(originals.map(({ kind, key }, at) => [`${kind} ${key}`, found[at]?.[0]?.title]));
  const textOf = (kind: TextKind, key: string): string | undefined => texts.get(`${kind} ${key}`);
  const translateLink = ({ label, url }: MenuLink): MenuLink => ({
    label: textOf('link', label) ?? label,
    url,
  });
  return {
    settings: {
      ...settings,
      pageName: textOf('setting', 'pageName') ?? settings.pageName,
      chatName: textOf('setting', 'chatName') ?? settings.chatName,
      chatGreeting: textOf('setting', 'chatGreeting') ?? settings.chatGreeting,
      headerLinks: settings.headerLinks.map(translateLink),
      footerLinks: settings.footerLinks.map(translateLink),
    },
    keywords: new Map(keywords.map((keyword) => [keyword, textOf('keyword', keyword) ?? keyword])),
    languageOf: (kind, key) => (textOf(kind, key) === undefined ? settings.language : language),
  };
}
