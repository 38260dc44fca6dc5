import type { HtmlNode } from '../../reading/tree.ts';

/** A question, and the stretch of the passage that answers it, as the card has it. */
export interface Finding {
  question: string;
  /** Empty where the card asks without answering. */
  blocks: HtmlNode[];
}

/** A stretch of a card under one heading. */
export interface Part {
  /** The card's title, then its headings, innermost last. */
  trail: string[];
  blocks: HtmlNode[];
}
