import {
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { Activity, ActivityLine } from '../../../contract/activity.ts';
import { api } from '../../lib/api.ts';

export type Filter = Partial<Record<'person' | 'faqId' | 'line', string | null>>;

export function useActivity(filter: Filter): UseInfiniteQueryResult<ActivityLine[]> {
  return useInfiniteQuery({
    queryKey: ['activity', filter],
    initialPageParam: '',
    queryFn({ pageParam: before }) {
      const query = new URLSearchParams();
      for (const [name, value] of Object.entries({ ...filter, before })) if (value) query.set(name, value);
      return api.get<Activity>(`/api/activity?${query}`);
    },
    getNextPageParam: ({ next }) => next?.toString(),
    select: ({ pages }) => pages.flatMap(({ lines }) => lines),
    gcTime: 0,
  });
}

export function useActors(): UseQueryResult<{ people: string[] }> {
  return useQuery({
    queryKey: ['activity', 'people'],
    queryFn: () => api.get<{ people: string[] }>('/api/activity/people'),
  });
}
