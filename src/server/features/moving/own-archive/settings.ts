import { isDeepStrictEqual } from 'node:util';
import { BANNER_NAMES, bannerPath, PICTURE_SETTINGS } from '../../../../contract/appearance.ts';
import type { SiteSettings, SiteSettingsInput } from '../../../../contract/settings.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { updateSettings } from '../../sites/settings.service.ts';
import { DEFAULT_SETTINGS, getSite } from '../../sites/sites.service.ts';

/** Of the settings, those that have the same value in `one` and `other`. */
function whereAlike(
  settings: SiteSettingsInput,
  one: Partial<SiteSettings>,
  other: Partial<SiteSettings>,
): SiteSettingsInput {
  const entries = Object.entries(settings) as [keyof SiteSettings, unknown][];
  return Object.fromEntries(
    entries.filter(([name, value]) => value !== undefined && isDeepStrictEqual(one[name], other[name])),
  );
}

/** Sets those that the owner has not chosen yet, and gives them. */
export async function adoptSettings(
  deps: Deps,
  scope: SiteScope,
  given: SiteSettingsInput,
  copies: ReadonlyMap<string, string>,
): Promise<SiteSettingsInput> {
  const wanted = { ...given };
  for (const name of PICTURE_SETTINGS) {
    const path = given[name];
    if (path && !BANNER_NAMES.map(bannerPath).includes(path)) wanted[name] = copies.get(path);
  }
  const adopted = whereAlike(wanted, (await getSite(deps, scope)).settings, DEFAULT_SETTINGS);
  await updateSettings(deps, scope, adopted);
  return adopted;
}

/** Those that the owner has changed since stay. */
export async function revertSettings(
  deps: Deps,
  scope: SiteScope,
  adopted: SiteSettingsInput,
): Promise<void> {
  await updateSettings(
    deps,
    scope,
    whereAlike(DEFAULT_SETTINGS, (await getSite(deps, scope)).settings, adopted),
  );
}
