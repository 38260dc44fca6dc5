import { meanOf, toUnit } from '../../models/vectors.ts';
import { termSet } from '../../text/term-sets.ts';

const MOST_TERMS = 800;
const IN_QUESTION = 3;

/** What all of a site's FAQs share, such as the name of its product, tells none of them apart. */
export function centred(vectors: Float32Array[]): Float32Array[] {
  const mean = meanOf(vectors);
  // Two that share nothing with any other would become alike, so they stay empty.
  return vectors.map((vector) =>
    vector.some(Boolean) ? toUnit(vector.map((value, at) => value - (mean[at] as number))) : vector,
  );
}

function byWords(faqs: { question: string; text: string }[]): Float32Array[] {
  const terms = faqs.map(({ question, text }) => ({
    asked: termSet(question),
    all: termSet(`${question}\n${text}`),
  }));
  const counts = new Map<string, number>();
  for (const { all } of terms) for (const term of all) counts.set(term, (counts.get(term) ?? 0) + 1);
  const shared = [...counts].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
  const places = new Map(shared.slice(0, MOST_TERMS).map(([term], at) => [term, at]));

  return terms.map(({ asked, all }) => {
    const vector = new Float32Array(places.size);
    for (const term of all) {
      const at = places.get(term);
      const rarity = Math.log(faqs.length / (counts.get(term) ?? 1));
      if (at !== undefined) vector[at] = rarity * (asked.has(term) ? IN_QUESTION : 1);
    }
    return toUnit(vector);
  });
}

/** A unit vector for each FAQ, from its words and, in equal part, its question's meaning where that is known. */
export function profilesOf(
  faqs: { question: string; text: string }[],
  meanings?: Float32Array[],
): Float32Array[] {
  const words = centred(byWords(faqs));
  if (!meanings) return words;
  return centred(meanings).map((meaning, index) =>
    toUnit(Float32Array.of(...meaning, ...(words[index] ?? []))),
  );
}
