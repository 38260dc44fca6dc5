import { MAX_TOKENS } from './layer.ts';
import { dot } from './vectors.ts';
import type { Weights } from './weights.ts';

// What the reranker and the reader share. Both are RoBERTa-shaped, and take a question and a text together.

const START = 0;
const SEPARATOR = 2;
const MAX_QUESTION_TOKENS = 48;

export interface Pair {
  tokens: number[];
  /** How many are the question's. They begin after the first. */
  asked: number;
  /** Where the text's tokens begin. They end before the last. */
  first: number;
}

export function toPair(question: number[], text: number[]): Pair {
  const head = [START, ...question.slice(0, MAX_QUESTION_TOKENS), SEPARATOR, SEPARATOR];
  return {
    tokens: [...head, ...text.slice(0, MAX_TOKENS - head.length - 1), SEPARATOR],
    asked: head.length - 3,
    first: head.length,
  };
}

/** A small layer on top of the network, which is applied to one token's state and is not quantised. */
export function openHead(weights: Weights, name: string): (state: Float32Array) => Float32Array {
  const { values, columns } = weights.read(`${name}.weight`);
  const bias = weights.read(`${name}.bias`).values;
  return (state) =>
    bias.map((offset, row) => offset + dot(values.subarray(row * columns, (row + 1) * columns), state));
}
