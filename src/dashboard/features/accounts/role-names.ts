import type { InvitedRole, Role } from '../../../contract/roles.ts';
import type { OwnSite } from '../../../contract/sites.ts';

export const ROLE_NAMES: Record<Role, string> = { owner: 'Owner', colleague: 'Colleague', writer: 'Writer' };

export const ROLE_NOTES: Record<InvitedRole, string> = {
  colleague: 'Edits and publishes everything, and approves what writers propose.',
  writer: 'Adds drafts and proposes changes. Visitors see nothing until it is approved.',
};

/** Names often repeat among sites, so somebody else's site says whose it is. */
export function describeMembership({ role, owner }: OwnSite): string {
  return role === 'owner' ? 'Your own site' : `${ROLE_NAMES[role]} · owned by ${owner}`;
}
