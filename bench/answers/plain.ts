import MiniSearch from 'minisearch';
import type { SetFaq } from './sets.ts';

/** MiniSearch as most sites would set it up. Gives ids, best first. */
export function plainSearch(faqs: SetFaq[]): (query: string) => string[] {
  const index = new MiniSearch({
    fields: ['question', 'answer'],
    searchOptions: { boost: { question: 2 }, fuzzy: 0.2, prefix: (term) => term.length >= 4 },
  });
  index.addAll(faqs.map((faq) => ({ ...faq, question: [faq.question, ...faq.alternates].join(' ') })));
  return (query) =>
    index
      .search(query)
      .slice(0, 10)
      .map(({ id }) => id);
}
