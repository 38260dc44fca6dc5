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
      const { relevance, inHeading, anywhere, phrased } = candidate;
      const score = 0.5 * relevance + 0.15 * inHeading + 0.15 * anywhere + 0.2 * phrased;
      return { ...candidate, score, related: anywhere >= 0.3 };
    })
    .sort((a, b) => b.score - a.score);
}

export function judge([best, next]: Ranked[]): Verdict {
  if (!best?.related) return 'none';
  const { source } = best.entry;
  if (source.kind === 'faq' && source.stale) return 'unsure';
  return best.anywhere >= 0.7 && best.score >= (next?.score ?? 0) ? 'sure' : 'unsure';
}
