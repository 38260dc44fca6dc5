/**
 * What a member may do on a site, each including those before it:
 * - `read` its content and reports,
 * - `draft` FAQs and propose changes, none of which visitors see,
 * - `publish`, which is any change to what visitors get,
 * - `manage` its people and the site itself.
 */
const SITE_PERMISSIONS = ['read', 'draft', 'publish', 'manage'] as const;
export type SitePermission = (typeof SITE_PERMISSIONS)[number];

/** A site has one owner, so that role is handed over and never given. */
export const INVITED_ROLES = ['colleague', 'writer'] as const;
export type InvitedRole = (typeof INVITED_ROLES)[number];

export const ROLES = ['owner', ...INVITED_ROLES] as const;
export type Role = (typeof ROLES)[number];

const MOST: Record<Role, SitePermission> = { owner: 'manage', colleague: 'publish', writer: 'draft' };

export function may(role: Role, permission: SitePermission): boolean {
  return SITE_PERMISSIONS.indexOf(permission) <= SITE_PERMISSIONS.indexOf(MOST[role]);
}
