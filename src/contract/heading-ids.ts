import { toSlug } from './slugs.ts';

/** The own elements of an answer's page have these. */
const TAKEN_IDS = [
  '',
  'ask-chat',
  'chat',
  'chat-toggle',
  'content',
  'list',
  'query',
  'results',
  'search-notice',
  'status',
];

/** Gives each heading of one answer, in their order, an id made of its words. */
export function createHeadingIds(): (title: string) => string {
  const taken = new Set(TAKEN_IDS);
  let count = 0;
  return (title) => {
    count++;
    let id = toSlug(title).replace(/^faq-(?=\d)/, 'faq');
    while (taken.has(id)) id += `-${count}`;
    taken.add(id);
    return id;
  };
}
