import { comparePairs, type Listed, type Resemblance } from './compare.ts';
import { findNeighbours, type Sketch, sketchQuestions } from './neighbours.ts';
import {
  type AnswerPair,
  type AnswerSketch,
  findRivals,
  findSameAnswers,
  sketchAnswers,
} from './same-answers.ts';

// A worker thread looks for them in this module.
export { toGroups } from './groups.ts';
export { comparePairs, findNeighbours, findRivals, findSameAnswers, sketchAnswers, sketchQuestions };
export const STEPS = import.meta.url;

export interface Pair extends Resemblance {
  /** Places in the list. */
  one: number;
  other: number;
}

/** Where the steps of a search run, and who hears of them. */
export interface Runner {
  run<Args extends unknown[], Result>(
    step: (...args: Args) => Result,
  ): (...args: Args) => Result | Promise<Result>;
  /** From 0 to 1. It stops the search by throwing. */
  onProgress?(share: number): Promise<void>;
}

const QUESTIONS_A_STEP = 500;
const PAIRS_A_STEP = 1000;
/** About how much of the work it is to find which questions to compare. */
const FILING = 0.3;

/** The pairs of FAQs that ask the same, or nearly, the likest first. */
export async function findPairs(
  faqs: Listed[],
  ownName = '',
  { run, onProgress }: Runner = { run: (step) => step },
): Promise<Pair[]> {
  const sketches: Sketch[] = [];
  while (sketches.length < faqs.length) {
    const questions = faqs
      .slice(sketches.length, sketches.length + QUESTIONS_A_STEP)
      .map((faq) => faq.question);
    sketches.push(...(await run(sketchQuestions)(questions, ownName)));
    await onProgress?.((FILING * sketches.length) / faqs.length);
  }

  const neighbours = await run(findNeighbours)(
    sketches,
    faqs.map((faq) => faq.vector),
  );
  const pairs: Pair[] = [];
  for (let start = 0; start < neighbours.length; start += PAIRS_A_STEP) {
    const places = neighbours.slice(start, start + PAIRS_A_STEP);
    const found = await run(comparePairs)(
      places.map(([one, other]) => [faqs[one], faqs[other]] as [Listed, Listed]),
      ownName,
    );
    for (const [at, [one, other]] of places.entries())
      if (found[at]) pairs.push({ one, other, ...found[at] });
    await onProgress?.(FILING + ((1 - FILING) * (start + places.length)) / neighbours.length);
  }
  return pairs.sort((a, b) => b.likeness - a.likeness);
}

/** The pairs of FAQs that answer alike, whatever they ask. That makes them similar, and never surely the same. */
export async function findAnswerPairs(
  faqs: Listed[],
  { run, onProgress }: Runner = { run: (step) => step },
): Promise<AnswerPair[]> {
  const sketches: AnswerSketch[] = [];
  while (sketches.length < faqs.length) {
    const some = faqs.slice(sketches.length, sketches.length + QUESTIONS_A_STEP);
    sketches.push(...(await run(sketchAnswers)(some.map(({ answer }) => answer))));
    await onProgress?.(sketches.length / faqs.length);
  }

  const found = await run(findSameAnswers)(sketches);
  const pairs: AnswerPair[] = [];
  for (let start = 0; start < found.length; start += PAIRS_A_STEP) {
    const some = found.slice(start, start + PAIRS_A_STEP);
    const rivals = await run(findRivals)(
      some.map(({ one, other }) => [faqs[one]?.question ?? '', faqs[other]?.question ?? '']),
    );
    pairs.push(...some.filter((_, at) => !rivals[at]));
    await onProgress?.(1);
  }
  return pairs;
}
