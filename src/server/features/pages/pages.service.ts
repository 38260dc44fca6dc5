import { bannerPath, DEFAULT_ACCENT } from '../../../contract/appearance.ts';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import type { PageSettings } from '../../../contract/pages.ts';
import { type Deps, inTransaction } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import { grantScope, type PageScope } from '../../platform/scope.ts';
import { randomId } from '../../platform/tokens.ts';
import { addTextBytes, insertPage, raiseVersion, selectPage } from './pages.queries.ts';

export interface Page {
  scope: PageScope;
  /** Rises with every change of content or settings. */
  version: number;
  updatedAt: number;
  settings: PageSettings;
}

const DEFAULT_SETTINGS: PageSettings = {
  pageName: 'Help',
  banner: bannerPath('ripples'),
  categoryNumber: 8,
  chatbot: true,
  font: 'Inter',
  darkMode: false,
  language: 'en',
  timeZone: 'UTC',
  accentColor: DEFAULT_ACCENT,
  logo: null,
  contactEmail: null,
  storeInBrowser: true,
  chatCardsChosen: false,
  chatRetentionDays: 90,
};

export function noSuchPage(): AppError {
  return new AppError('not_found', 'There is no FAQ page with this id.');
}

export async function createPage({ db }: Deps, id = randomId()): Promise<PageScope> {
  await insertPage(db, id, JSON.stringify(DEFAULT_SETTINGS));
  return grantScope(id, null);
}

/** The page as a visitor may reach it: by its public id. */
export async function findPage({ db }: Deps, publicId: string): Promise<Page | undefined> {
  if (!/^[\w-]{1,64}$/.test(publicId)) return undefined;
  const row = await selectPage(db, publicId);
  return (
    row && {
      scope: grantScope(row.id, null),
      version: row.version,
      updatedAt: row.updated_at,
      settings: { ...DEFAULT_SETTINGS, ...JSON.parse(row.settings) },
    }
  );
}

export async function getPage(deps: Deps, scope: PageScope): Promise<Page> {
  const page = await findPage(deps, scope.pageId);
  if (!page) throw noSuchPage();
  return { ...page, scope };
}

/**
 * The transaction for any change of a page's content. Raising the version comes first and locks the page's row,
 * so that changes to one page happen one after another and what `work` reads stays true until it commits.
 */
export function changePage<T>(
  deps: Deps,
  scope: PageScope,
  work: (deps: Deps, version: number) => Promise<T>,
): Promise<T> {
  return inTransaction(deps, async (deps) => {
    const version = await raiseVersion(deps.db, scope);
    if (version === undefined) throw noSuchPage();
    deps.afterCommit(() => deps.signals.emit('pageChanged', scope.pageId));
    return work(deps, version);
  });
}

/** Records, inside `changePage`, that the page's text grew or shrank. */
export async function countText({ db }: Deps, scope: PageScope, bytes: number): Promise<void> {
  if (bytes === 0) return;
  if ((await addTextBytes(db, scope, bytes)) > LIMITS.textBytesPerPage && bytes > 0) {
    throw new AppError(
      'past_limit',
      `A page can hold at most ${formatBytes(LIMITS.textBytesPerPage)} of text, the bin included.`,
    );
  }
}
