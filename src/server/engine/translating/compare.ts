import type { TranslationFlag } from '../../../contract/translations.ts';
import { gatherEvidence, isBacked } from '../facts/evidence.ts';
import { flagText } from '../facts/faq-text.ts';
import { factsOfProse, readProse } from '../facts/prose.ts';
import { groupBy } from '../group-by.ts';
import { sentenceBreaks } from '../text/sentences.ts';
import type { Fact } from '../text/values/fact.ts';
import { findNumerals } from '../text/values/numerals.ts';
import { foldInPlace } from '../text/values/patterns.ts';

const MOST_FLAGS = 50;

/** The numbers that a fact may be written with: 5 pm is also 17, and 3 May holds a 5. */
function numbersOf({ kind, text, claims }: Fact): number[] {
  const written = findNumerals(foldInPlace(text)).map(({ value }) => value);
  if (kind !== 'time' && kind !== 'date') return written;
  const parts = claims.flat().flatMap((form) => {
    const numbers = (form.match(/\d+/g) ?? []).map(Number);
    const [hour = 0, minute = 0] = numbers;
    return kind === 'date'
      ? numbers
      : [hour, hour % 12 || 12].flatMap((at) => [at, Number((at + minute / 100).toFixed(2))]);
  });
  return [...written, ...parts];
}

/**
 * Those of the facts that the others don't state. Units and months are known in some languages only. Elsewhere a fact
 * is read as a bare number, and then the number alone has to agree.
 */
function unanswered(facts: Fact[], others: Fact[]): Fact[] {
  const evidence = gatherEvidence(others);
  const counted = others.filter(({ kind }) => ['number', 'quantity', 'time', 'date'].includes(kind));
  const all = new Set(counted.flatMap(numbersOf));
  const bare = new Set(counted.filter(({ kind }) => kind === 'number').flatMap(numbersOf));
  return facts.filter((fact) => {
    if (fact.passing || isBacked(fact, evidence)) return false;
    if (fact.kind === 'number') return !numbersOf(fact).every((value) => all.has(value));
    // Only where both sides name a weekday or a month in known words can they be seen to differ.
    if (fact.kind === 'weekday' || (fact.kind === 'date' && !/\p{N}/u.test(fact.text)))
      return others.some(({ kind }) => kind === fact.kind);
    if (fact.kind === 'quantity') return !numbersOf(fact).every((value) => bare.has(value));
    return !(
      (fact.kind === 'time' || fact.kind === 'date') &&
      numbersOf(fact).some((value) => bare.has(value))
    );
  });
}

/** The prices and other amounts of each sentence or cell that has some. Inside a sentence, each language has its own order. */
function amountsByPlace(html: string): Fact[][] {
  const prose = readProse(html);
  const breaks = [
    ...sentenceBreaks(prose.text),
    ...Array.from(prose.text.matchAll(/[\t\n]/g), ({ index }) => index),
  ].sort((a, b) => a - b);
  let place = 0;
  const amounts = factsOfProse(prose).filter(({ kind, passing }) => kind === 'quantity' && !passing);
  const placeOf = ({ start }: Fact): number[] => {
    while ((breaks[place] ?? Infinity) <= start) place++;
    return [place];
  };
  return [...groupBy(amounts, placeOf).values()];
}

/** Amounts that are all there, but have changed places. Nothing is said where sentences were joined or split. */
function movedAmounts(originalHtml: string, translationHtml: string): Fact[] {
  const [original, translated] = [amountsByPlace(originalHtml), amountsByPlace(translationHtml)];
  const isParallel =
    original.length === translated.length &&
    original.every(({ length }, at) => length === translated[at]?.length);
  return isParallel ? translated.flatMap((amounts, at) => unanswered(amounts, original[at] ?? [])) : [];
}

const factsIn = (html: string): Fact[] => factsOfProse(readProse(html));

function toFlags(kind: TranslationFlag['kind'], facts: Fact[]): TranslationFlag[] {
  return [...new Set(facts.map(({ text }) => flagText(text)))]
    .slice(0, MOST_FLAGS)
    .map((text) => ({ kind, text }));
}

/** The numbers, prices, dates, times and links that only one of the two states, however each language spells them. */
export function compareFacts(originalHtml: string, translationHtml: string): TranslationFlag[] {
  const [original, translated] = [factsIn(originalHtml), factsIn(translationHtml)];
  const flags = [
    ...toFlags('unsupported', unanswered(translated, original)),
    ...toFlags('missing', unanswered(original, translated)),
  ];
  return flags.length > 0 ? flags : toFlags('moved', movedAmounts(originalHtml, translationHtml));
}

/** Whether the translation states something that the earlier original did, and the present one doesn't. */
export function statesDroppedFact(
  translationHtml: string,
  earlierHtml: string,
  presentHtml: string,
): boolean {
  const doubted = unanswered(factsIn(translationHtml), factsIn(presentHtml));
  return unanswered(doubted, factsIn(earlierHtml)).length < doubted.length;
}
