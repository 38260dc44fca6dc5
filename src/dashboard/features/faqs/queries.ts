import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Faq, FaqCounts } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';
import { faqsQuery } from '../answers/queries.ts';

export function useFaqs(): UseQueryResult<Faq[]> {
  return useQuery(faqsQuery);
}

export function useFaqCounts(): UseQueryResult<FaqCounts> {
  return useQuery({ queryKey: ['faqs', 'counts'], queryFn: () => api.get<FaqCounts>('/api/faqs/counts') });
}
