import { isDeepStrictEqual } from 'node:util';
import type { EventType } from '../../../../contract/events.ts';
import { formatCount, LIMITS } from '../../../../contract/limits.ts';
import type { NewSection, Section, SectionEdit, SectionPlace } from '../../../../contract/sections.ts';
import { slugChoices } from '../../../../contract/slugs.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import { randomId } from '../../../platform/access/secrets.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import { recordEvents } from '../../../platform/events/record.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { getSiteBase } from '../../sites/address.service.ts';
import { changeSite } from '../../sites/sites.service.ts';
import { forgetTranslations } from '../../translations/translations.service.ts';
import { deleteFormerSlugs, insertFormerSlug, selectFormerSlugs } from '../former-slugs.queries.ts';
import { refusePastRedirectLimit } from '../slugs.ts';
import { emptySection } from './filing.service.ts';
import { deleteSectionRow, type SectionRow, selectSections, upsertSection } from './sections.queries.ts';
import { pickSection, toSection } from './sections.service.ts';

function record(deps: Deps, scope: SiteScope, type: EventType, { id, name }: SectionRow): Promise<void> {
  return recordEvents(deps, scope, [{ type, subject: id, label: name }]);
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function refuseThirdLevel(rows: SectionRow[], { id, parent_id, name }: SectionRow): void {
  if (parent_id === null) return;
  if (parent_id === id) throw new AppError('bad_input', 'A section cannot go inside itself.');
  const parent = pickSection(rows, parent_id);
  if (parent.parent_id !== null)
    throw new AppError(
      'bad_input',
      `Sections have two levels, and "${parent.name}" is already inside another.`,
    );
  if (rows.some((row) => row.parent_id === id))
    throw new AppError('bad_input', `Sections have two levels, and "${name}" has sections inside it.`);
}

function refuseNamesake(rows: SectionRow[], { id, parent_id, name }: SectionRow): void {
  if (rows.some((row) => row.id !== id && row.parent_id === parent_id && isSameName(row.name, name)))
    throw new AppError('conflict', `There is already a section called "${name}" here.`);
}

async function claimSlug(
  { db }: Deps,
  scope: SiteScope,
  rows: SectionRow[],
  { id, name }: SectionRow,
  chosen: string | null | undefined,
): Promise<string> {
  const holderOf = (slug: string): SectionRow | undefined =>
    rows.find((row) => row.id !== id && row.slug === slug);
  const choices = slugChoices(name, id);
  const former = await selectFormerSlugs(db, scope, 'section', choices);
  const slug = chosen || choices.find((slug) => !holderOf(slug) && (former.get(slug) ?? id) === id) || id;
  const holder = holderOf(slug);
  if (holder)
    throw new AppError(
      'conflict',
      `The address "${slug}" is taken by "${holder.name}". Please choose another.`,
    );
  await deleteFormerSlugs(db, scope, 'section', 'slug', [slug]);
  return slug;
}

function lastPlace(rows: SectionRow[]): number {
  return (rows.at(-1)?.position ?? -1) + 1;
}

export function createSection(deps: Deps, scope: SiteScope, input: NewSection): Promise<Section> {
  return changeSite(deps, scope, async (deps) => {
    const rows = await selectSections(deps.db, scope);
    if (rows.length >= LIMITS.sectionsPerSite)
      throw new AppError(
        'past_limit',
        `A site can have at most ${formatCount(LIMITS.sectionsPerSite)} sections.`,
      );
    const row: SectionRow = {
      id: randomId(),
      parent_id: input.parentId ?? null,
      position: lastPlace(rows),
      slug: '',
      name: input.name,
      description: input.description ?? '',
    };
    refuseThirdLevel(rows, row);
    refuseNamesake(rows, row);
    row.slug = await claimSlug(deps, scope, rows, row, input.slug);
    await upsertSection(deps.db, scope, row);
    await record(deps, scope, 'section.created', row);
    return toSection(row, await getSiteBase(deps, scope));
  });
}

/** Fields left out keep their values, so a new name does not change the address. A moved section comes last. */
export function editSection(deps: Deps, scope: SiteScope, id: string, edit: SectionEdit): Promise<Section> {
  return changeSite(deps, scope, async (deps) => {
    const rows = await selectSections(deps.db, scope);
    const before = pickSection(rows, id);
    const { name = before.name, parentId = before.parent_id, description = before.description } = edit;
    const row = { ...before, name, parent_id: parentId, description: description ?? '' };
    if (parentId !== before.parent_id) row.position = lastPlace(rows);
    refuseThirdLevel(rows, row);
    if (name !== before.name || parentId !== before.parent_id) refuseNamesake(rows, row);
    if (edit.slug !== undefined) row.slug = await claimSlug(deps, scope, rows, row, edit.slug);
    if (row.slug !== before.slug) {
      await insertFormerSlug(deps.db, scope, { kind: 'section', slug: before.slug, target: id });
      await refusePastRedirectLimit(deps, scope);
    }
    if (!isDeepStrictEqual(row, { ...before })) {
      await upsertSection(deps.db, scope, row);
      await record(deps, scope, 'section.updated', row);
    }
    return toSection(row, await getSiteBase(deps, scope));
  });
}

/** Stores the sections in this order, and says whether that changed anything. */
async function storeOrder(
  { db }: Deps,
  scope: SiteScope,
  before: SectionRow[],
  after: SectionRow[],
): Promise<boolean> {
  const moved = after
    .map((row, position) => ({ ...row, position }))
    .filter((row) => !isDeepStrictEqual(row, { ...pickSection(before, row.id) }));
  for (const row of moved) await upsertSection(db, scope, row);
  return moved.length > 0;
}

/** Puts the sections in this order. Those that are not named, as one that a colleague has just added, follow. */
export function arrangeSections(deps: Deps, scope: SiteScope, places: SectionPlace[]): Promise<void> {
  return changeSite(deps, scope, async (deps) => {
    const rows = await selectSections(deps.db, scope);
    const parents = new Map(places.map(({ id, parentId }) => [id, parentId]));
    const named = [...parents].map(([id, parentId]) => {
      const row = pickSection(rows, id);
      return parentId === undefined ? row : { ...row, parent_id: parentId };
    });
    const arranged = [...named, ...rows.filter(({ id }) => !parents.has(id))];
    for (const row of named.filter((row) => row.parent_id !== pickSection(rows, row.id).parent_id)) {
      refuseThirdLevel(arranged, row);
      refuseNamesake(arranged, row);
    }
    if (await storeOrder(deps, scope, rows, arranged))
      await recordEvents(deps, scope, [{ type: 'section.reordered', label: '' }]);
  });
}

function whereTheyWent(faqs: number, parent: SectionRow | undefined, inner: number): string[] {
  const them = faqs === 1 ? 'Its FAQ is' : `Its ${formatCount(faqs)} FAQs are`;
  const sections = inner === 1 ? 'The section inside it has' : `The ${inner} sections inside it have`;
  return [
    faqs > 0 ? `${them} ${parent ? `now in "${parent.name}"` : 'kept, without a section'}.` : '',
    inner > 0 ? `${sections} moved up a level.` : '',
  ].filter(Boolean);
}

/** What the section holds moves up a level. Gives the words that say so. */
export function deleteSection(deps: Deps, scope: SiteScope, id: string): Promise<string> {
  return changeSite(deps, scope, async (deps) => {
    const rows = await selectSections(deps.db, scope);
    const row = pickSection(rows, id);
    const parent = rows.find((other) => other.id === row.parent_id);
    const inner = rows
      .filter((other) => other.parent_id === id)
      .map((other) => ({ ...other, parent_id: null }));

    const faqs = await emptySection(deps, scope, id, row.parent_id);
    const rest = rows.filter((other) => other.parent_id !== id);
    await storeOrder(
      deps,
      scope,
      rows,
      rest.flatMap((other) => (other === row ? inner : other)),
    );
    await deleteSectionRow(deps.db, scope, id);
    await forgetTranslations(deps, scope, 'section', [id]);
    await deleteFormerSlugs(deps.db, scope, 'section', 'target', [id]);
    await record(deps, scope, 'section.deleted', row);
    return [`"${row.name}" was deleted.`, ...whereTheyWent(faqs, parent, inner.length)].join(' ');
  });
}
