import { queryOptions, useQuery } from '@tanstack/react-query';
import type { Section, SectionList } from '../../../contract/sections.ts';
import { api } from '../../lib/api.ts';

export const sectionsQuery = queryOptions({
  queryKey: ['faqs', 'sections'],
  queryFn: async () => (await api.get<SectionList>('/api/sections')).sections,
  // Every row of a long list reads them as it scrolls into view.
  staleTime: 10_000,
});

const NONE: Section[] = [];

/** Empty until they are loaded. */
export function useSections(): Section[] {
  return useQuery(sectionsQuery).data ?? NONE;
}

/** As in "Orders › Returns". */
export function sectionLabel(sections: Section[], id: string | null): string | undefined {
  const section = sections.find((other) => other.id === id);
  const parent = sections.find((other) => other.id === section?.parentId);
  return parent ? `${parent.name} › ${section?.name}` : section?.name;
}

export function sectionChoices(sections: Section[]): { value: string; label: string }[] {
  return sections.map(({ id }) => ({ value: id, label: sectionLabel(sections, id) ?? '' }));
}
