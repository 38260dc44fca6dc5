import { LANGUAGE_CODES } from '../../../contract/appearance.ts';
import type { CarriedTranslation } from '../../../contract/carried-translations.ts';
import type { Original } from '../../../contract/translations.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { actorEmail } from '../accounts/accounts.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { checkWording, storeTranslation } from './store.service.ts';
import { findTranslations } from './translations.service.ts';

/** For each original, its translations as an export holds them, or nothing where it has none. */
export async function packTranslations(
  deps: Deps,
  scope: SiteScope,
  originals: Original[],
): Promise<(CarriedTranslation[] | undefined)[]> {
  const found = await findTranslations(deps, await getSite(deps, scope), originals, LANGUAGE_CODES);
  return found.map((translations) =>
    translations.length === 0
      ? undefined
      : translations.map(({ language, title, body, status, outdated, source }) => ({
          language,
          title,
          body,
          status,
          source: outdated ? source : undefined,
        })),
  );
}

/**
 * Inside `changeSite`, with answers that have been sanitised. It overwrites nothing, and a writer's become drafts. Those
 * into a language that the site doesn't offer wait until it does.
 */
export async function unpackTranslations(
  deps: Deps,
  scope: SiteScope,
  carried: [Original, CarriedTranslation[]][],
): Promise<void> {
  const originals = carried.map(([original]) => original);
  const found = await findTranslations(deps, await getSite(deps, scope), originals, LANGUAGE_CODES);
  const [actor, mayPublish] = [await actorEmail(deps, scope), await actorMay(deps.db, scope, 'publish')];
  for (const [at, [original, translations]] of carried.entries()) {
    const taken = new Set(found[at]?.map(({ language }) => language));
    for (const { language, status, ...wording } of translations) {
      if (taken.has(language)) continue;
      taken.add(language);
      const held = { original, before: undefined, actor };
      const content = { ...(await checkWording(held, wording)), status: mayPublish ? status : 'draft' };
      await storeTranslation(deps, scope, language, held, content);
    }
  }
}
