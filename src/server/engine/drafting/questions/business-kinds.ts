import { GERMAN_KINDS } from '../../languages/de/kinds.ts';
import { ENGLISH_KINDS } from '../../languages/en/kinds.ts';
import { SPANISH_KINDS } from '../../languages/es/kinds.ts';
import { FRENCH_KINDS } from '../../languages/fr/kinds.ts';
import type { KindWording, Language } from '../../languages/language.ts';
import { PORTUGUESE_KINDS } from '../../languages/pt/kinds.ts';
import type { Models } from '../../models/models.ts';
import { dot, meanOf, toUnit } from '../../models/vectors.ts';
import { countShared, termSet } from '../../text/term-sets.ts';
import { BUSINESS_KINDS, type BusinessKind } from './topics.ts';

const WORDINGS: Record<Language, Record<BusinessKind, KindWording>> = {
  en: ENGLISH_KINDS,
  de: GERMAN_KINDS,
  fr: FRENCH_KINDS,
  es: SPANISH_KINDS,
  pt: PORTUGUESE_KINDS,
};

const MOST_SAMPLES = 8;
const SAMPLE_CHARS = 500;
const WORD_CHARS = 4000;
/** What one of a kind's typical words adds to its closeness in meaning. */
const WORD_WEIGHT = 0.03;
/** A café with rooms is of two kinds. */
const NEARLY_AS_LIKELY = 0.8;
const MOST_KINDS = 2;

export function kindName(kind: BusinessKind, language: Language): string {
  return WORDINGS[language][kind].name;
}

/** The likeliest first, and none where the texts give no hint. Pass the most telling texts first. */
export async function guessKinds(
  texts: string[],
  language: Language,
  embed: Models['embed'],
): Promise<BusinessKind[]> {
  const samples = texts.filter((text) => text.trim()).slice(0, MOST_SAMPLES);
  if (samples.length === 0) return [];
  const descriptions = BUSINESS_KINDS.map((kind) => Object.values(WORDINGS[language][kind]).join(': '));
  const vectors = await embed([...descriptions, ...samples.map((text) => text.slice(0, SAMPLE_CHARS))]);
  const meaning = vectors && toUnit(meanOf(vectors.slice(descriptions.length)));
  const terms = termSet(samples.map((text) => text.slice(0, WORD_CHARS)).join('\n'));

  const scored = BUSINESS_KINDS.map((kind, index) => {
    const vector = vectors?.[index];
    const shared = countShared(termSet(WORDINGS[language][kind].words), terms);
    return { kind, score: shared * WORD_WEIGHT + (meaning && vector ? dot(meaning, vector) : 0) };
  }).sort((a, b) => b.score - a.score);
  const best = scored[0]?.score ?? 0;
  return scored
    .filter(({ score }) => score > 0 && score >= best * NEARLY_AS_LIKELY)
    .slice(0, MOST_KINDS)
    .map(({ kind }) => kind);
}
