import type { Section } from '../../../contract/sections.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import type { PageLink, Topic } from '../../../viewer/page/model.ts';
import { type Entry, shortened } from './entry.ts';
import { isLarge, type Outline, pillsOf } from './outline.ts';
import type { Publication } from './publication.ts';

const CARD_CHARS = 120;

export function homeLink({ site }: Publication): PageLink {
  return { path: PATHS.home, title: site.settings.pageName };
}

/** The section, after the one that it lies in. */
export function trailTo(outline: Outline, sectionId: string | null): PageLink[] {
  const section = sectionId && outline.sections.find(({ id }) => id === sectionId);
  if (!section) return [];
  return [...trailTo(outline, section.parentId), { path: PATHS.section(section.slug), title: section.name }];
}

export function sectionsIn({ sections }: Outline, parentId: string | null): Section[] {
  return sections.filter((section) => section.parentId === parentId);
}

export function entriesIn({ bySection }: Outline, { id }: Section): Entry[] {
  return bySection.get(id) ?? [];
}

export function toTopic(outline: Outline, section: Section): Topic {
  const held = [section, ...sectionsIn(outline, section.id)].map((each) => entriesIn(outline, each).length);
  return {
    path: PATHS.section(section.slug),
    title: section.name,
    text: shortened(section.description, CARD_CHARS),
    count: held.reduce((sum, count) => sum + count),
  };
}

/** On a large site that has no sections, the most used keywords take their place. */
export function keywordTopics({ site, outline }: Publication): (Topic & { keyword: string })[] {
  if (outline.sections.length > 0 || !isLarge(outline)) return [];
  return pillsOf(outline, site).map(({ keyword, count }) => ({
    keyword,
    path: PATHS.topic(keyword),
    title: keyword.replace(/^./u, (first) => first.toUpperCase()),
    count,
  }));
}

export function topicsOf(publication: Publication): Topic[] {
  const { outline } = publication;
  return [
    ...sectionsIn(outline, null).map((section) => toTopic(outline, section)),
    ...keywordTopics(publication),
  ];
}
