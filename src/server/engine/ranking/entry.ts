import { createHash } from 'node:crypto';
import { isStopWord } from '../text/words.ts';
import { type Holdings, readHoldings } from './holds.ts';
import type { PackedVector } from './packed-vector.ts';
import { type Part, splitAnswer } from './parts.ts';
import { termsOf } from './word-index.ts';

export interface FaqContent {
  id: number;
  question: string;
  alternates: string[];
  tags: string[];
  answer: string;
  stale: boolean;
  /** Those that visitors get. */
  translations?: Translated[];
}

interface Translated {
  language: string;
  question: string;
  answer: string;
}

export interface CardLink {
  id: string;
  title: string;
  url: string | null;
}

export interface CardContent extends CardLink {
  useInChat: boolean;
  passages: Part[];
}

export type Source =
  /** A translation has its `language`. An original gives way to it in the languages of `translatedInto`. */
  | {
      kind: 'faq';
      id: number;
      question: string;
      stale: boolean;
      language?: string;
      translatedInto?: string[];
    }
  | { kind: 'card'; card: CardLink; useInChat: boolean };

/** A text that is compared by meaning. */
export interface Meaning {
  hash: string;
  /** Dropped once it has its vector. */
  text?: string;
  vector?: PackedVector;
  /** Which part of a long answer it is. */
  part?: number;
}

/** What a question can find: an FAQ, or one passage of a card. */
export interface Entry extends Omit<Holdings, 'hidden'> {
  source: Source;
  /** Each way to ask for it: the question and its alternates, or a passage's heading. */
  wordings: string[];
  /** The terms of each wording. */
  phrasings: string[][];
  /** The meaning of each wording. */
  asks: Meaning[];
  /** What it says. Only a long answer has more than one part. */
  parts: Part[];
  /** The meanings of that, under its question or heading: of the opening, then of each part that ends after it. */
  says: Meaning[];
}

export interface NewEntry {
  entry: Entry;
  heading: string[];
  body: string[];
}

/** How much of an answer one vector stands for. */
const OPENING_CHARS = 1200;
/** Further on in an answer, about 4,000 words in, only words are searched. */
const MAX_PARTS_BY_MEANING = 40;

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 16);
}

function toMeaning(text: string): Meaning {
  return { hash: hashOf(text), text };
}

function toEntry(
  entry: Pick<Entry, 'source' | 'wordings' | 'parts' | 'says'>,
  keywords: string[],
  text: string,
): NewEntry {
  const phrasings = entry.wordings.map(termsOf);
  const { hidden, ...holdings } = readHoldings(text);
  return {
    entry: { ...entry, phrasings, asks: entry.wordings.map(toMeaning), ...holdings },
    heading: [...phrasings.flat(), ...[...keywords, ...holdings.labels].flatMap(termsOf)],
    body: [...termsOf(text), ...hidden].filter((term) => !isStopWord(term)),
  };
}

/** A part's text under the headings that the part before did not have. */
function textsOf(parts: Part[]): string[] {
  return parts.map(({ headings, text }, at) =>
    [...headings.filter((heading) => !parts[at - 1]?.headings.includes(heading)), text].join('\n'),
  );
}

export function faqEntry(
  { id, question, alternates, tags, answer, stale, translations }: FaqContent,
  language?: string,
): NewEntry {
  const parts = splitAnswer(answer);
  const texts = textsOf(parts);
  const text = texts.join('\n');
  const says = text && text !== question ? [toMeaning(`${question}\n${text.slice(0, OPENING_CHARS)}`)] : [];
  let end = 0;
  for (const [part, { headings, text }] of parts.slice(0, MAX_PARTS_BY_MEANING).entries()) {
    end += (texts[part] as string).length;
    if (end > OPENING_CHARS)
      says.push({ ...toMeaning(`${[question, ...headings].join(': ')}\n${text}`), part });
  }
  const translatedInto = translations?.map((translation) => translation.language);
  const source: Source = { kind: 'faq', id, question, stale, language, translatedInto };
  return toEntry({ source, wordings: [question, ...alternates], parts, says }, tags, text);
}

/** The original's wordings count as keywords, so that they find it in any language without more vectors. */
export function translatedEntry(original: FaqContent, { language, question, answer }: Translated): NewEntry {
  const { id, stale, alternates } = original;
  const tags = [...original.tags, original.question, ...alternates];
  return faqEntry({ id, stale, question, answer, tags, alternates: [] }, language);
}

export function passageEntry({ id, title, url, useInChat }: CardContent, part: Part): NewEntry {
  const trail = [...new Set([title, ...part.headings])];
  const source: Source = { kind: 'card', card: { id, title, url }, useInChat };
  const says = [toMeaning(`${trail.join(': ')}\n${part.text}`)];
  return toEntry({ source, wordings: trail.slice(-1), parts: [part], says }, trail.slice(0, -1), part.text);
}
