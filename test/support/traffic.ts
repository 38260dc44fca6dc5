import type { VisitorEvent } from '../../src/server/features/analytics/counter.service.ts';
import { type Owner, ok } from './client.ts';

export const SHOP = [
  {
    question: 'Do you ship to Canada?',
    answer:
      '<p>Yes. See <a href="https://example.com">our rates</a> or <a href="mailto:help@example.com">ask</a>.</p>',
    tags: ['shipping'],
  },
  {
    question: 'How do I return an item?',
    answer:
      '<p>Use <a href="https://example.com/returns?a=1&amp;b=2.5">the form</a> or <a href="tel:+15550100">call</a>.</p>',
    tags: ['returns', 'shipping'],
  },
  { question: 'Which cards do you accept?', answer: '<p>Visa and Mastercard.</p>', tags: ['payment'] },
];

/** The four reports on an owner's page. `range` is a query string. */
export async function reports(owner: Owner, range = '') {
  const read = (name: string) => ok(owner.get(`/api/${name}/${owner.publicId}?${range}`));
  return {
    ...(await read('unique-visitors')),
    faqClicks: await read('all-faqs-clicks'),
    ...(await read('category-clicks')),
    ...(await read('inner-link-clicks')),
  };
}

export const NOTHING_COUNTED = {
  uniqueVisitors: 0,
  totalVisits: 0,
  faqClicks: [],
  categoryClicks: {},
  innerLinkClicks: {},
};

export function visit(visitor: string): VisitorEvent {
  return { kind: 'visit', visitor };
}
