import { isDeepStrictEqual } from 'node:util';
import { BANNER_NAMES, bannerPath, PICTURE_SETTINGS } from '../../../contract/appearance.ts';
import type { SiteSettings, SiteSettingsInput } from '../../../contract/settings.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { copyImage, ownsImage } from './images.service.ts';
import { updateSettingsJson } from './sites.queries.ts';
import { changeSite, getSite } from './sites.service.ts';

/** The path under which Askwell itself serves the picture, which is copied in if it lies elsewhere. */
async function ownPicture(deps: Deps, scope: SiteScope, given: string): Promise<string> {
  const address = given.startsWith(`${deps.config.publicUrl}/`)
    ? given.slice(deps.config.publicUrl.length)
    : given;
  if (BANNER_NAMES.map(bannerPath).includes(address) || (await ownsImage(deps, scope, address)))
    return address;
  if (/^(?:https?|data):/i.test(address)) return copyImage(deps, scope, address);
  throw new AppError(
    'bad_input',
    'Please choose one of the banners, upload an image, or give its full web address.',
  );
}

/** The settings as they would be with the change, for a preview or for saving. */
export async function resolveSettings(
  deps: Deps,
  scope: SiteScope,
  change: SiteSettingsInput,
): Promise<SiteSettingsInput> {
  const resolved = { ...change };
  for (const field of PICTURE_SETTINGS) {
    const given = change[field];
    if (given) resolved[field] = await ownPicture(deps, scope, given);
  }
  return resolved;
}

export function refuseOverwriting(
  stored: SiteSettings,
  change: Partial<SiteSettings>,
  basedOn: Partial<SiteSettings>,
): void {
  for (const name of Object.keys(change) as (keyof SiteSettings)[]) {
    if (change[name] === undefined) continue;
    const known = [basedOn[name], change[name]];
    if (name in basedOn && !known.some((value) => isDeepStrictEqual(value, stored[name]))) {
      throw new AppError(
        'conflict',
        `The setting "${name}" was changed somewhere else since you opened it. Nothing was overwritten.`,
      );
    }
  }
}

/** Fields left out keep their values. Nothing is saved if one of the others is no longer as in `basedOn`. */
export async function updateSettings(
  deps: Deps,
  scope: SiteScope,
  change: SiteSettingsInput,
  basedOn: Partial<SiteSettings> = {},
): Promise<SiteSettings> {
  const resolved = await resolveSettings(deps, scope, change);
  return changeSite(deps, scope, async (deps) => {
    const before = (await getSite(deps, scope)).settings;
    refuseOverwriting(before, resolved, basedOn);
    const settings = { ...before, ...resolved };
    settings.languages = settings.languages.filter((language) => language !== settings.language);
    const { domain: _domain, access: _access, ...withoutColumns } = settings;
    await updateSettingsJson(deps.db, scope, JSON.stringify(withoutColumns));
    const changed = (Object.keys(settings) as (keyof SiteSettings)[]).filter(
      (name) => !isDeepStrictEqual(settings[name], before[name]),
    );
    if (changed.length > 0)
      await recordEvents(deps, scope, [{ type: 'settings.updated', label: '', detail: changed.join() }]);
    return settings;
  });
}
