import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { CardSource } from '../../../contract/transfer.ts';
import { api } from '../../lib/api.ts';

export function useCardSources(): UseQueryResult<CardSource[]> {
  return useQuery({
    queryKey: ['cards', 'sources'],
    queryFn: () => api.get<CardSource[]>('/api/card-sources'),
    // Every card shares this list, and each one that scrolls into view would load it again.
    staleTime: 10_000,
  });
}
