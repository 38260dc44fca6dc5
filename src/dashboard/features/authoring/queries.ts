import { queryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AiStatus } from '../../../contract/authoring.ts';
import { api } from '../../lib/api.ts';

export const aiStatusQuery = queryOptions({
  queryKey: ['ai', 'status'],
  queryFn: () => api.get<AiStatus>('/api/ai/status'),
});

const POLL_MS = 2000;

export function isLoadingModels({ search, answering }: AiStatus): boolean {
  return search === 'loading' || answering === 'loading';
}

/** The status, kept fresh for as long as the models load or have texts to read. */
export function useAiStatus(): UseQueryResult<AiStatus> {
  return useQuery({
    ...aiStatusQuery,
    refetchInterval: ({ state: { data } }) =>
      data && (isLoadingModels(data) || (data.search === 'semantic' && data.pending > 0)) ? POLL_MS : false,
  });
}
