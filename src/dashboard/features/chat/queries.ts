import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { InboxCounts, NearMiss } from '../../../contract/chat.ts';
import { api } from '../../lib/api.ts';

export function useInboxCounts(): UseQueryResult<InboxCounts> {
  return useQuery({
    queryKey: ['inbox', 'counts'],
    queryFn: () => api.get<InboxCounts>('/api/inbox/counts'),
    refetchInterval: 60_000,
  });
}

export function useNearMisses(): UseQueryResult<NearMiss[]> {
  return useQuery({
    queryKey: ['near-misses'],
    queryFn: async () => (await api.get<{ nearMisses: NearMiss[] }>('/api/chat/near-misses')).nearMisses,
  });
}
