import { contentTerms } from '../text/words.ts';
import type { Candidate, Query } from './candidates.ts';

export interface Ranked extends Candidate {
  /** Near 0 for an unrelated entry, and about 1.5 for the usual right one. */
  score: number;
  /** Close enough to be listed or suggested. */
  related: boolean;
}

/** Brings a score by words alone to the scale of those that have meaning in them. */
const WORD_SCALE = 2.5;
/** Further behind the best than this, an entry is listed only for its words. */
const MAX_BEHIND = 0.6;
/** Once the best entry is related, so are the next few that come near it: the right one is often among them. */
const RUNNERS_UP = { places: 3, behind: 0.45 };
/** A query of fewer telling words comes less close to everything, by up to so much. */
const TERSE = { words: 4, allowance: 0.1 };

/** From 0 to 1. */
export function wordScore({ relevance, inHeading, anywhere, phrased }: Candidate): number {
  return 0.5 * relevance + 0.2 * inHeading + 0.15 * anywhere + 0.15 * phrased;
}

// The weights here and in verdict.ts were fitted on several sets at once. docs/quality.md says how to measure a change.
function scoreOf(candidate: Candidate): number {
  const { entry, meaning, relevance, anywhere, phrased } = candidate;
  if (!meaning) return WORD_SCALE * wordScore(candidate);
  // A heading says less about its passage than a question does about its answer.
  const heading = entry.source.kind === 'faq' ? 0.3 : 0.15;
  return (
    heading * meaning.typical +
    (1.05 - heading) * meaning.said +
    0.5 * relevance +
    0.1 * anywhere +
    0.2 * phrased
  );
}

/** The more entries there are, the closer one of them comes by chance. */
function chanceScore(entries: number): number {
  return Math.min(0.9, Math.max(0.5, 0.3 + 0.11 * Math.log(entries)));
}

function standsOut({ anywhere, score, among }: Omit<Ranked, 'related'>, words: number): boolean {
  const terseness = Math.max(0, TERSE.words - Math.max(1, words)) / (TERSE.words - 1);
  return anywhere >= 0.5 || score >= chanceScore(among) - TERSE.allowance * terseness;
}

/** Models are misled by spelling: バス (bus) lies close to パス (pass), from which it differs by a mark. */
function isLookalike(word: string, { entry, anywhere }: Candidate): boolean {
  const bare = (term: string): string => term.normalize('NFD').replace(/\p{M}/gu, '');
  return anywhere === 0 && entry.phrasings.some((terms) => terms.map(bare).includes(bare(word)));
}

/** Best first. */
export function rank(candidates: Candidate[], { text, typing }: Query): Ranked[] {
  const terms = contentTerms(text);
  const [word, secondWord] = terms;
  // Whoever has typed one word expects to see that word, and half a word has no meaning yet.
  const wordBonus = typing && !secondWord ? 1 : 0;
  const scored = candidates
    .filter((candidate) => !word || secondWord || !isLookalike(word, candidate))
    .map((candidate) => ({ ...candidate, score: scoreOf(candidate) + wordBonus * candidate.anywhere }))
    .sort((a, b) => Number(b.exact) - Number(a.exact) || b.score - a.score);
  const [best] = scored;
  const leads = best !== undefined && standsOut(best, terms.length);
  return scored.map((candidate, place) => {
    const { meaning, anywhere, score, among } = candidate;
    const behind = (best?.score ?? 0) - score;
    const isNearBest = leads && place < RUNNERS_UP.places && behind <= RUNNERS_UP.behind;
    const related = meaning
      ? anywhere >= 0.5 || isNearBest || (behind <= MAX_BEHIND && score >= chanceScore(among))
      : anywhere >= 0.2;
    return { ...candidate, related };
  });
}
