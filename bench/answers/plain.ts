import MiniSearch from 'minisearch';
import type { Embedder } from '../../src/server/engine/models/embedder.ts';
import { dot } from '../../src/server/engine/models/vectors.ts';
import { embedAll } from './embed.ts';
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

/** Vector search as most sites would set it up, with Askwell's own model: an FAQ counts by its nearest text. */
export async function plainMeaning(
  embedder: Embedder,
  faqs: SetFaq[],
): Promise<(query: string) => Promise<string[]>> {
  const indexed: { id: string; vectors: Float32Array[] }[] = [];
  for (const { id, question, answer, alternates } of faqs) {
    const texts = [question, ...alternates, `${question}\n${answer ?? ''}`];
    indexed.push({ id, vectors: await embedAll(embedder, texts) });
  }
  return async (query) => {
    const asked = await embedder.embed(query);
    return indexed
      .map(({ id, vectors }) => ({ id, score: Math.max(...vectors.map((vector) => dot(asked, vector))) }))
      .sort((a, b) => b.score - a.score)
      .map(({ id }) => id);
  };
}
