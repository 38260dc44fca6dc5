import type { NearMiss } from '../../../contract/chat.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';

export async function teachNearMiss(question: string): Promise<NearMiss> {
  const taught = await api.post<NearMiss>('/api/chat/near-misses', { question });
  await refresh('near-misses', 'gaps');
  return taught;
}

export async function forgetNearMiss({ id }: NearMiss): Promise<void> {
  await api.delete(`/api/chat/near-misses/${id}`);
  await refresh('near-misses', 'gaps');
}
