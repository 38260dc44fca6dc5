import type { Passage } from '../reading/passages.ts';

/** A knowledge card as a writer sees it. `text` is plain, and may be only the start of a long card. */
export interface CardText {
  title: string;
  text: string;
}

export interface Draft {
  /** Plain text. */
  question: string;
  /** HTML, not yet sanitised. Null where the card raises the question without answering it. */
  answer: string | null;
  /** Plain text that occurs in the passage. */
  quote: string;
  /** Sentences of the answer that the card hardly bears out. The owner has to confirm them. */
  doubts?: string[];
  /** The short ways that people ask it. */
  alternates?: string[];
  /** How often customers ask it, from 1 to 10. */
  asked?: number;
  /** A question that names the draft's subject, for where the plain one is taken by another answer. */
  narrower?: Pick<Draft, 'question' | 'alternates'>;
}

/** Unit vectors for texts, or undefined while search has no model. */
export type Embed = (texts: string[]) => Promise<Float32Array[] | undefined>;

export interface DraftRequest {
  card: CardText;
  passage: Passage;
  signal?: AbortSignal;
}

export interface EnhanceRequest {
  question: string;
  /** Sanitised HTML, or null to write one. */
  answer: string | null;
  /** The passages that bear on the question, best first, each with its card's title. */
  evidence: { title: string; passage: Passage }[];
  /** The sentences of the first passage that answer the question, as HTML, if search found any. */
  excerpt: string | undefined;
  /** The keywords that the page uses. */
  keywords: string[];
  signal?: AbortSignal;
}

export interface Enhancement {
  /** HTML, not yet sanitised. Null where the cards give no answer. */
  answer: string | null;
  tags: string[];
}

interface Helper {
  enhance(request: EnhanceRequest): Promise<Enhancement>;
  /** A few short points of plain text, one a line, each starting with "• ". */
  summarize(card: CardText, signal?: AbortSignal): Promise<string>;
}

/** It drafts from a card's outline, with the models that run on this server. */
export interface BuiltInWriter extends Helper {
  kind: 'built-in';
}

export interface LlmWriter extends Helper {
  kind: 'llm';
  /** The longest passage, in characters of text, to hand to `draft`. */
  passageChars: number;
  draft(request: DraftRequest): Promise<Draft[]>;
}

export type Writer = BuiltInWriter | LlmWriter;
