import { queryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Faq, FaqCounts } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';

export const faqsQuery = queryOptions({
  queryKey: ['faqs', 'all'],
  queryFn: () => api.get<Faq[]>('/api/faqs'),
});

export function useFaqs(): UseQueryResult<Faq[]> {
  return useQuery(faqsQuery);
}

export function useFaqCounts(): UseQueryResult<FaqCounts> {
  return useQuery({ queryKey: ['faqs', 'counts'], queryFn: () => api.get<FaqCounts>('/api/faqs/counts') });
}
