import { type Passage, toPassages } from '../../engine/reading/passages.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { CardText } from '../../engine/writer/writer.ts';
import { inWorker } from '../../platform/workers.ts';

/** Enough of a card for a writer to tell its language and to summarise it. */
const TEXT_CHARS = 12_000;
const INLINE_CHARS = 10_000;

interface CardHtml {
  title: string;
  detail: string;
}

export function cardText({ title, detail }: CardHtml): CardText {
  return { title, text: htmlToText(detail).slice(0, TEXT_CHARS) };
}

export function cardPassages({ detail }: CardHtml, maxChars: number): Passage[] {
  return toPassages(detail, maxChars).filter((passage) => passage.text !== '');
}

export async function readText(card: CardHtml): Promise<CardText> {
  return card.detail.length < INLINE_CHARS ? cardText(card) : inWorker(import.meta.url, cardText)(card);
}

export async function readPassages(card: CardHtml, maxChars: number): Promise<Passage[]> {
  return card.detail.length < INLINE_CHARS
    ? cardPassages(card, maxChars)
    : inWorker(import.meta.url, cardPassages)(card, maxChars);
}
