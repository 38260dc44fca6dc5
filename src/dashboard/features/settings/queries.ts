import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AccessInput } from '../../../contract/access.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { api, isConflict } from '../../lib/api.ts';
import { queryClient, refresh } from '../../lib/query-client.ts';
import { useSession } from '../accounts/session.ts';

export function useSettings(): UseQueryResult<SiteSettings> {
  const { publicId } = useSession();
  return useQuery({
    queryKey: ['settings'],
    queryFn: () => api.get<SiteSettings>(`/api/meta-data?publicId=${publicId}`),
  });
}

/** Fields left out keep their values. Fails with `conflict` if one of the others is no longer as in `basedOn`. */
export async function saveSettings(
  change: Partial<SiteSettings> & AccessInput,
  basedOn?: Partial<SiteSettings>,
): Promise<SiteSettings> {
  const { settings } = await api
    .put<{ settings: SiteSettings }>('/api/MetaData', { ...change, basedOn })
    .catch(async (error: unknown) => {
      if (isConflict(error)) await refresh('settings');
      throw error;
    });
  queryClient.setQueryData(['settings'], settings);
  return settings;
}
