import { z } from 'zod';
import { type Figures, printTables, share } from './figures.ts';
import { openPage, type Server } from './server.ts';
import { type Half, halfOf, type QuestionSet, readLines } from './sets.ts';

const TARGET = 0.85;
const translated = z.object({ query: z.string(), translations: z.record(z.string(), z.string()) });

/** Asks a set's questions as they are and in other languages, of FAQs that are not translated. */
export async function benchLanguages(
  server: Server,
  sets: QuestionSet[],
  file: string,
  half: Half,
): Promise<void> {
  const lines = readLines(file, translated).filter(({ query }) => halfOf(query) === half);
  for (const set of sets) {
    const asked = lines.flatMap(({ query, translations }) => {
      const relevant = set.queries.find((other) => other.query === query)?.relevant ?? [];
      return relevant.length > 0 ? { relevant, wordings: { original: query, ...translations } } : [];
    });
    if (asked.length === 0) continue;
    const page = await openPage(server);
    await page.add(set.faqs);
    await page.untilIndexed();

    const places = new Map<string, number[]>();
    for (const { relevant, wordings } of asked) {
      for (const [language, query] of Object.entries(wordings)) {
        const place = (await page.search(query)).findIndex((id) => relevant.includes(id)) + 1 || Infinity;
        places.set(language, [...(places.get(language) ?? []), place]);
      }
    }
    const within = (language: string, most: number): number =>
      Number(share(places.get(language) ?? [], (place) => place <= most));
    const rows = [...places].map(([language, { length }]): [string, Figures] => [
      language,
      {
        questions: length,
        'top 1': within(language, 1),
        'top 3': within(language, 3),
        [`top 1 to the original's (target ${TARGET})`]: (within(language, 1) / within('original', 1)).toFixed(
          2,
        ),
      },
    ]);
    printTables({
      [`Search across languages, on the ${half} half of ${set.name}`]: Object.fromEntries(rows),
    });
  }
}
