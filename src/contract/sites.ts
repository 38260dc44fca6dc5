import { z } from 'zod';
import { atMost, line } from './fields.ts';
import { LIMITS } from './limits.ts';
import { ROLES } from './roles.ts';
import { siteSettingsInput } from './settings.ts';

export const newSiteInput = siteSettingsInput.pick({ timeZone: true }).extend({
  pageName: line
    .min(1, 'Please enter a name for the site.')
    .refine(...atMost(LIMITS.titleChars, 'A page name', 'characters')),
});
export type NewSiteInput = z.infer<typeof newSiteInput>;

const ownSite = z.object({
  publicId: z.string(),
  pageName: z.string(),
  role: z.enum(ROLES),
  owner: z.string().optional(),
});
export type OwnSite = z.infer<typeof ownSite>;

export const ownSites = z.object({ sites: z.array(ownSite) });
