import type { Role } from '../../../contract/roles.ts';
import type { SiteScope } from './scope.ts';

export interface Membership {
  siteId: string;
  role: Role;
}

/** Who calls, whichever site the call is about. */
export interface Caller {
  userId: string;
  email: string;
  /** The oldest first. */
  memberships: Membership[];
}

/** A caller on one of their sites. */
export interface Member {
  role: Role;
  scope: SiteScope;
}
