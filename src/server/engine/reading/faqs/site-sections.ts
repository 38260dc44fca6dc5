import type { Section } from '../../../../contract/sections.ts';
import { groupBy } from '../../group-by.ts';

/** The sections that a site has, for a file that names them in its own way. */
export interface SiteSections {
  isEmpty: boolean;
  /** The names of the section that is meant and of the one around it, outermost first. */
  find(written: string): string[] | undefined;
}

/** "Orders > Returns" and "Orders / Returns" name a section inside another. */
export function toSectionNames(written: string): string[] {
  return written
    .replace(/\s+/g, ' ')
    .split(/[>›]| \/ /)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function indexSections(sections: Pick<Section, 'id' | 'name' | 'parentId'>[]): SiteSections {
  const keyOf = (written: string): string => toSectionNames(written).join('\n').normalize().toLowerCase();
  const names = new Map(sections.map(({ id, name }) => [id, name]));
  const paths = sections.map(({ name, parentId }) => [names.get(parentId ?? '') ?? [], name].flat());
  const byPath = new Map(paths.map((path) => [keyOf(path.join('>')), path]));
  const byName = groupBy(paths, (path) => path.slice(1).map(keyOf));
  return {
    isEmpty: sections.length === 0,
    find(written) {
      const inner = byName.get(keyOf(written));
      return byPath.get(keyOf(written)) ?? (inner?.length === 1 ? inner[0] : undefined);
    },
  };
}
