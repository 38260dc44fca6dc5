import { type Passage, toPassages } from '../reading/passages.ts';

/** About a paragraph: long enough to make sense alone, short enough to be about one thing. */
const PASSAGE_CHARS = 600;

export function splitCards(details: string[]): Passage[][] {
  return details.map((detail) => toPassages(detail, PASSAGE_CHARS).filter(({ text }) => text !== ''));
}
