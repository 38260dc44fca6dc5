import { splitSentences } from '../../reading/sentences.ts';

const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}';
const RUNS = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const STEM_LENGTH = 5;
const MIN_SUPPORT = 0.4;
const QUOTE_SENTENCES = 4;
const QUOTE_CHARS = 600;

/** Stems of the longer words, numbers, and pairs of characters in scripts that have no spaces. */
function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [run, unspaced] of text.normalize('NFKC').toLowerCase().matchAll(RUNS)) {
    if (unspaced) for (let at = 0; at < run.length - 1; at++) terms.add(run.slice(at, at + 2));
    else if (run.length > 3 || /\d/.test(run)) terms.add(run.replace(/s$/, '').slice(0, STEM_LENGTH));
  }
  return terms;
}

function countShared(terms: Set<string>, others: Set<string>): number {
  return [...terms].filter((term) => others.has(term)).length;
}

/**
 * The test fails where most of a claim's words are foreign to the source, as when invented or translated.
 * It can't see one wrong fact among the source's own words.
 */
export function supportedBy(source: string): (claim: string) => boolean {
  const sourceTerms = termsOf(source);
  return (claim) => {
    const terms = termsOf(claim);
    return countShared(terms, sourceTerms) >= terms.size * MIN_SUPPORT;
  };
}

/** The run of sentences in `text` that best backs the answer, exactly as it stands there. */
export function bestQuote(text: string, question: string, answer: string): string {
  const [questionTerms, answerTerms] = [termsOf(question), termsOf(answer)];
  let position = 0;
  const sentences = splitSentences(text).map((sentence) => {
    const start = text.indexOf(sentence, position);
    position = start + sentence.length;
    return { start, end: position, terms: termsOf(sentence) };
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
