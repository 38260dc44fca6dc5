import { type FaqText, statementsOfFaq } from '../facts/faq-text.ts';
import { withoutFacts } from '../facts/statements.ts';
import type { Models } from '../models/models.ts';
import { dot } from '../models/vectors.ts';
import { countShared } from '../text/term-sets.ts';
import { type CardVersions, compareCard, isRewritten, rewordedIn } from './card-change.ts';
import { withHeading } from './judge.ts';
import { subjectTerms } from './subject.ts';

// Which answers a change may concern. It is asked of every FAQ, so it works on outlines that are made once.

export interface ChangeOutline {
  /** The canonical forms of the facts that the card no longer states. */
  lostForms: Set<string>;
  reworded: Reworded[];
}

interface Reworded {
  /** Among the card's old statements. */
  place: number;
  text: string;
  terms: Set<string>;
  /** Those that the sentence no longer has. */
  dropped: Set<string>;
}

export interface FaqOutline {
  forms: string[];
  terms: Set<string>;
  /** Its question and the start of its answer. */
  opening: string;
  /** Of its question. */
  vector?: Float32Array;
}

/** Past this a page was written anew, and the answers that are near some sentence of it would be all of them. */
const MOST_REWORDED = 30;
const PER_SENTENCE = 3;
const SHORTLIST = 6;
const NEAR = { words: 0.5, meaning: 0.42 };
const OPENING_CHARS = 400;

export function outlineChange(card: CardVersions): ChangeOutline {
  const change = compareCard(card);
  const reworded = rewordedIn(change)
    .filter((before) => isRewritten(change, before))
    .slice(0, MOST_REWORDED)
    .map((before) => {
      const terms = subjectTerms(withoutFacts(before));
      const kept = subjectTerms(change.successors.get(before)?.text ?? '');
      const dropped = new Set([...terms].filter((term) => !kept.has(term)));
      return { place: change.old.indexOf(before), text: withHeading(before), terms, dropped };
    });
  const forms = [...change.lost.keys()].flatMap(({ claims, implies = [] }) => [...claims.flat(), ...implies]);
  return { lostForms: new Set(forms), reworded };
}

export function outlineFaqs(faqs: FaqText[]): FaqOutline[] {
  return faqs.map((faq) => {
    const statements = statementsOfFaq(faq);
    const text = statements.map((statement) => statement.text).join(' ');
    return {
      forms: statements.flatMap(({ facts }) => facts.flatMap(({ claims }) => claims.flat())),
      terms: subjectTerms(text),
      opening: text.slice(0, OPENING_CHARS),
    };
  });
}

function highest<T>(items: T[], count: number, least: number, scoreOf: (item: T, at: number) => number): T[] {
  return items
    .map((item, at) => ({ item, score: scoreOf(item, at) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ item }) => item);
}

/** A word that the card has taken back counts twice. */
function nearByWords({ terms, dropped }: Reworded, faqs: FaqOutline[]): FaqOutline[] {
  const share = (faq: FaqOutline): number =>
    (countShared(terms, faq.terms) + countShared(dropped, faq.terms)) / (terms.size || 1);
  return highest(faqs, PER_SENTENCE, NEAR.words, share);
}

async function nearByMeaning(models: Models, { text }: Reworded, faqs: FaqOutline[]): Promise<FaqOutline[]> {
  const [sentence] = (await models.embed([text])) ?? [];
  if (!sentence) return [];
  const closeness = (vector?: Float32Array): number => (vector ? dot(vector, sentence) : -1);
  const shortlist = highest(faqs, SHORTLIST, 0, ({ vector }) => closeness(vector));
  const vectors = await models.embed(shortlist.map(({ opening }) => opening));
  return highest(shortlist, PER_SENTENCE, NEAR.meaning, (_, at) => closeness(vectors?.[at]));
}

/** For the few FAQs that are nearest to a sentence whose wording has changed: the places of those sentences. */
export async function findRelated(
  models: Models,
  { reworded }: ChangeOutline,
  faqs: FaqOutline[],
): Promise<Map<FaqOutline, number[]>> {
  const related = new Map<FaqOutline, number[]>();
  for (const sentence of faqs.length > 0 ? reworded : []) {
    for (const faq of new Set([
      ...nearByWords(sentence, faqs),
      ...(await nearByMeaning(models, sentence, faqs)),
    ]))
      related.set(faq, [...(related.get(faq) ?? []), sentence.place]);
  }
  return related;
}
