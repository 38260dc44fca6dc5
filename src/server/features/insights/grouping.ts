import { dot } from '../../engine/models/vectors.ts';
import { contentTerms } from '../../engine/text/words.ts';
import { inBatches } from '../../platform/time/batches.ts';

/**
 * How alike a question must be to a group's questions, on average, to join them. Half the words are not enough:
 * "ship to Canada" is not "ship to Mexico".
 */
const ALIKE = { meaning: 0.5, words: 0.51 };

function shareOfTerms(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return shared === 0 ? 0 : shared / Math.sqrt(a.size * b.size);
}

/**
 * Each item in turn joins the group that it is most like, so a newcomer never moves those before it and a
 * group keeps its first item. The average keeps a group from drifting along a chain of near neighbours.
 */
async function gather<Item>(
  items: Item[],
  likeness: (a: Item, b: Item) => number,
  least: number,
): Promise<number[][]> {
  const groups: { items: Item[]; places: number[] }[] = [];
  for await (const batch of inBatches([...items.entries()], 10)) {
    for (const [place, item] of batch) {
      let best: { group?: (typeof groups)[number]; mean: number } = { mean: least };
      for (const group of groups) {
        const mean = group.items.reduce((sum, other) => sum + likeness(item, other), 0) / group.items.length;
        if (mean >= best.mean) best = { group, mean };
      }
      best.group?.items.push(item);
      best.group?.places.push(place);
      if (!best.group) groups.push({ items: [item], places: [place] });
    }
  }
  return groups.map((group) => group.places);
}

/** Gives groups of places in `questions`: by meaning where there are vectors, otherwise by shared words. */
export async function groupQuestions(
  questions: string[],
  vectors: Float32Array[] | undefined,
): Promise<number[][]> {
  if (vectors) return gather(vectors, dot, ALIKE.meaning);
  const terms: Set<string>[] = [];
  for await (const batch of inBatches(questions, 50))
    terms.push(...batch.map((question) => new Set(contentTerms(question))));
  return gather(terms, shareOfTerms, ALIKE.words);
}
