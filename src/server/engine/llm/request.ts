import { APIError } from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import { LongReasoning } from './failures.ts';
import { withoutTypeLists } from './json.ts';
import { causeOf, complaintOf, statusOf } from './refusals.ts';
import { promptTokens } from './tokens.ts';
import type { ModelCall, ModelOptions } from './types.ts';
import { WriterError } from './writer-error.ts';

export const MAX_REPLY_TOKENS = 4000;
const MIN_REPLY_TOKENS = 128;

export type RequestBody = Omit<ChatCompletionCreateParamsNonStreaming, 'stream'>;
type OptionalField = 'max_tokens' | 'temperature' | 'response_format' | 'reasoning_effort';

/** What an endpoint has shown about itself: that it refuses a field, or that its model needs room to reason. */
export type Quirk = OptionalField | 'reasons';

const FIELD_NAMES: [OptionalField, RegExp][] = [
  // A complaint about the size of `max_tokens` is not one about the field.
  ['max_tokens', /^(?!.*(?:too large|context length|at most|less than)).*max_tokens/is],
  ['temperature', /temperature/i],
  ['response_format', /response.format|json.schema|structured output/i],
  ['reasoning_effort', /reasoning|thinking/i],
];

export function requestBody(call: ModelCall, options: ModelOptions, quirks: ReadonlySet<Quirk>): RequestBody {
  const body: RequestBody = {
    model: options.model,
    messages: [{ role: 'system', content: call.system }, ...call.turns],
  };
  const reasons = quirks.has('reasons');
  // `max_tokens` comes first because Ollama silently ignores the other.
  body[quirks.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens'] = replyLimit(
    call,
    options,
    reasons,
  );
  if (reasons && !quirks.has('reasoning_effort')) body.reasoning_effort = 'low';
  if (call.temperature !== undefined && !quirks.has('temperature')) body.temperature = call.temperature;
  if (call.json && !quirks.has('response_format')) {
    const { name, schema } = call.json;
    body.response_format = {
      type: 'json_schema',
      json_schema: { name, schema: withoutTypeLists(schema), strict: true },
    };
  }
  return body;
}

/** What another request would have to allow for, to do better than `body` did. */
export function quirkBehind(error: unknown, body: RequestBody): { quirk: Quirk; lasts: boolean } | undefined {
  if (error instanceof LongReasoning) return { quirk: 'reasons', lasts: true };
  if (!(error instanceof APIError) || ![400, 422].includes(statusOf(error) ?? 0)) return undefined;
  const cause = causeOf(error);
  if (cause === 'long reasoning') return { quirk: 'reasons', lasts: true };
  // Groq checks the schema only afterwards. The prompt describes the shape too, and our readers are lenient.
  if (cause === 'invalid JSON') return { quirk: 'response_format', lasts: false };
  const field = FIELD_NAMES.find(([field, name]) => field in body && name.test(complaintOf(error)));
  return field && { quirk: field[0], lasts: true };
}

export function windowTooSmall(contextTokens: number): WriterError {
  return new WriterError(
    'service',
    `The language model can read only ${contextTokens} tokens at once, too few for this task. Give it a larger window and raise the context window in the model settings (or LLM_CONTEXT_TOKENS) to match.`,
  );
}

function replyLimit(call: ModelCall, { contextTokens }: ModelOptions, reasons: boolean): number {
  const room = contextTokens - promptTokens(call);
  if (room < Math.min(call.maxTokens, MIN_REPLY_TOKENS)) throw windowTooSmall(contextTokens);
  return Math.min(reasons ? room : call.maxTokens, room, MAX_REPLY_TOKENS);
}
