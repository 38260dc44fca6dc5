import type { Faq } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';

/** Reads the FAQ anew, so that nothing a colleague has added meanwhile is lost. Gives what it held before. */
async function changeAlternates(id: number, change: (alternates: string[]) => string[]): Promise<string[]> {
  const { alternates, revision } = await api.get<Faq>(`/api/faqs/${id}`);
  await api.put(`/api/faqs/${id}`, { alternates: change(alternates), revision });
  await refresh('faqs', 'gaps');
  return alternates;
}

/** Makes the wordings other ways to ask an FAQ, and gives the way back. */
export async function addAlternates(id: number, wordings: string[]): Promise<() => Promise<unknown>> {
  const before = await changeAlternates(id, (known) => [...known, ...wordings]);
  const added = wordings.filter((wording) => !before.includes(wording));
  return () => changeAlternates(id, (known) => known.filter((wording) => !added.includes(wording)));
}
