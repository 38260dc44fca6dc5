import { createHash } from 'node:crypto';
import type { Passage } from '../reading/passages.ts';
import { htmlToText } from '../reading/plain-text.ts';
import { isStopWord } from '../text/words.ts';
import type { PackedVector } from './packed-vector.ts';
import { termsOf } from './word-index.ts';

export interface FaqContent {
  id: number;
  question: string;
  alternates: string[];
  tags: string[];
  answer: string;
  stale: boolean;
}

export interface CardLink {
  id: string;
  title: string;
  url: string | null;
}

export interface CardContent extends CardLink {
  useInChat: boolean;
  passages: Passage[];
}

export type Source =
  | { kind: 'faq'; id: number; question: string; stale: boolean }
  | { kind: 'card'; card: CardLink; useInChat: boolean; passage: Passage };

/** A text that is compared by meaning. */
export interface Meaning {
  hash: string;
  /** Dropped once it has its vector. */
  text?: string;
  vector?: PackedVector;
}

/** What a question can find: an FAQ, or one passage of a card. */
export interface Entry {
  source: Source;
  /** The terms of each way to ask for it: the question and its alternates, or a passage's heading. */
  phrasings: string[][];
  /** The meanings of those phrasings. */
  asks: Meaning[];
  /** The meanings of what it says, under its question or heading. */
  says: Meaning[];
}

export interface NewEntry {
  entry: Entry;
  heading: string[];
  body: string[];
}

/** How much of an answer is compared by meaning. Its words are all searched. */
const ANSWER_CHARS = 1200;

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 16);
}

function toMeaning(text: string): Meaning {
  return { hash: hashOf(text), text };
}

function toEntry(
  source: Source,
  phrasings: string[],
  labels: string[],
  said: string[],
  body: string,
): NewEntry {
  const terms = phrasings.map(termsOf);
  return {
    entry: { source, phrasings: terms, asks: phrasings.map(toMeaning), says: said.map(toMeaning) },
    heading: [...terms.flat(), ...labels.flatMap(termsOf)],
    body: termsOf(body).filter((term) => !isStopWord(term)),
  };
}

export function faqEntry({ id, question, alternates, tags, answer, stale }: FaqContent): NewEntry {
  const text = htmlToText(answer);
  const said = text && text !== question ? [`${question}\n${text.slice(0, ANSWER_CHARS)}`] : [];
  return toEntry({ kind: 'faq', id, question, stale }, [question, ...alternates], tags, said, text);
}

export function passageEntry({ id, title, url, useInChat }: CardContent, passage: Passage): NewEntry {
  const trail = [...new Set([title, ...passage.headings])];
  const source: Source = { kind: 'card', card: { id, title, url }, useInChat, passage };
  const said = `${trail.join(': ')}\n${passage.text}`;
  return toEntry(source, trail.slice(-1), trail.slice(0, -1), [said], passage.text);
}
