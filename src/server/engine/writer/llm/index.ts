import type { Writer } from '../writer.ts';
import { passageChars } from './budget.ts';
import { draftFaqs } from './draft.ts';
import { summarizeCard } from './summarize.ts';
import { UnusableReply } from './transport/failures.ts';
import { createModel } from './transport/model.ts';
import type { Model, ModelOptions } from './transport/types.ts';

// Long enough for a local server to load its model, short enough for someone who is watching.
const CHECK_TIMEOUT_MS = 120_000;

export function createLlmWriter(options: ModelOptions): Writer {
  const model = createModel(options);
  return {
    kind: 'llm',
    passageChars: passageChars(options.contextTokens),
    draft: (request) => draftFaqs(model, request),
    summarize: (card, signal) => summarizeCard(model, card, signal),
    check: () => checkModel(model, options.timing?.timeoutMs ?? CHECK_TIMEOUT_MS),
  };
}

/** Asks for a reply, since a list of models proves neither the key's credit nor that the model loads. */
async function checkModel(model: Model, timeoutMs: number): Promise<void> {
  try {
    await model.complete({
      system: 'This is a connection test.',
      turns: [{ role: 'user', content: 'Reply with OK.' }],
      audience: 'owner',
      maxTokens: 16,
      timeoutMs,
    });
  } catch (error) {
    // A reasoning model spends so few tokens on thought alone, yet it has answered.
    if (!(error instanceof UnusableReply)) throw error;
  }
}
