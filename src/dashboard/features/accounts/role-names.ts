import type { InvitedRole, Role } from '../../../contract/roles.ts';

export const ROLE_NAMES: Record<Role, string> = { owner: 'Owner', colleague: 'Colleague', writer: 'Writer' };

export const ROLE_NOTES: Record<InvitedRole, string> = {
  colleague: 'Edits and publishes everything, and approves what writers propose.',
  writer: 'Adds drafts and proposes changes. Visitors see nothing until it is approved.',
};
