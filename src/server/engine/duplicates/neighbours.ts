import { dot } from '../models/vectors.ts';
import { overlap } from '../text/term-sets.ts';
import { MOST_BONUS, SIMILAR } from './compare.ts';
import { readQuestion } from './question.ts';

/** However long the list, a question is held against so many others, and the likest few are looked at closely. */
const GLANCES = 150;
const NEIGHBOURS = 3;
/** A mistyped word is another term here, so this is well below what makes two questions similar. */
const LEAST_OVERLAP = 0.3;
const MOST_TERMS = 12;

/** What it takes to file a question. */
export interface Sketch {
  signature: string;
  terms: string[];
}

export function sketchQuestions(questions: string[], ownName = ''): Sketch[] {
  return questions.map((question) => {
    const { signature, terms, wording } = readQuestion(question, ownName);
    return { signature, terms: terms.size > 0 ? [...terms].sort() : [wording] };
  });
}

/** A question is filed under all its terms together, under all but one, under each, and with the rest of its kind. */
function shelvesOf({ signature, terms }: Sketch): string[] {
  const some = terms.slice(0, MOST_TERMS);
  const allButOne = some.map((_, at) => terms.toSpliced(at, 1).join());
  const names = [`=${terms.join()}`, terms.join(), ...allButOne, ...some, ''];
  return [...new Set(names)].map((name) => `${signature} ${name}`);
}

/** The emptier a shelf, the more it says that two questions are both on it. */
function glanceAt(shelves: number[][]): number[] {
  const seen = new Set<number>();
  for (const shelf of shelves.toSorted((a, b) => a.length - b.length)) {
    for (let at = shelf.length - 1; at >= 0 && seen.size < GLANCES; at--) seen.add(shelf[at] as number);
  }
  return [...seen];
}

/** The pairs of places in the list that are worth comparing. The work grows in step with the list. */
export function findNeighbours(
  sketches: Sketch[],
  vectors: (Float32Array | undefined)[],
): [number, number][] {
  const filed = new Map<string, number[]>();
  const terms = sketches.map((sketch) => new Set(sketch.terms));

  /** How far two questions are above the least that could make them similar. */
  function leadOf(one: number, other: number): number {
    const words = overlap(terms[one] as Set<string>, terms[other] as Set<string>);
    const [a, b] = [vectors[one], vectors[other]];
    return a && b && words < 1 ? dot(a, b) - (SIMILAR.meaning - MOST_BONUS) : words - LEAST_OVERLAP;
  }

  return sketches.flatMap((sketch, place) => {
    const shelves = shelvesOf(sketch).map((name) => {
      const shelf = filed.get(name) ?? [];
      filed.set(name, shelf);
      return shelf;
    });
    const earlier = glanceAt(shelves);
    for (const shelf of shelves) shelf.push(place);
    return earlier
      .map((other) => ({ other, lead: leadOf(place, other) }))
      .filter(({ lead }) => lead >= 0)
      .sort((a, b) => b.lead - a.lead)
      .slice(0, NEIGHBOURS)
      .map(({ other }): [number, number] => [other, place]);
  });
}
