import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { CardOverview } from '../../../contract/cards.ts';
import { api } from '../../lib/api.ts';

/** The cards without their text. Summaries follow a save, so it looks again while one is being written. */
export function useCards(): UseQueryResult<CardOverview[]> {
  return useQuery({
    queryKey: ['cards', 'all'],
    queryFn: () => api.get<CardOverview[]>('/api/knowledge'),
    refetchInterval: ({ state }) =>
      !state.error && state.data?.some((card) => card.summarizing) ? 1500 : false,
  });
}
