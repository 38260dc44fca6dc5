import { queryOptions } from '@tanstack/react-query';
import type { AiStatus } from '../../../contract/authoring.ts';
import { api } from '../../lib/api.ts';

export const aiStatusQuery = queryOptions({
  queryKey: ['ai', 'status'],
  queryFn: () => api.get<AiStatus>('/api/ai/status'),
});
