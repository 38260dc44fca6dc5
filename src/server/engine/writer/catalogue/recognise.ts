import { dot } from '../../ranking/vectors.ts';
import { fold } from '../built-in/words.ts';
import type { Embed } from '../writer.ts';
import { CATALOGUE } from './catalogue.ts';
import type { CommonQuestion } from './entry.ts';

/** How close a sentence must be to an entry's example, where its words alone don't settle it. */
const ALIKE = 0.75;

/** Gives the common question that a sentence answers. */
export type Recognise = (sentence: string) => CommonQuestion | undefined;

function byWords(sentence: string): CommonQuestion | undefined {
  const folded = fold(sentence);
  return CATALOGUE.find(({ about, tells }) => about.test(folded) && tells.test(folded));
}

const exampleVectors = new WeakMap<Embed, Float32Array[]>();

async function byMeaning(sentences: string[], embed: Embed): Promise<Map<string, CommonQuestion>> {
  const found = new Map<string, CommonQuestion>();
  const examples = exampleVectors.get(embed) ?? (await embed(CATALOGUE.map(({ example }) => example)));
  if (!examples) return found;
  exampleVectors.set(embed, examples);
  const vectors = (await embed(sentences)) ?? [];
  vectors.forEach((vector, index) => {
    const sentence = sentences[index] ?? '';
    const closeness = examples.map((example) => dot(example, vector));
    const best = Math.max(...closeness);
    const entry = CATALOGUE[closeness.indexOf(best)];
    if (best >= ALIKE && entry?.about.test(fold(sentence))) found.set(sentence, entry);
  });
  return found;
}

/** Knows any sentence by its words, and these `sentences` by their meaning too, while `embed` gives vectors. */
export async function createRecogniser(sentences: string[], embed: Embed | undefined): Promise<Recognise> {
  const open = sentences.filter((sentence) => {
    const folded = fold(sentence);
    return !byWords(sentence) && CATALOGUE.some(({ about }) => about.test(folded));
  });
  const meant = embed && open.length > 0 ? await byMeaning(open, embed) : undefined;
  return (sentence) => byWords(sentence) ?? meant?.get(sentence);
}
