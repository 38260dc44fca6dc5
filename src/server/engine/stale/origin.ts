import { gatherEvidence, isBacked, isSameFact } from '../facts/evidence.ts';
import type { Statement } from '../facts/statements.ts';
import { groupBy } from '../group-by.ts';
import { remembered } from '../remembered.ts';
import { overlap, termSet } from '../text/term-sets.ts';
import { type CardChange, mentionsIn, squeeze } from './card-change.ts';
import { isSameSubject, type Mention, subjectsOf } from './subject.ts';

/** A price list may state one amount thousands of times. Past this, only the likely places are weighed. */
const MOST_WEIGHED = 60;
/** The likely places that each sign adds: the same sentence, the quote, and the rarest shared words. */
const MOST_PER_SIGN = 20;
/** Comparing subjects is slow, so only the best few get that far. */
const SHORTLIST = 10;
const SUBJECT_WEIGHT = 2;
/** A place that is this far ahead of the next is the one that an answer came from. */
const CLEAR_LEAD = 0.2;

export interface Origin {
  stated: Mention;
  /** False if the card states the value in another place too, which fits about as well and fared differently. */
  isClear: boolean;
}

function around({ statement: { text }, fact }: Mention, before: number, after: number): string {
  return `${text.slice(Math.max(0, fact.start - before), fact.start)} ${text.slice(fact.end, fact.end + after)}`;
}

const wordingIn = remembered(({ text, heading }: Statement) => ({
  squeezed: squeeze(text),
  terms: termSet(text),
  withHeading: termSet(`${heading} ${text}`),
}));
const wordsNear = remembered((mention: Mention) => termSet(around(mention, 24, 16)));
const evidenceOf = remembered(({ fact }: Mention) => gatherEvidence([fact]));
const indexOf = remembered((mentions: Mention[]) => ({
  bySentence: groupBy(mentions, ({ statement }) => [wordingIn(statement).squeezed]),
  byTerm: groupBy(mentions, (mention) =>
    termSet(`${mention.statement.heading} ${around(mention, 100, 100)}`),
  ),
}));

function isCopy(said: Mention, stated: Mention): boolean {
  return wordingIn(said.statement).squeezed === wordingIn(stated.statement).squeezed;
}

/**
 * Gives the function that finds the place in the old card that a fact of the FAQ came from, if that place has
 * changed. A card may say "30 days" about several things.
 */
export function lostOriginFinder(
  change: CardChange,
  question: string,
  quoted: Map<Statement, string>,
): (said: Mention) => Origin | undefined {
  const asked = termSet(question);
  const quotedMentions = mentionsIn([...quoted.keys()]);

  function placesOf(form: string, said: Mention): Mention[] {
    const all = change.mentions.get(form) ?? [];
    if (all.length <= MOST_WEIGHED) return all;
    const { bySentence, byTerm } = indexOf(all);
    const byRareTerms = [...termSet(around(said, 100, 100)), ...asked]
      .map((term) => byTerm.get(term) ?? [])
      .concat([all])
      .sort((a, b) => a.length - b.length)
      .flatMap((mentions) => mentions.slice(0, MOST_PER_SIGN));
    const signs = [bySentence.get(wordingIn(said.statement).squeezed), quotedMentions.get(form), byRareTerms];
    return signs.flatMap((mentions = []) => mentions.slice(0, MOST_PER_SIGN));
  }

  function likeness(said: Mention, stated: Mention): number {
    const [written, source] = [wordingIn(said.statement), wordingIn(stated.statement)];
    return (
      (isCopy(said, stated) ? 4 + Number(said.fact.start === stated.fact.start) : 0) +
      Number(quoted.has(stated.statement)) * 3 +
      overlap(written.terms, source.terms) +
      overlap(asked, source.withHeading) +
      overlap(wordsNear(said), wordsNear(stated)) / 2
    );
  }

  const isLost = ({ fact }: Mention): boolean => change.lost.has(fact);

  function faredAlike(one: Mention, other: Mention): boolean {
    const [heir, otherHeir] = [change.lost.get(one.fact), change.lost.get(other.fact)];
    return heir && otherHeir
      ? isSameFact(heir, otherHeir)
      : isLost(one) === isLost(other) && heir === otherHeir;
  }

  return (said) => {
    const forms = said.fact.claims.flat();
    const inPart = { ...said.fact, claims: [forms] };
    const candidates = [...new Set(forms.flatMap((form) => placesOf(form, said)))].filter((stated) =>
      isBacked(inPart, evidenceOf(stated)),
    );
    if (!candidates.some(isLost)) return undefined;
    const whole = candidates.filter((stated) => isBacked(said.fact, evidenceOf(stated)));
    // Half of a range is another fact, unless it stands in the very sentence that the FAQ quotes.
    const inQuote = candidates.filter(({ statement }) => quoted.has(statement));
    const possible = [whole, inQuote, candidates].find((places) => places.length > 0) ?? [];
    const ranked = possible
      .map((stated) => ({ stated, score: likeness(said, stated) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, SHORTLIST)
      .map(({ stated, score }) => {
        const isSame = isSameSubject(subjectsOf(question, said, change.card.title, stated));
        const isTraced = isSame || quoted.has(stated.statement) || isCopy(said, stated);
        return { stated, isTraced, score: score + Number(isSame) * SUBJECT_WEIGHT };
      })
      .sort((a, b) => b.score - a.score);

    const lost = ranked.find(({ stated }) => isLost(stated));
    if (!lost) return undefined;
    const rival = ranked.find(({ stated }) => !faredAlike(stated, lost.stated));
    const lead = lost.score - (rival?.score ?? Number.NEGATIVE_INFINITY);
    if (rival?.isTraced && lead <= -CLEAR_LEAD) return undefined;
    const isClear = possible !== candidates && (!rival || (lost.isTraced && lead >= CLEAR_LEAD));
    return { stated: lost.stated, isClear };
  };
}
