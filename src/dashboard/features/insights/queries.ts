import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { GapList, GapState } from '../../../contract/insights.ts';
import type { SearchResult } from '../../../contract/search.ts';
import { api } from '../../lib/api.ts';
import { useSession } from '../accounts/session.ts';

export function useGaps(state: GapState, language = ''): UseQueryResult<GapList> {
  return useQuery({
    queryKey: ['gaps', state, language],
    queryFn: () => api.get<GapList>(`/api/gaps?state=${state}&language=${language}`),
    refetchInterval: ({ state }) => (state.data?.unchecked ? 1000 : false),
  });
}

/** The published FAQs that are related to a question, the closest first. */
export function useClosestFaqs(question: string): UseQueryResult<SearchResult[]> {
  const query = new URLSearchParams({ publicId: useSession().publicId, q: question });
  return useQuery({
    queryKey: ['faqs', 'closest', question],
    queryFn: async () => (await api.get<{ results: SearchResult[] }>(`/api/search?${query}`)).results,
  });
}
