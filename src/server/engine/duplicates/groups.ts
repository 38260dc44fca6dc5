import { contrast } from './contrast.ts';
import type { Pair } from './pairs.ts';
import { type Question, readQuestion } from './question.ts';

const LARGEST_GROUP = 100;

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
