import type { Faq } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';

export function moveToSection(ids: number[], sectionId: string | null): Promise<unknown> {
  return api.post('/api/faqs/section', { ids, sectionId });
}

/** Puts the FAQs back into the sections that they were in. */
export async function moveBack(faqs: Faq[]): Promise<void> {
  for (const from of new Set(faqs.map(({ sectionId }) => sectionId)))
    await moveToSection(
      faqs.flatMap(({ id, sectionId }) => (sectionId === from ? id : [])),
      from,
    );
}
