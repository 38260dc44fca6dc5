import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { SiteSettings, SiteSettingsInput } from '../../../contract/settings.ts';
import { api } from '../../lib/api.ts';
import { queryClient } from '../../lib/query-client.ts';
import { useSession } from '../accounts/session.ts';

export function useSettings(): UseQueryResult<SiteSettings> {
  const { publicId } = useSession();
  return useQuery({
    queryKey: ['settings'],
    queryFn: () => api.get<SiteSettings>(`/api/meta-data?publicId=${publicId}`),
  });
}

/** Fields left out keep their values. */
export async function saveSettings(change: SiteSettingsInput): Promise<SiteSettings> {
  const { settings } = await api.put<{ settings: SiteSettings }>('/api/MetaData', change);
  queryClient.setQueryData(['settings'], settings);
  return settings;
}
