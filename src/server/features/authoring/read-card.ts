import { type Survey, surveyPassages } from '../../engine/drafting/catalogue/suggest.ts';
import type { CardText } from '../../engine/drafting/writer.ts';
import { type Passage, toPassages } from '../../engine/reading/passages.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { inWorkerIfLarge } from '../../platform/large-text.ts';

/** Enough of a card for a writer to tell its language and to summarise it. */
const TEXT_CHARS = 12_000;
/** Words further apart than this seldom belong to one answer. */
const SURVEY_CHARS = 1000;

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

export function cardSurvey(card: CardHtml): Survey {
  return surveyPassages(card.title, cardPassages(card, SURVEY_CHARS));
}

export function readText(card: CardHtml): Promise<CardText> {
  return inWorkerIfLarge(import.meta.url, cardText, [card.detail])(card);
}

export function readPassages(card: CardHtml, maxChars: number): Promise<Passage[]> {
  return inWorkerIfLarge(import.meta.url, cardPassages, [card.detail])(card, maxChars);
}

export function readSurvey(card: CardHtml): Promise<Survey> {
  return inWorkerIfLarge(import.meta.url, cardSurvey, [card.detail])(card);
}
