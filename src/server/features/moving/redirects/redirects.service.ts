import { formatCount, LIMITS } from '../../../../contract/limits.ts';
import { oldPath, type Redirect, type RedirectEdit } from '../../../../contract/moving.ts';
import { oldPathKey, toOldPath } from '../../../../contract/old-paths.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import { recordEvents } from '../../../platform/events/record.ts';
import { inBatches, mapInBatches } from '../../../platform/time/batches.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { findFaqs, getFaq, isVisible } from '../../faqs/faqs.service.ts';
import { listMerges } from '../../faqs/merges.service.ts';
import { getSiteBase } from '../../sites/address.service.ts';
import { holdSite } from '../../sites/sites.service.ts';
import {
  deleteDeadRedirects,
  deleteRedirects,
  insertRedirects,
  type RedirectRow,
  selectRedirects,
} from './redirects.queries.ts';

export type OldLink = Omit<RedirectEdit, 'replaces'>;

const TOO_MANY = `A site can have at most ${formatCount(LIMITS.redirectsPerSite)} redirects.`;

function toRow({ path, faqId, url }: OldLink): RedirectRow {
  return { key: oldPathKey(path), path, faq_id: faqId ?? null, url: url ? new URL(url).href : null };
}

/** One to an FAQ in the bin is left out, and comes back with that FAQ. */
async function present(deps: Deps, scope: SiteScope, rows: RedirectRow[]): Promise<Redirect[]> {
  if (rows.length === 0) return [];
  const merges = await listMerges(deps, scope);
  const targetOf = ({ faq_id }: RedirectRow): number => merges.get(faq_id ?? 0) ?? faq_id ?? 0;
  return mapInBatches(rows, async (batch) => {
    const faqs = await findFaqs(deps, scope, batch.map(targetOf));
    return batch.flatMap((row): Redirect | Redirect[] => {
      const { path, url } = row;
      if (url) return { path, faqId: null, title: null, url, works: true };
      const faq = faqs.find(({ id }) => id === targetOf(row));
      return faq ? { path, faqId: faq.id, title: faq.question, url: faq.url, works: isVisible(faq) } : [];
    });
  });
}

export async function listRedirects(deps: Deps, scope: SiteScope): Promise<Redirect[]> {
  const rows = await selectRedirects(deps.db, scope);
  return present(
    deps,
    scope,
    rows.sort((a, b) => (a.key < b.key ? -1 : 1)),
  );
}

/** Where a visitor who asks for this path is sent. */
export async function findRedirect(
  deps: Deps,
  scope: SiteScope,
  asked: string,
): Promise<Redirect | undefined> {
  const path = toOldPath(asked);
  if (!path) return undefined;
  const key = oldPathKey(path);
  // Help desks find an article by the number that starts its name, whatever title follows.
  const rows = await selectRedirects(deps.db, scope, [key, key.replace(/(\/\d{3,})-[^/]*$/, '$1')]);
  const found = await present(
    deps,
    scope,
    rows.sort((a, b) => b.key.length - a.key.length),
  );
  return found.find(({ works }) => works);
}

/** For an import. An address that leads somewhere already goes on leading there. */
export async function addOldLinks(
  { db }: Deps,
  scope: SiteScope,
  links: OldLink[],
): Promise<{ keys: string[]; notes: string[] }> {
  await deleteDeadRedirects(db, scope);
  const taken = new Set((await selectRedirects(db, scope)).map(({ key }) => key));
  const room = LIMITS.redirectsPerSite - taken.size;
  const rows = links.flatMap((link) => {
    const path = oldPath.safeParse(link.path).data;
    if (!path || taken.has(oldPathKey(path))) return [];
    taken.add(oldPathKey(path));
    return toRow({ ...link, path });
  });
  const kept = rows.slice(0, room);
  for await (const batch of inBatches(kept)) await insertRedirects(db, scope, batch);
  return {
    keys: kept.map(({ key }) => key),
    notes: rows.length > room ? [`${TOO_MANY} ${formatCount(rows.length - room)} were left out.`] : [],
  };
}

async function refuseCircle(
  deps: Deps,
  scope: SiteScope,
  { url }: RedirectRow,
  keys: Set<string>,
): Promise<void> {
  const base = await getSiteBase(deps, scope);
  const onward = url?.startsWith(`${base}/`) && toOldPath(url.slice(base.length));
  if (onward && keys.has(oldPathKey(onward)))
    throw new AppError(
      'bad_input',
      `${onward} is an old address itself. Please name the page that it should end at.`,
    );
}

export function saveRedirect(deps: Deps, scope: SiteScope, edit: RedirectEdit): Promise<Redirect> {
  if (!edit.faqId === !edit.url)
    throw new AppError('bad_input', 'Please say where it leads: to an FAQ, or else to a web address.');
  return holdSite(deps, scope, async (deps) => {
    if (edit.faqId) await getFaq(deps, scope, edit.faqId);
    const row = toRow(edit);
    await deleteDeadRedirects(deps.db, scope);
    if (edit.replaces) await deleteRedirects(deps.db, scope, [oldPathKey(edit.replaces)]);
    const [other] = await present(deps, scope, await selectRedirects(deps.db, scope, [row.key]));
    if (other)
      throw new AppError(
        'conflict',
        `${other.path} already leads to ${other.title ? `“${other.title}”` : other.url}.`,
      );
    await deleteRedirects(deps.db, scope, [row.key]);
    await insertRedirects(deps.db, scope, [row]);
    const keys = new Set((await selectRedirects(deps.db, scope)).map(({ key }) => key));
    if (keys.size > LIMITS.redirectsPerSite) throw new AppError('past_limit', TOO_MANY);
    await refuseCircle(deps, scope, row, keys);
    await recordEvents(deps, scope, [{ type: 'redirect.saved', label: row.path }]);
    return (await present(deps, scope, [row]))[0] as Redirect;
  });
}

export function removeRedirect(deps: Deps, scope: SiteScope, path: string): Promise<void> {
  return holdSite(deps, scope, async (deps) => {
    const [row] = await selectRedirects(deps.db, scope, [oldPathKey(path)]);
    if (!row) return;
    await deleteRedirects(deps.db, scope, [row.key]);
    await recordEvents(deps, scope, [{ type: 'redirect.removed', label: row.path }]);
  });
}
