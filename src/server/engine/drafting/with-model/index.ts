import { passageChars } from '../../llm/budget.ts';
import type { Model } from '../../llm/types.ts';
import type { LlmWriter } from '../writer.ts';
import { draftFaqs } from './draft.ts';
import { enhanceAnswer } from './enhance.ts';
import { summarizeCard } from './summarize.ts';

export function createLlmWriter(model: Model): LlmWriter {
  return {
    kind: 'llm',
    passageChars: passageChars(model.contextTokens),
    draft: (request) => draftFaqs(model, request),
    enhance: (request) => enhanceAnswer(model, request),
    summarize: (card, signal) => summarizeCard(model, card, signal),
  };
}
