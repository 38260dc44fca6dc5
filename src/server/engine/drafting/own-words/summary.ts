import { detectLanguage } from '../../text/detect-language.ts';
import { splitSentences } from '../../text/sentences.ts';
import { keyOf, spacedWords, startOf } from '../../text/wording.ts';
import { fold } from '../../text/words.ts';
import { hasPlaceholder, withoutUnparsedLinks } from '../outline/placeholders.ts';
import { phrasebookOf } from '../phrasebook.ts';
import type { CardText } from '../writer.ts';

const MAX_POINTS = 4;
const MAX_POINT_CHARS = 220;
const SAMPLE_CHARS = 12_000;
const NEGATIVE_LEAD_IN =
  /(?:n't|\b(?:not|cannot|never|prohibited|except|excluded|nicht|kein\w*|pas|no|nao))\b.{0,80}:$/;

/** The card's most telling sentences, in their own order. */
export function summarize({ title, text }: CardText): string {
  const sample = withoutUnparsedLinks(text.slice(0, SAMPLE_CHARS));
  const book = phrasebookOf(detectLanguage(sample));
  const sentences = [...new Set(sentencesOf(sample))].filter((sentence) => !hasPlaceholder(sentence));
  const counts = new Map<string, number>();
  for (const word of contentWords(sample)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const titleWords = new Set(contentWords(title));

  const score = (sentence: string, index: number): number => {
    const words = [...new Set(contentWords(sentence))];
    const weight = words.reduce(
      (sum, word) => sum + Math.log1p(counts.get(word) ?? 0) + (titleWords.has(word) ? 1 : 0),
      0,
    );
    const isFact = /\d/.test(sentence) || book.has('terms', sentence);
    return (weight / (words.length + 4)) * (isFact ? 1.4 : 1) + 0.5 / (index + 1);
  };
  const standsAlone = (sentence: string): boolean =>
    /[.!。！]$/.test(sentence) &&
    sentence.length <= MAX_POINT_CHARS &&
    !isSlogan(sentence) &&
    !book.opens('leansBack', sentence) &&
    !book.has('pointsAway', sentence);

  const candidates = sentences.filter((sentence) => keyOf(sentence) !== keyOf(title) && !isHeading(sentence));
  const whole = candidates.filter(standsAlone);
  const pool = whole.length >= MAX_POINTS ? whole : candidates.length > 0 ? candidates : sentences;
  return pool
    .map((sentence, index) => ({ sentence, index, score: score(sentence.slice(0, MAX_POINT_CHARS), index) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_POINTS)
    .sort((a, b) => a.index - b.index)
    .map(
      ({ sentence }) =>
        `• ${sentence.length > MAX_POINT_CHARS ? `${startOf(sentence, MAX_POINT_CHARS)}…` : sentence}`,
    )
    .join('\n');
}

/** An item under "You may not:" says the opposite alone, so the first keeps its lead-in and the rest are left out. */
function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let itemsSeen: number | undefined;
  for (const line of text.split('\n')) {
    const own = splitSentences(line);
    if (itemsSeen !== undefined && own.length === 1 && !line.endsWith(':')) {
      if (itemsSeen++ === 0) sentences.push(`${sentences.pop()} ${line}`);
      continue;
    }
    sentences.push(...own);
    itemsSeen = NEGATIVE_LEAD_IN.test(fold(own.at(-1) ?? '')) ? 0 : undefined;
  }
  return sentences;
}

/** A question, or a few words that state nothing. */
function isHeading(sentence: string): boolean {
  return /[?？]$/.test(sentence) || /^\p{Script=Latin}+(?: [\p{Script=Latin}&]+){0,2}$/u.test(sentence);
}

function isSlogan(sentence: string): boolean {
  return sentence.length < 12 && /^\p{Script=Latin}\D*$/u.test(sentence);
}

function contentWords(text: string): string[] {
  return spacedWords(text).filter((word) => word.length > 4);
}
