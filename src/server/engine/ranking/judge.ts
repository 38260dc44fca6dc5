import type { Candidate } from './candidates.ts';

export type Verdict = 'sure' | 'unsure' | 'none';

export interface Ranked extends Candidate {
  score: number;
  /** Close enough to be listed or suggested. */
  related: boolean;
}

export function rank(candidates: Candidate[]): Ranked[] {
  return candidates
    .map((candidate) => {
      const { relevance, inHeading, anywhere, phrased, meaning } = candidate;
      const score = 0.5 * relevance + 0.15 * inHeading + 0.15 * anywhere + 0.2 * phrased;
      const closeness = meaning ? (meaning.nearest + meaning.said) / 2 : score;
      return { ...candidate, score: closeness + score / 2, related: anywhere >= 0.3 || closeness > 0.6 };
    })
    .sort((a, b) => b.score - a.score);
}

export function judge([best, next]: Ranked[]): Verdict {
  if (!best?.related) return 'none';
  const { source } = best.entry;
  if (source.kind === 'faq' && source.stale) return 'unsure';
  if (best.meaning) return 2 * best.score - (next?.score ?? 0) > 1.8 ? 'sure' : 'unsure';
  return best.anywhere >= 0.7 && best.score >= (next?.score ?? 0) ? 'sure' : 'unsure';
}
