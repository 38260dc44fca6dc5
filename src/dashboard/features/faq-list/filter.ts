import type { Faq } from '../../../contract/faqs.ts';
import { isOut } from '../../../contract/visibility.ts';

export const STATUSES = {
  all: { label: 'All', holds: () => true },
  published: { label: 'Published', holds: isOut },
  draft: { label: 'Drafts', holds: (faq) => faq.status === 'draft' },
  scheduled: { label: 'Scheduled', holds: (faq) => faq.status === 'published' && faq.timing === 'scheduled' },
  ended: { label: 'Ended', holds: (faq) => faq.status === 'published' && faq.timing === 'ended' },
  pinned: { label: 'Pinned', holds: (faq) => faq.pinned },
  proposed: { label: 'Proposals', holds: (faq) => faq.proposal !== undefined },
  unanswered: { label: 'No answer', holds: (faq) => faq.answer === null },
  flagged: { label: 'Needs attention', holds: (faq) => faq.flags.length > 0 },
} satisfies Record<string, { label: string; holds(faq: Faq): boolean }>;
export type Status = keyof typeof STATUSES;

export function toStatus(name: string | null): Status {
  return name && Object.hasOwn(STATUSES, name) ? (name as Status) : 'all';
}

function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}

const texts = new WeakMap<Faq, string>();

function searchText(faq: Faq): string {
  let text = texts.get(faq);
  if (text === undefined) {
    const answer = faq.answer?.replace(/<[^>]*>/g, ' ').replaceAll('&amp;', '&');
    text = fold([faq.question, answer, ...faq.tags, ...faq.alternates].join(' '));
    texts.set(faq, text);
  }
  return text;
}

export function filterFaqs(faqs: Faq[], keyword: string | undefined, query: string): Faq[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return faqs.filter(
    (faq) =>
      (!keyword || faq.tags.includes(keyword)) && words.every((word) => searchText(faq).includes(word)),
  );
}

/** What "Publish all" takes: answered, with no fact in doubt. */
export function isReady(faq: Faq): boolean {
  return faq.status === 'draft' && faq.answer !== null && faq.flags.length === 0;
}
