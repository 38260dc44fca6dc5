import { useQuery } from '@tanstack/react-query';
import type { Contradictions, StaleAnswers } from '../../../contract/upkeep.ts';
import { api } from '../../lib/api.ts';

interface Doubts {
  lookalikes?: StaleAnswers;
  contradictions?: Contradictions;
  error: Error | null;
}

/** The answers that carry no flag and may yet be wrong. They are loaded again each time that `enabled` turns true. */
export function useDoubts(enabled: boolean): Doubts {
  const lookalikes = useQuery({
    queryKey: ['faqs', 'lookalikes'],
    queryFn: () => api.get<StaleAnswers>('/api/lookalikes'),
    enabled,
  });
  const contradictions = useQuery({
    queryKey: ['faqs', 'contradictions'],
    queryFn: () => api.get<Contradictions>('/api/contradictions'),
    enabled,
  });
  return {
    lookalikes: lookalikes.data,
    contradictions: contradictions.data,
    error: lookalikes.error ?? contradictions.error,
  };
}
