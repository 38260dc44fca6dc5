import type { SectionGroup, SectionStep } from '../../../../contract/sections.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { changeSite } from '../../sites/sites.service.ts';
import { createSection, isSameName } from './edit-sections.service.ts';
import { fileFaqs } from './filing.service.ts';
import { listSectionRedirects, listSections } from './sections.service.ts';

/** For each path of names, the id of its last section. Those that the site lacks are made, and listed as `added`. */
export function ensureSections(
  deps: Deps,
  scope: SiteScope,
  paths: SectionStep[][],
): Promise<{ ids: (string | null)[]; added: string[] }> {
  return changeSite(deps, scope, async (deps) => {
    const sections = await listSections(deps, scope);
    const redirects = await listSectionRedirects(deps, scope);
    const known = sections.length;
    const isTaken = (slug: string): boolean =>
      redirects.has(slug) || sections.some((other) => other.slug === slug);

    async function ensure(
      { name, slug, description }: SectionStep,
      parentId: string | null,
    ): Promise<string> {
      const found = sections.find((other) => other.parentId === parentId && isSameName(other.name, name));
      if (found) return found.id;
      const made = await createSection(deps, scope, {
        name,
        parentId,
        description,
        slug: slug && !isTaken(slug) ? slug : null,
      });
      sections.push(made);
      return made.id;
    }

    const keys = paths.map((path) => path.map(({ name }) => name).join('\n'));
    const distinct = [...new Map(keys.map((key, at) => [key, paths[at] ?? []]))];
    const placeOf = (path: SectionStep[]): number => path.at(-1)?.order ?? 0;
    const ids = new Map<string, string | null>();
    for (const [key, path] of distinct.sort((a, b) => placeOf(a[1]) - placeOf(b[1]))) {
      let id: string | null = null;
      for (const step of path) id = await ensure(step, id);
      ids.set(key, id);
    }
    return { ids: keys.map((key) => ids.get(key) ?? null), added: sections.slice(known).map(({ id }) => id) };
  });
}

/** Puts each group of FAQs into its section, all or nothing. Gives the ids of the sections that it had to add. */
export function gatherFaqs(deps: Deps, scope: SiteScope, groups: SectionGroup[]): Promise<string[]> {
  return changeSite(deps, scope, async (deps) => {
    const paths = groups.map(({ name, sectionId }) => (sectionId ? [] : [{ name }]));
    const { ids, added } = await ensureSections(deps, scope, paths);
    for (const [at, group] of groups.entries())
      await fileFaqs(deps, scope, group.ids, group.sectionId ?? ids[at] ?? null);
    return added;
  });
}
