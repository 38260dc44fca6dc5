import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { PageSettings, PageSettingsInput } from '../../../contract/pages.ts';
import { api } from '../../lib/api.ts';
import { queryClient } from '../../lib/query-client.ts';
import { useSession } from '../accounts/session.ts';

export function useSettings(): UseQueryResult<PageSettings> {
  const { publicId } = useSession();
  return useQuery({
    queryKey: ['settings'],
    queryFn: () => api.get<PageSettings>(`/api/meta-data?publicId=${publicId}`),
  });
}

/** Fields left out keep their values. */
export async function saveSettings(change: PageSettingsInput): Promise<PageSettings> {
  const { settings } = await api.put<{ settings: PageSettings }>('/api/MetaData', change);
  queryClient.setQueryData(['settings'], settings);
  return settings;
}
