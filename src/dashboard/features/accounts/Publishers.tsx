import type { ReactNode } from 'react';
import { may } from '../../../contract/roles.ts';
import { useSession } from './session.ts';

/** False for a writer. The server refuses them anyway; this spares them buttons that can only fail. */
export function useMayPublish(): boolean {
  return may(useSession().role, 'publish');
}

export function ForPublishers({ children }: { children: ReactNode }): ReactNode {
  return useMayPublish() ? children : null;
}
