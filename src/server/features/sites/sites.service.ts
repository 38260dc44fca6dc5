import { DEFAULT_ACCENT, DEFAULT_BANNER, SAMPLE_SITE_ID } from '../../../contract/appearance.ts';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { deleteInBatches, describeSiteTables } from '../../platform/database/any-table.queries.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { noteWrite } from '../../platform/repeats/note-write.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import {
  addTextBytes,
  deleteSiteRow,
  holdSiteRow,
  insertSite,
  raiseVersion,
  selectSite,
  selectSiteIds,
} from './sites.queries.ts';

export interface Site {
  scope: SiteScope;
  /** Rises with every change of content or settings. */
  version: number;
  updatedAt: number;
  settings: SiteSettings;
  /** What opens the site while it is private. */
  secrets: { passwordHash: string | null; link: string | null };
}

export const DEFAULT_SETTINGS: Omit<SiteSettings, 'domain' | 'access'> = {
  pageName: 'Help',
  banner: DEFAULT_BANNER,
  categoryNumber: 8,
  chatbot: true,
  font: 'Inter',
  darkMode: false,
  followDevice: false,
  language: 'en',
  languages: [],
  untranslatedNames: [],
  timeZone: 'UTC',
  accentColor: DEFAULT_ACCENT,
  logo: null,
  favicon: null,
  shareImage: null,
  websiteUrl: null,
  headerLinks: [],
  footerLinks: [],
  chatName: null,
  chatGreeting: null,
  poweredBy: true,
  ownTexts: {},
  contactEmail: null,
  storeInBrowser: true,
  rememberVisitors: false,
  chatCardsChosen: false,
  chatRetentionDays: 90,
};

export function noSuchSite(): AppError {
  return new AppError('not_found', 'There is no FAQ page with this id.');
}

export async function createSite(
  { db }: Deps,
  id = randomId(),
  chosen: Partial<SiteSettings> = {},
): Promise<SiteScope> {
  await insertSite(db, id, JSON.stringify({ ...DEFAULT_SETTINGS, ...chosen }));
  return grantScope(id, null);
}

/** The site as a visitor may reach it: by its public id. */
export async function findSite({ db }: Deps, publicId: string): Promise<Site | undefined> {
  if (!/^[\w-]{1,64}$/.test(publicId)) return undefined;
  const row = await selectSite(db, publicId);
  return (
    row && {
      scope: grantScope(row.id, null),
      version: row.version,
      updatedAt: row.updated_at,
      settings: {
        ...DEFAULT_SETTINGS,
        ...JSON.parse(row.settings),
        domain: row.domain,
        access: row.is_private ? 'private' : 'public',
      },
      secrets: { passwordHash: row.access_password_hash, link: row.link_secret },
    }
  );
}

/** For whoever runs the installation. The sample is left out. */
export async function listAllSites(deps: Deps): Promise<Site[]> {
  const ids = (await selectSiteIds(deps.db)).filter((id) => id !== SAMPLE_SITE_ID);
  return (await Promise.all(ids.map((id) => findSite(deps, id)))).filter((site) => site !== undefined);
}

export async function getSite(deps: Deps, scope: SiteScope): Promise<Site> {
  const site = await findSite(deps, scope.siteId);
  if (!site) throw noSuchSite();
  return { ...site, scope };
}

/**
 * The transaction for any change of a site's content. Raising the version comes first and locks the site's row,
 * so that changes to one site happen one after another and what `work` reads stays true until it commits.
 */
export function changeSite<T>(
  deps: Deps,
  scope: SiteScope,
  work: (deps: Deps, version: number) => Promise<T>,
): Promise<T> {
  return inTransaction(deps, async (deps) => {
    const version = await raiseVersion(deps.db, scope);
    if (version === undefined) throw noSuchSite();
    await noteWrite(deps, scope);
    deps.afterCommit(() => deps.signals.emit('siteChanged', scope.siteId));
    return work(deps, version);
  });
}

/** Like `changeSite`, for what visitors never see: the version stays, and so do the cached pages. */
export function holdSite<T>(deps: Deps, scope: SiteScope, work: (deps: Deps) => Promise<T>): Promise<T> {
  return inTransaction(deps, async (deps) => {
    if (!(await holdSiteRow(deps.db, scope))) throw noSuchSite();
    return work(deps);
  });
}

/** Deletes the site and everything that belongs to it. */
export function eraseSite(deps: Deps, scope: SiteScope): Promise<void> {
  return changeSite(deps, scope, async ({ db }) => {
    // The cascade alone would do, but on SQLite it would stall the server for as long as a large site takes.
    for (const table of (await describeSiteTables()).reverse()) await deleteInBatches(db, table, scope);
    await deleteSiteRow(db, scope);
  });
}

/** Records, inside `changePage`, that the site's text grew or shrank. */
export async function countText({ db }: Deps, scope: SiteScope, bytes: number): Promise<void> {
  if (bytes === 0) return;
  if ((await addTextBytes(db, scope, bytes)) > LIMITS.textBytesPerSite && bytes > 0) {
    throw new AppError(
      'past_limit',
      `A page can hold at most ${formatBytes(LIMITS.textBytesPerSite)} of text, the bin included.`,
    );
  }
}
