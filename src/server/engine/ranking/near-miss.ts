import { PLACES, RIVALS, SYNONYMS } from '../duplicates/lexicon.ts';
import { contentTerms, isStopWord } from '../text/words.ts';
import type { Candidate } from './candidates.ts';
import { isTelling } from './telling.ts';
import { termsOf } from './word-index.ts';

const ALTERNATIVES = [PLACES, ...RIVALS];
/** The share of their words that two questions have in common if they differ in one spot only. */
const SAME_FRAME = 0.6;
const MAX_REPLACED = 2;
const OPPOSITES: Record<string, string> = { in: 'out', out: 'in', on: 'off', off: 'on' };

function canonical(term: string): string {
  return SYNONYMS.get(term) ?? term;
}

/** What most of the phrasings have. The rest may vary, as the owner has shown. */
function essentialTerms(phrasings: string[][]): string[] {
  const sets = phrasings.map((terms) => new Set(terms.map(canonical)));
  return [...new Set(sets.flatMap((terms) => [...terms]))].filter(
    (term) => !isStopWord(term) && 2 * sets.filter((terms) => terms.has(term)).length >= sets.length,
  );
}

/** Such as "check-in" for "check-out". */
function hasOppositeParticle(asked: string[], phrasings: string[][]): boolean {
  const phrased = (verb: string, particle: string | undefined): boolean =>
    phrasings.some((terms) => terms.some((term, at) => term === verb && terms[at + 1] === particle));
  return asked.some((verb, at) => {
    const particle = asked[at + 1] ?? '';
    return (
      Object.hasOwn(OPPOSITES, particle) && phrased(verb, OPPOSITES[particle]) && !phrased(verb, particle)
    );
  });
}

/**
 * Such as "desktop app" where a passage only ever says "mobile app", or "gift boxes" for "gift vouchers": of two
 * words that name one thing it has one, and each time with another word in the place of the second.
 */
function namesOtherKind(asked: string[], text: string, has: Candidate['has']): boolean {
  const clauses = text.split(/[,.;:()\n]/).map(termsOf);
  const isUnasked = (term = ''): boolean => isTelling(term) && !asked.includes(term);
  return asked.some((term, at) =>
    [-1, 1].some((side) => {
      const beside = asked[at + side] ?? '';
      if (!isTelling(term) || !isTelling(beside) || has(beside)) return false;
      const neighbours = clauses.flatMap((terms) =>
        terms.flatMap((own, place) => (own === term ? [terms[place + side]] : [])),
      );
      return neighbours.length > 0 && neighbours.every(isUnasked);
    }),
  );
}

/**
 * Whether the question asks for something in the place of what the entry is about: "Do you ship to Mexico?" for
 * Canada, "Is dinner included?" for breakfast. By meaning such a question is as close as a true rewording.
 */
export function isNearMiss(question: string, { entry: { phrasings, source }, has }: Candidate): boolean {
  const asked = termsOf(question);
  if (hasOppositeParticle(asked, phrasings)) return true;
  if (source.kind === 'card' && namesOtherKind(asked, source.passage.text, has)) return true;

  const askedFor = new Set(asked.map(canonical));
  const lacking = asked.filter((term) => !isStopWord(term) && !has(term)).map(canonical);
  const subject = [
    ...essentialTerms(phrasings),
    ...(source.kind === 'card' ? contentTerms(source.passage.text).map(canonical) : []),
  ];
  const unasked = subject.filter((term) => !askedFor.has(term));
  if (ALTERNATIVES.some((list) => [lacking, unasked].every((terms) => terms.some((term) => list.has(term)))))
    return true;

  const isFew = ({ length }: string[]): boolean => length > 0 && length <= MAX_REPLACED;
  return (
    isFew(lacking) &&
    phrasings.some((phrasing) => {
      const replaced = phrasing.filter((term) => unasked.includes(canonical(term)));
      const shared = asked.filter((term) => phrasing.includes(term));
      return isFew(replaced) && shared.length >= SAME_FRAME * Math.max(asked.length, phrasing.length);
    })
  );
}
