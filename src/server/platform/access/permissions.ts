import type { SitePermission } from '../../../contract/roles.ts';

export type Permission = 'public' | 'anyone' | 'account' | SitePermission;

// A route gives one of these as its `config`.

/** Open to all, and the same for all: no caller is looked up. */
export const PUBLIC = { permission: 'public' } as const;
/** Open to all, but the reply depends on `request.caller`, or the call changes who is signed in. */
export const ANYONE = { permission: 'anyone' } as const;
/** For whoever is signed in, and about no one site. */
export const ACCOUNT = { permission: 'account' } as const;
export const READ = { permission: 'read' } as const;
export const DRAFT = { permission: 'draft' } as const;
export const PUBLISH = { permission: 'publish' } as const;
export const MANAGE = { permission: 'manage' } as const;

export function isForVisitors(permission: Permission | undefined): boolean {
  return permission === 'public' || permission === 'anyone';
}
