import { contentTerms } from './words.ts';

export function termSet(text: string): Set<string> {
  return new Set(contentTerms(text));
}

export function countShared(some: Set<string>, others: Set<string>): number {
  let shared = 0;
  for (const term of some) if (others.has(term)) shared++;
  return shared;
}

/** From 0 for no term in common to 1 for the same terms. */
export function overlap(some: Set<string>, others: Set<string>): number {
  return (2 * countShared(some, others)) / (some.size + others.size || 1);
}
