import { type QueryFilters, queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import type { Installation, Session } from '../../../contract/accounts.ts';
import { SAMPLE_SITE_ID } from '../../../contract/appearance.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { queryClient } from '../../lib/query-client.ts';
import { bindTab, siteInAddress } from '../../lib/tab.ts';
import { toastError } from '../../lib/toast.tsx';

/** The server falls back on a person's oldest site, which must not be mistaken for the one that a link promised. */
function arriveAt(session: Session): void {
  const asked = siteInAddress();
  if (asked && asked !== session.publicId)
    toastError(`That address is for a site that ${session.email} does not belong to, so another is shown.`);
  bindTab(session);
}

// Never stale: when a session ends, the screen and its unsaved text must stay while the owner signs in again.
export const installationQuery = queryOptions({
  queryKey: ['installation'],
  async queryFn() {
    const installation = await api.get<Installation>('/api/installation');
    if (installation.session) arriveAt(installation.session);
    return installation;
  },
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

/** Differs between two people, and between two sites. */
export function sessionKey(session: Session | null | undefined): string {
  return `${session?.email} ${session?.publicId}`;
}

/** Takes note of who is signed in now, and where. Nothing that was loaded for somebody else or another site stays. */
export function setSession(session: Session | null): void {
  const known = queryClient.getQueryData(installationQuery.queryKey);
  const loaded: QueryFilters = { predicate: ({ queryKey }) => queryKey[0] !== 'installation' };
  if (sessionKey(known?.session) !== sessionKey(session)) {
    if (session && !known?.session) arriveAt(session);
    else bindTab(session);
    queryClient.removeQueries(loaded);
  }
  queryClient.setQueryData(installationQuery.queryKey, known && { ...known, session });
  void queryClient.invalidateQueries(session ? loaded : installationQuery);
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
