import { SAMPLE_FAQS } from '../../../src/server/features/publishing/sample-faqs.ts';

const WORDS = [
  ...new Set(SAMPLE_FAQS.flatMap(({ answer }) => answer.replace(/<[^>]*>/g, ' ').match(/[a-z]{2,}/g) ?? [])),
];
const KEYWORDS = ['shipping', 'returns', 'payment', 'account', 'orders', 'privacy', 'warranty', 'gifts'];

export interface MadeUpFaq {
  question: string;
  answer: string;
  tags: string[];
}

/** FAQs of about 80 words, in an order that compresses no better than prose. The same seed gives the same ones. */
export function madeUpFaqs(count: number, seed: number): MadeUpFaq[] {
  let state = seed + 1;
  function pick(choices: string[]): string {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length] as string;
  }
  const words = (length: number): string => Array.from({ length }, () => pick(WORDS)).join(' ');

  return Array.from({ length: count }, () => ({
    question: `How ${words(8)}?`,
    answer: `<p>${words(40)}.</p><ul><li>${words(10)}</li><li>${words(10)}</li></ul><p>${words(18)} <a href="https://example.com/${pick(WORDS)}">${words(2)}</a>.</p>`,
    tags: [pick(KEYWORDS), pick(KEYWORDS)],
  }));
}
