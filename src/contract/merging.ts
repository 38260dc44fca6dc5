import type { Faq } from './faqs.ts';
import { LIMITS } from './limits.ts';
import { isVisible } from './visibility.ts';

export type Lists = Pick<Faq, 'tags' | 'alternates'>;

/** What becomes of the keywords and questions of an FAQ that is merged into another. */
export interface Handover {
  faq: Faq;
  given: Lists;
  /** New to the FAQ that stays, but not given to it. */
  withheld: Lists;
}

function newEntries(offered: string[], held: string[]): string[] {
  const known = new Set(held.map((entry) => entry.toLowerCase()));
  return offered.filter((entry) => !known.has(entry.toLowerCase()) && known.add(entry.toLowerCase()));
}

/**
 * The FAQ that stays takes what is new to it, as far as it has room. But a merge publishes nothing: what visitors
 * don't see today goes only to a draft.
 */
export function planHandovers(kept: Faq, merged: Faq[]): Handover[] {
  const held: Lists = { tags: [...kept.tags], alternates: [...kept.alternates] };
  return merged.map((faq) => {
    const tags = newEntries(faq.tags, held.tags);
    const alternates = newEntries([faq.question, ...faq.alternates], [kept.question, ...held.alternates]);
    const mayGive = isVisible(faq) || kept.status === 'draft';
    const given: Lists = {
      tags: tags.splice(0, mayGive ? LIMITS.keywordsPerFaq - held.tags.length : 0),
      alternates: alternates.splice(0, mayGive ? LIMITS.alternatesPerFaq - held.alternates.length : 0),
    };
    held.tags.push(...given.tags);
    held.alternates.push(...given.alternates);
    return { faq, given, withheld: { tags, alternates } };
  });
}
