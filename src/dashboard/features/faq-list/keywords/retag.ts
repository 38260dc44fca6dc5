import type { KeywordProposal } from '../../../../contract/authoring.ts';
import type { Faq } from '../../../../contract/faqs.ts';
import { api } from '../../../lib/api.ts';
import { refresh } from '../../../lib/query-client.ts';

export interface Retagging {
  faq: Faq;
  tags: string[];
}

function isSame(some: string[], others: string[]): boolean {
  return some.length === others.length && some.every((tag) => others.includes(tag));
}

/** The FAQs whose keywords the proposal would change. */
export function retaggings(faqs: Faq[], proposal: KeywordProposal): Retagging[] {
  const proposed = new Map(proposal.faqs.map(({ id, tags }) => [id, tags]));
  return faqs.flatMap((faq) => {
    const tags = proposed.get(faq.id);
    return tags && !isSame(tags, faq.tags) ? { faq, tags } : [];
  });
}

export async function retag(changes: Retagging[]): Promise<void> {
  const updates = changes.map(({ faq: { id, revision }, tags }) => ({
    updateOne: { filter: { id }, update: { $set: { tags, revision } } },
  }));
  // After a conflict too, so that the next try starts from what is there now.
  await api.post('/api/faqs/updateBulk', updates).finally(() => refresh('faqs'));
}

/** Leaves alone the FAQs that have been deleted or given other keywords since. */
export async function undoRetag(changes: Retagging[]): Promise<void> {
  const now = new Map((await api.get<Faq[]>('/api/faqs')).map((faq) => [faq.id, faq]));
  await retag(
    changes.flatMap(({ faq: before, tags }) => {
      const faq = now.get(before.id);
      return faq && isSame(faq.tags, tags) ? { faq, tags: before.tags } : [];
    }),
  );
}
