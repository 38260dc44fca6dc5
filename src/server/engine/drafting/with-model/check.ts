import { UnusableReply } from '../../llm/failures.ts';
import type { Model } from '../../llm/types.ts';

// Long enough for a local server to load its model, short enough for someone who is watching.
const TIMEOUT_MS = 120_000;

/** Asks for a reply, since a list of models proves neither the key's credit nor that the model loads. */
export async function checkModel(model: Model): Promise<void> {
  try {
    await model.complete({
      system: 'This is a connection test.',
      turns: [{ role: 'user', content: 'Reply with OK.' }],
      audience: 'owner',
      maxTokens: 16,
      timeoutMs: TIMEOUT_MS,
    });
  } catch (error) {
    // A talkative model needs more than these few tokens, yet it has answered.
    if (!(error instanceof UnusableReply)) throw error;
  }
}
