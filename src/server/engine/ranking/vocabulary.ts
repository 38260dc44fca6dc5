import { SYNONYMS } from '../duplicates/lexicon.ts';
import { isOneSlipApart } from '../text/rewording.ts';

/** A known term that a typed one may stand for, and how much it counts: 1 for the term itself. */
export type Variant = [term: string, weight: number];

/** All the terms of a site, to be found by their start or end, by a synonym, or with a slip of the finger. */
export interface Vocabulary {
  add(term: string): void;
  /** `isKnown` leaves out the terms of texts that are not searched, such as those in other languages. */
  variantsOf(term: string, unfinished: boolean, isKnown: (term: string) => boolean): Variant[];
}

const MAX_VARIANTS = 50;
const LATIN_OR_DIGITS = /^[a-z\d]+$/;

function synonymsOf(term: string): Variant[] {
  const meaning = SYNONYMS.get(term);
  return meaning
    ? [...SYNONYMS].flatMap(([other, its]): Variant[] => (its === meaning ? [[other, 0.6]] : []))
    : [];
}

function weightWithin(term: string, longer: string, unfinished: boolean): number {
  const extra = longer.length - term.length;
  const starts = longer.startsWith(term);
  if (starts && unfinished) return 0.8;
  if (/\d/.test(term)) return 0;
  if (!LATIN_OR_DIGITS.test(term)) return term.length > 2 || /[^\p{Cased}]/u.test(term) ? 0.6 : 0;
  if (term.length < 4) return 0;
  if (starts) return 0.6;
  // The last part of a compound, as in "Versandkosten".
  return longer.endsWith(term) && extra >= 4 ? 0.5 : 0;
}

export function createVocabulary(): Vocabulary {
  // One string, because `indexOf` finds a piece of a word in it faster than any loop over the words.
  let lines = '\n';
  const byLength: string[][] = [];

  function longerTerms(term: string, unfinished: boolean, isKnown: (term: string) => boolean): Variant[] {
    const variants: Variant[] = [];
    const needle = term.length < 4 && LATIN_OR_DIGITS.test(term) ? `\n${term}` : term;
    for (let at = lines.indexOf(needle); at >= 0 && variants.length < MAX_VARIANTS; ) {
      const end = lines.indexOf('\n', at + 1);
      const longer = lines.slice(lines.lastIndexOf('\n', at) + 1, end);
      const weight = longer === term ? 0 : weightWithin(term, longer, unfinished);
      if (weight > 0 && isKnown(longer)) variants.push([longer, weight]);
      at = lines.indexOf(needle, end);
    }
    return variants;
  }

  /** For a term that the site doesn't have: its misspellings, and words that it starts or ends with. */
  function nearTerms(term: string): Variant[] {
    if (term.length < 4 || /\d/.test(term)) return [];
    const sharesAnEnd = (other: string): boolean => other[0] === term[0] || other.at(-1) === term.at(-1);
    const letters = (word: string): string => [...word].sort().join('');
    // Among short words, another letter mostly makes another word: "font" is no slip for "front".
    const mayBeMeant = (other: string): boolean =>
      term.length > 5 || (term.length === 5 ? other[0] === term[0] : letters(other) === letters(term));
    const slips = [term.length - 1, term.length, term.length + 1].flatMap((length) =>
      (byLength[length] ?? []).filter(
        (other) => sharesAnEnd(other) && isOneSlipApart(term, other) && mayBeMeant(other),
      ),
    );
    const parts = byLength
      .slice(4, term.length)
      .flatMap((terms) =>
        terms.filter(
          (part) => term.startsWith(part) || (term.length - part.length >= 4 && term.endsWith(part)),
        ),
      );
    return [...slips.map((slip): Variant => [slip, 0.7]), ...parts.map((part): Variant => [part, 0.5])];
  }

  return {
    add(term) {
      lines += `${term}\n`;
      byLength[term.length] ??= [];
      byLength[term.length]?.push(term);
    },
    variantsOf: (term, unfinished, isKnown) => [
      ...(isKnown(term)
        ? [[term, 1] as Variant]
        : nearTerms(term)
            .filter(([near]) => isKnown(near))
            .slice(0, MAX_VARIANTS)),
      ...longerTerms(term, unfinished, isKnown),
      ...synonymsOf(term),
    ],
  };
}
