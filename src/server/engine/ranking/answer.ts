import type { Source } from './entry.ts';
import { cutExcerpt } from './excerpt.ts';
import type { Ranked } from './rank.ts';
import { isSureOfFaq, isSureOfPassage, type Verdict } from './verdict.ts';

export interface Ranking {
  verdict: Verdict;
  matches: { source: Source; related: boolean }[];
  excerpt?: string;
}

const MAX_MATCHES = 8;
/** An FAQ's words are approved by the owner, so a passage must be this much closer to go before it. */
const FAQ_HEAD_START = 0.3;

function toRanking(verdict: Verdict, first: Ranked | undefined, ranked: Ranked[]): Ranking {
  if (!first) return { verdict, matches: [] };
  const matches = [first, ...ranked.filter((other) => other !== first)]
    .slice(0, MAX_MATCHES)
    .map(({ entry, related }, at) => ({
      source: entry.source,
      related: at === 0 ? verdict !== 'none' : related,
    }));
  return { verdict, matches };
}

/**
 * FAQs and passages are judged apart: an FAQ and the card that it was written from are no rivals.
 * `closeness` compares a sentence with the question by meaning.
 */
export async function findAnswer(
  question: string,
  ranked: Ranked[],
  closeness: (sentence: string) => Promise<number>,
): Promise<Ranking> {
  const faqs = ranked.filter(({ entry }) => entry.source.kind === 'faq');
  const passages = ranked.filter(({ entry }) => entry.source.kind === 'card');
  const [[faq], [passage]] = [faqs, passages];
  const isStale = faq?.entry.source.kind === 'faq' && faq.entry.source.stale;
  const passageLead = (passage?.score ?? 0) - (faq?.score ?? 0);

  if (!isStale && (faq?.exact || passageLead < FAQ_HEAD_START) && isSureOfFaq(question, faqs)) {
    return toRanking('sure', faq, ranked);
  }
  const related = ranked.find((candidate) => candidate.related);
  const otherwise = toRanking(related ? 'unsure' : 'none', related ?? ranked[0], ranked);
  // A stale FAQ holds no card back, because the card is what changed.
  if (passage?.entry.source.kind !== 'card' || (passageLead <= 0 && faq?.related && !isStale))
    return otherwise;

  const excerpt = await cutExcerpt(passage.entry.source.passage.html, question, closeness);
  if (isSureOfPassage(question, passages, excerpt.closeness)) {
    return { ...toRanking('sure', passage, ranked), excerpt: excerpt.html };
  }
  return related === passage ? { ...otherwise, excerpt: excerpt.html } : otherwise;
}
