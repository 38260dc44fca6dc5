import { splitSentences } from '../text/sentences.ts';
import { countShared, termSet } from '../text/term-sets.ts';

const MIN_SUPPORT = 0.4;
const QUOTE_SENTENCES = 4;
const QUOTE_CHARS = 600;

/**
 * The sentences to doubt in an answer whose words are foreign to the source, as when it is invented. A short
 * paraphrase has few words in common with its source too, so it takes many foreign words, or nothing but.
 */
export function doubtsAbout(answer: string, source: string): string[] {
  const terms = termSet(answer);
  const known = termSet(source);
  const shared = countShared(terms, known);
  const foreign = terms.size - shared;
  const isForeign = shared === 0 ? foreign >= 3 : foreign >= 8 && shared < terms.size * MIN_SUPPORT;
  const isDoubtful = (own: Set<string>): boolean => countShared(own, known) < own.size * MIN_SUPPORT;
  return isForeign ? splitSentences(answer).filter((sentence) => isDoubtful(termSet(sentence))) : [];
}

/** The run of sentences in `text` that best backs the answer, exactly as it stands there. */
export function bestQuote(text: string, question: string, answer: string): string {
  const [questionTerms, answerTerms] = [termSet(question), termSet(answer)];
  let position = 0;
  const sentences = splitSentences(text).map((sentence) => {
    const start = text.indexOf(sentence, position);
    position = start + sentence.length;
    return { start, end: position, terms: termSet(sentence) };
  });
  let best = { score: Number.NEGATIVE_INFINITY, quote: '' };
  for (const [index, { start }] of sentences.entries()) {
    const terms = new Set<string>();
    for (const [extra, last] of sentences.slice(index, index + QUOTE_SENTENCES).entries()) {
      if (extra > 0 && last.end - start > QUOTE_CHARS) break;
      for (const term of last.terms) terms.add(term);
      // A further sentence has to bring more than one chance word.
      const score = countShared(answerTerms, terms) + countShared(questionTerms, terms) / 4 - extra * 1.5;
      if (score > best.score) best = { score, quote: text.slice(start, last.end) };
    }
  }
  return best.quote;
}
