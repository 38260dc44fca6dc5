import { contrast } from './contrast.ts';
import { type Question, readQuestion } from './question.ts';

const LARGEST_GROUP = 100;

type Pair = Record<'one' | 'other', number>;

/**
 * Joins pairs into groups of places, the likest pairs first. A question that resembles two different ones joins
 * only one of them: "Do you ship abroad?" must not tie Canada to Mexico.
 */
export function toGroups(questions: string[], pairs: Pair[], ownName = ''): number[][] {
  const places = new Set(pairs.flatMap(({ one, other }) => [one, other]));
  const read = new Map([...places].map((place) => [place, readQuestion(questions[place] ?? '', ownName)]));
  const groups = new Map([...places].map((place) => [place, [place]]));
  const differ = (a: number, b: number): boolean =>
    contrast(read.get(a) as Question, read.get(b) as Question);

  for (const { one, other } of pairs) {
    const [left = [], right = []] = [groups.get(one), groups.get(other)];
    if (left === right || left.length + right.length > LARGEST_GROUP) continue;
    if (left.some((a) => right.some((b) => differ(a, b)))) continue;
    left.push(...right);
    for (const place of right) groups.set(place, left);
  }
  return [...new Set(groups.values())].filter((group) => group.length > 1);
}

/** The first pairs among the places that are not taken, with each place in one pair at most. */
export function toCouples(pairs: Pair[], taken: number[]): number[][] {
  const used = new Set(taken);
  return pairs.flatMap(({ one, other }) => {
    if (used.has(one) || used.has(other)) return [];
    used.add(one).add(other);
    return [[one, other]];
  });
}
