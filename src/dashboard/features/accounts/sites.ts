import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { OwnSite } from '../../../contract/sites.ts';
import { api } from '../../lib/api.ts';
import { queryClient } from '../../lib/query-client.ts';
import { installationQuery } from './session.ts';

async function loadSites(): Promise<OwnSite[]> {
  const { sites } = await api.get<{ sites: OwnSite[] }>('/api/sites');
  // A role can change under an open tab.
  queryClient.setQueryData(installationQuery.queryKey, (known) => {
    const role = sites.find(({ publicId }) => publicId === known?.session?.publicId)?.role;
    return known?.session && role ? { ...known, session: { ...known.session, role } } : known;
  });
  return sites;
}

export function useSites(): UseQueryResult<OwnSite[]> {
  return useQuery({ queryKey: ['sites'], queryFn: loadSites });
}
