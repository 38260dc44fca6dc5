import type { Section } from '../../../../contract/sections.ts';
import { sectionAddress } from '../../../../contract/site-addresses.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { getSiteBase } from '../../sites/address.service.ts';
import { selectShownSectionIds } from '../faqs.queries.ts';
import { selectFormerSlugs } from '../former-slugs.queries.ts';
import { type SectionRow, selectSections } from './sections.queries.ts';

export function toSection({ id, name, parent_id, slug, description }: SectionRow, base: string): Section {
  return { id, name, parentId: parent_id, url: sectionAddress(base, slug), slug, description };
}

export function pickSection(rows: SectionRow[], id: string): SectionRow {
  const row = rows.find((row) => row.id === id);
  if (!row) throw new AppError('not_found', 'There is no such section. It may have been deleted.');
  return row;
}

/** In the owner's order, each section followed by those inside it. */
export async function listSections(deps: Deps, scope: SiteScope): Promise<Section[]> {
  const rows = await selectSections(deps.db, scope);
  const base = await getSiteBase(deps, scope);
  return rows
    .filter((row) => row.parent_id === null)
    .flatMap((top) => [top, ...rows.filter((row) => row.parent_id === top.id)])
    .map((row) => toSection(row, base));
}

/** Those that hold a visible FAQ, or a section that does. */
export async function listVisibleSections(deps: Deps, scope: SiteScope): Promise<Section[]> {
  const sections = await listSections(deps, scope);
  if (sections.length === 0) return [];
  const shown = new Set(await selectShownSectionIds(deps.db, scope));
  for (const { id, parentId } of sections) if (shown.has(id) && parentId) shown.add(parentId);
  return sections.filter(({ id }) => shown.has(id));
}

/** Every earlier slug of a section, with that section's id. */
export function listSectionRedirects({ db }: Deps, scope: SiteScope): Promise<Map<string, string>> {
  return selectFormerSlugs(db, scope, 'section');
}

export async function refuseUnknownSections(
  { db }: Deps,
  scope: SiteScope,
  faqs: { sectionId?: string | null }[],
): Promise<void> {
  const ids = new Set(faqs.flatMap(({ sectionId }) => sectionId ?? []));
  const rows = ids.size > 0 ? await selectSections(db, scope) : [];
  for (const id of ids) pickSection(rows, id);
}
