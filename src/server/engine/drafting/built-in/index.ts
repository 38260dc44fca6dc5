import type { Passage } from '../../reading/passages.ts';
import { textOf } from '../../reading/plain-text.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import { keyOf, startOf } from '../../text/wording.ts';
import type { Draft, DraftRequest, Writer } from '../writer.ts';
import { toAnswer } from './answer.ts';
import { enhance } from './enhance.ts';
import { findQuestions } from './find.ts';
import type { Finding } from './finding.ts';
import { compilePatterns, phrasebookFor } from './language.ts';
import { hasPlaceholder } from './placeholders.ts';
import { summarize } from './summary.ts';

/** Room for a long section to stay one answer, while a call still takes only milliseconds. */
const PASSAGE_CHARS = 6000;
const MAX_QUOTE_CHARS = 300;
/** A passage this long shows its own language, which in a bilingual card may not be the card's. */
const OWN_LANGUAGE_CHARS = 80;

/** Writes FAQs by rule, in the card's own words, with no model. */
export function createBuiltInWriter(): Writer {
  compilePatterns();
  return {
    kind: 'built-in',
    passageChars: PASSAGE_CHARS,
    draft: async (request) => draft(request),
    enhance: async (request) => enhance(request),
    summarize: async (card) => summarize(card),
  };
}

function draft({ card, passage, signal }: DraftRequest): Draft[] {
  signal?.throwIfAborted();
  // Without text there is nothing to quote.
  if (!passage.text) return [];
  const heading = passage.headings.at(-1) ?? card.title;
  const phrasebook = phrasebookFor(
    passage.text.length >= OWN_LANGUAGE_CHARS ? passage.text : `${passage.text}\n${card.text.slice(0, 600)}`,
    heading,
  );

  const seen = new Set<string>();
  const drafts: Draft[] = [];
  for (const finding of findQuestions(card, passage, phrasebook)) {
    const { question, blocks } = finding;
    const answer = toAnswer(blocks, phrasebook);
    if (seen.has(keyOf(question)) || hasPlaceholder(question) || (answer === null && blocks.length > 0))
      continue;
    seen.add(keyOf(question));
    drafts.push({ question, answer, quote: quoteFor(finding, passage) });
  }
  return drafts;
}

function quoteFor({ question, blocks }: Finding, passage: Passage): string {
  const lines = textOf(blocks);
  const source =
    [lines, lines.split('\n')[0], question].find((text) => text && passage.text.includes(text)) ??
    passage.text;
  if (source.length <= MAX_QUOTE_CHARS) return source;
  const end = sentenceBreaks(source.slice(0, MAX_QUOTE_CHARS + 1)).at(-1) ?? 0;
  return end > MAX_QUOTE_CHARS / 3 ? source.slice(0, end).trim() : startOf(source, MAX_QUOTE_CHARS);
}
