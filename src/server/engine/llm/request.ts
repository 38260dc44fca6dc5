import { APIError } from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import { promptTokens } from './tokens.ts';
import type { ModelCall, ModelOptions } from './types.ts';
import { WriterError } from './writer-error.ts';

export const MAX_REPLY_TOKENS = 4000;
const MIN_REPLY_TOKENS = 128;

export type RequestBody = Omit<ChatCompletionCreateParamsNonStreaming, 'stream'>;
export type OptionalField = 'max_tokens' | 'temperature' | 'response_format';

const FIELD_NAMES: [OptionalField, RegExp][] = [
  // A complaint about the size of `max_tokens` is not one about the field.
  ['max_tokens', /^(?!.*(?:too large|context length|at most|less than)).*max_tokens/is],
  ['temperature', /temperature/i],
  ['response_format', /response.format|json.schema|structured output/i],
];

export function requestBody(
  call: ModelCall,
  options: ModelOptions,
  refused: ReadonlySet<OptionalField>,
): RequestBody {
  const body: RequestBody = {
    model: options.model,
    messages: [{ role: 'system', content: call.system }, ...call.turns],
  };
  // `max_tokens` comes first because Ollama silently ignores the other.
  body[refused.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens'] = replyLimit(call, options);
  if (call.temperature !== undefined && !refused.has('temperature')) body.temperature = call.temperature;
  if (call.json && !refused.has('response_format')) {
    body.response_format = { type: 'json_schema', json_schema: { ...call.json, strict: true } };
  }
  return body;
}

/** The field of `body` that the server turned the request down for, if we can do without it. */
export function refusedField(error: unknown, body: RequestBody): OptionalField | undefined {
  if (!(error instanceof APIError) || (error.status !== 400 && error.status !== 422)) return undefined;
  const complaint = `${error.param ?? ''} ${error.message}`;
  return FIELD_NAMES.find(([field, name]) => field in body && name.test(complaint))?.[0];
}

export function windowTooSmall(contextTokens: number): WriterError {
  return new WriterError(
    'service',
    `The language model can read only ${contextTokens} tokens at once, too few for this task. Give it a larger window and raise the context window in the model settings (or LLM_CONTEXT_TOKENS) to match.`,
  );
}

function replyLimit(call: ModelCall, { contextTokens }: ModelOptions): number {
  const room = contextTokens - promptTokens(call);
  if (room < Math.min(call.maxTokens, MIN_REPLY_TOKENS)) throw windowTooSmall(contextTokens);
  return Math.min(call.maxTokens, room, MAX_REPLY_TOKENS);
}
