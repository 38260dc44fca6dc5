import type { Role } from '../../../contract/roles.ts';
import type { TokenScope } from '../../../contract/tokens.ts';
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
  /** Set for a program. It stands for the token's maker, on the token's site alone. */
  token?: { id: string; name: string; scope: TokenScope };
}

/** A caller on one of their sites. */
export interface Member {
  role: Role;
  scope: SiteScope;
}
