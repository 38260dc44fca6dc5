import { APIError } from 'openai';
import type { ChatCompletion, ChatCompletionChunk } from 'openai/resources/chat/completions';
import { LIMITS } from '../../../contract/limits.ts';
import { LongReasoning, tooLarge, UnusableReply } from './failures.ts';
import { createReasoningFilter } from './reasoning.ts';
import { errorIn } from './response.ts';

type Part = ChatCompletion | ChatCompletionChunk;

/** Puts a reply together from its one part, or from the many of a stream. */
export interface ReplyReader {
  /** Gives the text so far, without reasoning. */
  add(part: Part): string;
  isFinished(): boolean;
  /** The whole text. Throws if it is empty or cut off. */
  end(): string;
}

export function createReplyReader(): ReplyReader {
  const filter = createReasoningFilter();
  let written = '';
  let bytes = 0;
  let hasReasoned = false;
  let finishReason: string | undefined;

  return {
    add(part) {
      const failure = errorIn(part);
      if (failure) throw new APIError(failure.status, failure.error, undefined, undefined);
      const choice = part.choices?.[0];
      const message = choice && ('message' in choice ? choice.message : choice.delta);
      const text = textOf(message?.content);
      bytes += Buffer.byteLength(text);
      if (bytes > LIMITS.modelReplyBytes) throw tooLarge(LIMITS.modelReplyBytes);
      written += text;
      hasReasoned ||= carriesReasoning(message) || countsReasoning(part);
      finishReason = choice?.finish_reason ?? finishReason;
      return filter.push(text);
    },
    isFinished: () => finishReason !== undefined,
    end() {
      const text = filter.end().trim();
      if (finishReason === 'length') {
        if (hasReasoned || text === '' || text !== written.trim()) throw new LongReasoning();
        throw new UnusableReply(
          "The language model's reply was cut off at its length limit, so it wasn't used.",
        );
      }
      if (finishReason === 'content_filter')
        throw new UnusableReply("The language model's content filter blocked its reply.");
      if (text === '') throw new UnusableReply('The language model sent an empty reply.');
      return text;
    },
  };
}

/** Some services send a list of parts, with the reasoning in parts that have no `text`. */
function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => (part?.type === 'text' ? part.text : '')).join('');
  return typeof content === 'string' ? content : '';
}

function carriesReasoning(message: object | undefined): boolean {
  return Object.entries(message ?? {}).some(
    ([field, value]) => field.startsWith('reasoning') && value?.length,
  );
}

/** OpenAI counts hidden reasoning by name. Google only adds it to the total. */
function countsReasoning({ usage }: Part): boolean {
  if (!usage) return false;
  const unexplained = usage.total_tokens - usage.prompt_tokens - usage.completion_tokens;
  return unexplained > 0 || Boolean(usage.completion_tokens_details?.reasoning_tokens);
}
