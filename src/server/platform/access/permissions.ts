import type { FastifyContextConfig } from 'fastify';
import type { SitePermission } from '../../../contract/roles.ts';
import type { TokenScope } from '../../../contract/tokens.ts';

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

/** Closes a route to tokens, because it is about people, accounts or secrets and not about a site's content. */
export function inPerson(config: FastifyContextConfig): FastifyContextConfig {
  return { ...config, inPerson: true };
}

/** The least that a token must have for a route. Undefined where no token will do. */
export function scopeNeeded({ permission, inPerson }: FastifyContextConfig): TokenScope | undefined {
  if (inPerson || permission === 'account' || permission === 'manage') return undefined;
  return permission === 'draft' || permission === 'publish' ? 'write' : 'read';
}

export function isForVisitors(permission: Permission | undefined): boolean {
  return permission === 'public' || permission === 'anyone';
}
