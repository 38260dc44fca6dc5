import { francAll } from 'franc-min';

const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const ENGLISH_WORDS = /\b(?:the|and|you|your|with|our|that|what|how|can|does)\b/gi;
const MIN_BYTES = 120;
const MIN_LEAD = 0.03;

/** The language's English name, where it is beyond doubt: naming a wrong one makes a model translate. */
export function languageOf(text: string): string | undefined {
  const sample = text.slice(0, 2000);
  if (Buffer.byteLength(sample) < MIN_BYTES) return undefined;
  const [first, second] = francAll(sample);
  if (!first || first[0] === 'und' || first[1] - (second?.[1] ?? 0) < MIN_LEAD) return undefined;
  if (first[0] !== 'eng' && englishShare(sample) > 0.03) return undefined;
  return NAMES.of(first[0]);
}

/** Small models put English questions on answers that they copy from another language. */
export function isStrayEnglish(question: string, language: string | undefined): boolean {
  return language !== undefined && language !== 'English' && englishShare(question) >= 0.1;
}

function englishShare(text: string): number {
  return (text.match(ENGLISH_WORDS)?.length ?? 0) / text.split(/\s+/).length;
}
