import { fold, termsOf } from '../../contract/highlight.ts';
import { excerptOf } from '../../contract/matching-line.ts';
import type { FoundFaq, IndexedFaq } from '../../contract/search.ts';

interface Searchable {
  faq: IndexedFaq;
  /** The question and the keywords, and the answer, each as words with a space before them. */
  title: string;
  text: string;
}

const MOST_RESULTS = 10;
const TITLE_WEIGHT = 3;

export function toIndex(faqs: IndexedFaq[]): Searchable[] {
  const words = (text: string): string => ` ${fold(text).replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')}`;
  return faqs.map((faq) => ({ faq, title: words(`${faq.question} ${faq.tags}`), text: words(faq.text) }));
}

/** Rare words count for more than common ones, and the question for more than the answer. */
export function findWords(all: Searchable[], query: string): IndexedFaq[] {
  const scores = new Map<IndexedFaq, number>();
  for (const term of new Set(termsOf(query))) {
    // Without its last letters, a long word also finds its other forms. Other scripts join words or particles.
    const stem = term.slice(0, Math.max(5, term.length - 2));
    const sought = /^[a-z\d]/.test(term) ? ` ${stem}` : stem;
    const holders = all.filter(({ title, text }) => title.includes(sought) || text.includes(sought));
    const rarity = Math.log(1 + all.length / holders.length);
    for (const { faq, title } of holders)
      scores.set(faq, (scores.get(faq) ?? 0) + rarity * (title.includes(sought) ? TITLE_WEIGHT : 1));
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_RESULTS)
    .map(([faq]) => faq);
}

let index: Searchable[] | undefined;

/** Searches a static export, whose index is fetched once. */
export async function searchFile(address: string, query: string): Promise<FoundFaq[]> {
  index ??= toIndex(await (await fetch(address)).json());
  return findWords(index, query).map((faq) => ({
    ...faq,
    excerpt: excerptOf(faq.question, faq.text, query),
  }));
}
