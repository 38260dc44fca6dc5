import { extname } from 'node:path';
import type * as Outlining from '../../engine/drafting/outline/outline.ts';
import type { CardText } from '../../engine/drafting/writer.ts';
import { type Passage, toPassages } from '../../engine/reading/passages.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { workerModule } from '../../platform/workers/pool.ts';

/** Enough of a card for a writer to tell its language and to summarise it. */
const TEXT_CHARS = 12_000;

export function cardText({ title, detail }: Outlining.CardHtml): CardText {
  return { title, text: htmlToText(detail).slice(0, TEXT_CHARS) };
}

export function cardPassages({ detail }: Outlining.CardHtml, maxChars: number): Passage[] {
  return toPassages(detail, maxChars).filter((passage) => passage.text !== '');
}

export function readText(card: Outlining.CardHtml): Promise<CardText> {
  return inWorkerIfLarge(import.meta.url, cardText, [card.detail])(card);
}

export function readPassages(card: Outlining.CardHtml, maxChars: number): Promise<Passage[]> {
  return inWorkerIfLarge(import.meta.url, cardPassages, [card.detail])(card, maxChars);
}

/** Always in a worker, which is where the tagger's memory is given back once it is idle. */
export const readOutline = workerModule<typeof Outlining>(
  new URL(`../../engine/drafting/outline/outline${extname(import.meta.url)}`, import.meta.url).href,
)('outlineCard');
