import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import type { Installation, Session } from '../../../contract/accounts.ts';
import { SAMPLE_SITE_ID } from '../../../contract/appearance.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { queryClient } from '../../lib/query-client.ts';

// Never stale: when a session ends, the screen and its unsaved text must stay while the owner signs in again.
export const installationQuery = queryOptions({
  queryKey: ['installation'],
  queryFn: () => api.get<Installation>('/api/installation'),
  staleTime: Number.POSITIVE_INFINITY,
});

export function useInstallation(): Installation {
  return useSuspenseQuery(installationQuery).data;
}

const NOBODY: Session = { email: '', publicId: '', role: 'colleague' };

/** For the screens of members. They may render once more after signing out. */
export function useSession(): Session {
  return useInstallation().session ?? NOBODY;
}

/** Takes note of who is signed in now. Nothing that was loaded for somebody else stays. */
export function setSession(session: Session | null): void {
  const known = queryClient.getQueryData(installationQuery.queryKey);
  if (known?.session?.email !== session?.email) {
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'installation' });
  }
  queryClient.setQueryData(installationQuery.queryKey, known && { ...known, session });
  void queryClient.invalidateQueries(session ? undefined : installationQuery);
}

export function useSignOut(): () => void {
  const navigate = useNavigate();
  const signOut = useAction(() => api.post('/api/signout'), {
    onSuccess() {
      setSession(null);
      navigate('/');
    },
  });
  return () => signOut.mutate();
}

export function useOutsideLinks(): { sample: string; demo: string; about: string; contact: string | null } {
  const { demo, about, contact } = useInstallation().links;
  const sample = `/view/${SAMPLE_SITE_ID}`;
  return {
    sample,
    demo: demo ?? sample,
    about: about ?? '/analytics#about',
    contact: contact && `mailto:${contact}`,
  };
}
