import { escapeHtml } from '../../../../contract/escape-html.ts';
import type { SheetLayout } from '../../../../contract/transfer.ts';
import { textToHtml } from '../documents/text.ts';

/** An FAQ as a file gives it, not yet checked. */
export interface FoundFaq {
  /** Where it stands, for a warning: "Row 7". */
  place?: string;
  question: string;
  /** HTML, or empty. */
  answer: string;
  /** Why it must be a draft, to follow "because". */
  withheld?: string;
  /** Any other fields, under the names that the API gives them. */
  more?: Record<string, unknown>;
}

export interface Findings {
  found: FoundFaq[];
  warnings: string[];
  sheet?: SheetLayout;
}

const HTML =
  /<\/(?:p|div|span|a|b|i|u|s|strong|em|[uod]l|li|d[td]|h[1-6]|t[a-z]+|code|pre|blockquote|iframe|mark|su[bp]|caption)>|<(?:p|br|hr)\s?\/?>|<img\s|&(?:[a-z]{2,8}|#x?[\da-f]+);/i;

/** A cell or field holds either HTML or plain text, in which `<name>` means just that. */
export function toAnswer(value: string): string {
  const text = value.trim();
  if (HTML.test(text)) return text;
  return text.includes('\n') ? textToHtml(text) : escapeHtml(text);
}

/** The same for two spellings of a question that differ only in case, spacing or punctuation. */
export function questionKey(question: string): string {
  const folded = question.normalize('NFKC').toLowerCase();
  return folded.replace(/[\s'’‘"“”,]|[?!.。؟]\s*$/g, '') || folded;
}

export function quoted(text: string): string {
  const characters = Array.from(text.slice(0, 200).replace(/\s+/g, ' ').trim());
  return `"${characters.slice(0, 60).join('')}${characters.length > 60 ? '…' : ''}"`;
}
