import type { Language } from '../../../contract/appearance.ts';
import type { Section } from '../../../contract/sections.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import type { PageLink, Topic } from '../../../viewer/page/model.ts';
import { langOf, type Marked } from './edition.ts';
import { type Entry, shortened } from './entry.ts';
import { isLarge, type Outline, pillsOf } from './outline.ts';
import type { Publication } from './publication.ts';

const CARD_CHARS = 120;

export function homeLink({ site, outline }: Publication): PageLink {
  return { path: PATHS.home, title: site.settings.pageName, lang: nameLang(outline) };
}

export function nameLang({ texts, edition }: Outline): Language | undefined {
  return langOf(texts.languageOf('setting', 'pageName'), edition);
}

export function keywordLabel({ texts, edition }: Outline, keyword: string): Pick<PageLink, 'title' | 'lang'> {
  return {
    title: texts.keywords.get(keyword) ?? keyword,
    lang: langOf(texts.languageOf('keyword', keyword), edition),
  };
}

/** The section, after the one that it lies in. */
export function trailTo(outline: Outline, sectionId: string | null): PageLink[] {
  const section = sectionId && outline.sections.find(({ id }) => id === sectionId);
  if (!section) return [];
  return [
    ...trailTo(outline, section.parentId),
    { path: PATHS.section(section.slug), title: section.name, lang: section.lang },
  ];
}

export function sectionsIn({ sections }: Outline, parentId: string | null): Marked<Section>[] {
  return sections.filter((section) => section.parentId === parentId);
}

export function entriesIn({ bySection }: Outline, { id }: Section): Entry[] {
  return bySection.get(id) ?? [];
}

export function toTopic(outline: Outline, section: Marked<Section>): Topic {
  const held = [section, ...sectionsIn(outline, section.id)].map((each) => entriesIn(outline, each).length);
  return {
    path: PATHS.section(section.slug),
    title: section.name,
    lang: section.lang,
    text: shortened(section.description, CARD_CHARS),
    count: held.reduce((sum, count) => sum + count),
  };
}

/** On a large site that has no sections, the most used keywords take their place. */
export function keywordTopics({ site, outline }: Publication): (Topic & { keyword: string })[] {
  if (outline.sections.length > 0 || !isLarge(outline)) return [];
  return pillsOf(outline, site).map(({ keyword, count }) => {
    const { title, lang } = keywordLabel(outline, keyword);
    return {
      keyword,
      path: PATHS.topic(keyword),
      title: title.replace(/^./u, (first) => first.toUpperCase()),
      lang,
      count,
    };
  });
}

export function topicsOf(publication: Publication): Topic[] {
  const { outline } = publication;
  return [
    ...sectionsIn(outline, null).map((section) => toTopic(outline, section)),
    ...keywordTopics(publication),
  ];
}
