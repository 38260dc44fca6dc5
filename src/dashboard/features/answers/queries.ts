import { queryOptions } from '@tanstack/react-query';
import type { Faq } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';

export const faqsQuery = queryOptions({
  queryKey: ['faqs', 'all'],
  queryFn: () => api.get<Faq[]>('/api/faqs'),
});
