import type { Embedder } from '../../src/server/engine/models/embedder.ts';
import { openEmbedder } from './embed.ts';
import { type Figures, share } from './figures.ts';
import { plainMeaning, plainSearch } from './plain.ts';
import type { BenchPage } from './server.ts';
import type { QuestionSet } from './sets.ts';

/** Where each way of searching puts a question's FAQ, counting from 1. */
export type Places = Record<string, number>;

let opened: Promise<Embedder | undefined> | undefined;

export async function searchThrough(page: BenchPage, { faqs, queries }: QuestionSet): Promise<Places[]> {
  opened ??= openEmbedder();
  const embedder = await opened;
  const byWords = plainSearch(faqs);
  const byMeaning = embedder && (await plainMeaning(embedder, faqs));
  const places: Places[] = [];
  for (const { query, relevant } of queries.filter(({ relevant }) => relevant.length > 0)) {
    const place = (ids: string[]): number => ids.findIndex((id) => relevant.includes(id)) + 1 || Infinity;
    places.push({
      Askwell: place(await page.search(query)),
      ...(byMeaning && { Vectors: place(await byMeaning(query)) }),
      MiniSearch: place(byWords(query)),
    });
  }
  return places;
}

export function searchFigures(places: Places[]): Figures {
  const ways = Object.keys(places[0] ?? {});
  const shares = [1, 3].flatMap((top) =>
    ways.map((way) => [`${way} top ${top}`, share(places, (place) => (place[way] ?? Infinity) <= top)]),
  );
  return { questions: places.length, ...Object.fromEntries(shares) };
}
