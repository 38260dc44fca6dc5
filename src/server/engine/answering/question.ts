import { dot, meanOf, toUnit } from '../models/vectors.ts';
import { HELD, type Held } from '../ranking/holds.ts';
import { termsOf } from '../ranking/word-index.ts';
import { isStopWord } from '../text/words.ts';

/** A question as its candidates are judged against it. */
export interface Question {
  text: string;
  terms: string[];
  /** Those of its terms that say what it is about. */
  telling: string[];
  /** Those that are figures, or names by their capital. */
  names: string[];
  /** From 0 to about 1 for each kind of value, by how much it sounds like asking for one. */
  wants: Record<Held, number>;
}

/** The embedder is multilingual, so these stand for their translations too. */
const WAYS_TO_ASK: Record<Held, string[]> = {
  money: ['How much is it?', 'what does it cost', 'price', 'Is there a fee?'],
  hours: ['What time?', 'when are you open', 'opening hours', 'What time does it start?'],
  duration: ['How long does it take?', 'how many days', 'How long does it last?', 'how soon'],
  address: ['Where are you?', 'address', 'where is it located', 'How do I get there?'],
  phone: ['phone number', 'Can I call you?', 'who do I ring', 'telephone'],
  email: ['email address', 'Where do I send an email?', 'can I write to you', 'e-mail'],
};
/** Any question comes about this close to each of them. */
const CHANCE = 0.15;

export type KindVectors = Map<Held, Float32Array>;

export async function embedKinds(embed: (text: string) => Promise<Float32Array>): Promise<KindVectors> {
  const kinds: KindVectors = new Map();
  for (const kind of HELD) {
    const vectors: Float32Array[] = [];
    for (const way of WAYS_TO_ASK[kind]) vectors.push(await embed(way));
    kinds.set(kind, toUnit(meanOf(vectors)));
  }
  return kinds;
}

export function readQuestion(text: string, vector?: Float32Array, kinds?: KindVectors): Question {
  const terms = termsOf(text);
  const telling = [...new Set(terms.filter((term) => !isStopWord(term)))];
  const capitalised = termsOf(text.match(/(?<=[\p{L}\d,] )\p{Lu}\S*|\d+/gu)?.join(' ') ?? '');
  const wanted = (kind: Held): number => {
    const typical = kinds?.get(kind);
    return vector && typical ? 2 * Math.max(0, dot(vector, typical) - CHANCE) : 0;
  };
  return {
    text,
    terms,
    telling,
    names: telling.filter((term) => capitalised.includes(term)),
    wants: Object.fromEntries(HELD.map((kind) => [kind, wanted(kind)])) as Question['wants'],
  };
}
