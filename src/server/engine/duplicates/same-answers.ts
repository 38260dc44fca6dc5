import { groupBy } from '../group-by.ts';
import { htmlToText } from '../reading/plain-text.ts';
import { countNegations } from '../text/rewording.ts';
import { splitSentences } from '../text/sentences.ts';
import { countShared, overlap, termSet } from '../text/term-sets.ts';
import { keyOf } from '../text/wording.ts';
import type { Listed } from './compare.ts';
import { areRivals } from './contrast.ts';

/** Fewer terms, as in "Yes, we do", answer any question. */
const TELLING_TERMS = 4;
const SAME_ANSWER = 0.75;
/** A sentence that more answers have is a greeting or a signature. */
const MOST_SHARERS = 3;
/** However long the list, an answer is held against so many others for each of its rarest terms. */
const GLANCES = 10;
const RAREST_TERMS = 5;
const NEIGHBOURS = 3;

/** What it takes to compare an answer. */
export interface AnswerSketch {
  terms: Set<string>;
  sentences: string[];
  figures: Set<string>;
  isNegated: boolean;
}

export interface AnswerPair {
  one: number;
  other: number;
  /** The share of their terms that the answers have in common. */
  likeness: number;
}

export function sketchAnswers(answers: Listed['answer'][]): AnswerSketch[] {
  return answers.map((html) => {
    const text = htmlToText(html.replace(/<[^>]*$/, ''));
    const telling = splitSentences(text).filter((sentence) => termSet(sentence).size >= TELLING_TERMS);
    return {
      terms: termSet(text),
      sentences: [...new Set(telling.map(keyOf))],
      figures: new Set(text.match(/\d+/g)),
      isNegated: countNegations(text) > 0,
    };
  });
}

function saySame(a: AnswerSketch, b: AnswerSketch): boolean {
  return (
    a.isNegated === b.isNegated &&
    countShared(a.figures, b.figures) === Math.min(a.figures.size, b.figures.size) &&
    countShared(a.terms, b.terms) >= TELLING_TERMS &&
    overlap(a.terms, b.terms) >= SAME_ANSWER
  );
}

/** The places whose answers say the same, or share a sentence. The work grows in step with the list. */
export function findSameAnswers(sketches: AnswerSketch[]): AnswerPair[] {
  const placed = sketches.map((sketch, place) => ({ ...sketch, place }));
  const byTerm = groupBy(placed, ({ terms }) => [...terms]);
  const bySentence = groupBy(placed, ({ sentences }) => sentences);

  return placed.flatMap((answer) => {
    const alike = [...answer.terms]
      .map((term) => byTerm.get(term) ?? [])
      .filter((holders) => holders.length > 1)
      .sort((a, b) => a.length - b.length)
      .slice(0, RAREST_TERMS)
      .flatMap((holders) => holders.slice(0, GLANCES));
    const quoting = answer.sentences
      .map((sentence) => bySentence.get(sentence) ?? [])
      .filter((holders) => holders.length <= MOST_SHARERS)
      .flat();
    return [...new Set([...alike, ...quoting])]
      .filter((other) => other.place < answer.place && (quoting.includes(other) || saySame(answer, other)))
      .map(({ place, terms }) => ({
        one: place,
        other: answer.place,
        likeness: overlap(terms, answer.terms),
      }))
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, NEIGHBOURS);
  });
}

/** For each pair of questions, whether they are alternatives that one answer may well serve: Canada and Mexico. */
export function findRivals(pairs: [string, string][]): boolean[] {
  return pairs.map(([one, other]) => areRivals(one, other));
}
