import { APIConnectionError, APIError } from 'openai';
import type { ModelOptions, SettingNames } from './types.ts';
import { WriterError } from './writer-error.ts';

const UNKNOWN_MODEL =
  /model_not_found|(?:unknown|invalid|no such) model|model.{0,120}(?:not found|not exist)/i;
const OVERFLOW = /context.(?:length|size|window)|too many tokens|prompt is too long|max_tokens is too large/i;

const ENVIRONMENT_NAMES: SettingNames = {
  baseUrl: 'LLM_BASE_URL',
  apiKey: 'LLM_API_KEY',
  model: 'LLM_MODEL',
  contextTokens: 'LLM_CONTEXT_TOKENS',
};

function namesOf({ names = ENVIRONMENT_NAMES }: ModelOptions): SettingNames {
  return names;
}

/** The model answered, but with nothing that can be used. */
export class UnusableReply extends WriterError {
  constructor(message: string) {
    super('reply', message);
  }
}

export function isOutOfCredit(error: APIError): boolean {
  return error.status === 402 || /insufficient_quota|exceeded your current quota/i.test(complaint(error));
}

export function explainFailure(error: unknown, options: ModelOptions): WriterError {
  if (error instanceof WriterError) return error;
  if (error instanceof SyntaxError) return notAModel(options);
  if (error instanceof APIError && !(error instanceof APIConnectionError))
    return explainRefusal(error, options);
  return service(
    `The language model at ${host(options)} can't be reached. Check that it is running and that ${namesOf(options).baseUrl} is right.`,
  );
}

export function notAModel(options: ModelOptions): WriterError {
  return service(
    `The address at ${host(options)} doesn't answer like a language model. Check ${namesOf(options).baseUrl}: it usually ends in /v1.`,
  );
}

export function timedOut(ms: number): WriterError {
  const span = ms >= 120_000 ? `${Math.round(ms / 60_000)} minutes` : `${ms / 1000} seconds`;
  return service(
    `The language model didn't answer in time (${span}). It may be overloaded, or too large for its computer.`,
  );
}

export function assertFinished(finishReason: string | null | undefined, hasText: boolean): void {
  if (finishReason === 'length') {
    throw new UnusableReply("The language model's reply was cut off at its length limit, so it wasn't used.");
  }
  if (finishReason === 'content_filter') {
    throw new UnusableReply("The language model's content filter blocked its reply.");
  }
  if (!hasText) throw new UnusableReply('The language model sent an empty reply.');
}

function explainRefusal(error: APIError, options: ModelOptions): WriterError {
  const { status } = error;
  if (status === 401) {
    return service(
      options.apiKey
        ? `The language model's service didn't accept the API key. Check ${namesOf(options).apiKey}.`
        : `The language model's service needs an API key. Set ${namesOf(options).apiKey}.`,
    );
  }
  if (isOutOfCredit(error)) {
    return service(
      "The account at the language model's service is out of credit. Check its plan and billing.",
    );
  }
  if (status === 429) {
    return service(
      "The language model's service is getting too many requests (its rate limit). Try again later.",
    );
  }
  if (UNKNOWN_MODEL.test(complaint(error))) {
    return service(
      `The language model's service has no model named "${options.model}". Check ${namesOf(options).model}.`,
    );
  }
  if (status === 404 || status === 405) return notAModel(options);
  const said = ownWords(error, options.apiKey);
  if (status === 403) {
    return service(
      `The language model's service denied access. Check that ${namesOf(options).apiKey} may use this model.${said}`,
    );
  }
  if (status === 413 || OVERFLOW.test(complaint(error))) {
    return new WriterError(
      'reply',
      `The text was too long for the language model. Set ${namesOf(options).contextTokens} (now ${options.contextTokens}) to the size of its window.`,
    );
  }
  if (/content.(?:filter|policy|management)/i.test(complaint(error))) {
    return new WriterError('reply', "The language model's content filter blocked this text.");
  }
  const code = status ? ` (error ${status})` : '';
  return status && status < 500
    ? service(`The language model's service refused the request${code}.${said}`)
    : service(`The language model's service has a problem of its own${code}. Try again later.${said}`);
}

function service(message: string): WriterError {
  return new WriterError('service', message);
}

function complaint(error: APIError): string {
  return `${error.code ?? ''} ${error.type ?? ''} ${error.message.slice(0, 1000)}`;
}

/** Only the host is shown: the rest of an address can hold a secret. */
function host({ baseUrl }: ModelOptions): string {
  return URL.canParse(baseUrl) ? new URL(baseUrl).host : 'the address given';
}

/** Services echo the key, whole or partly masked, so every word that shares a stretch with it goes. */
function ownWords(error: APIError, apiKey = ''): string {
  const body: unknown = error.error;
  const words = typeof body === 'string' ? body : (body as { message?: unknown } | undefined)?.message;
  if (typeof words !== 'string' || !words.trim()) return '';
  const size = Math.min(apiKey.length, 6);
  const stretches = Array.from({ length: size && apiKey.length - size + 1 }, (_, at) =>
    apiKey.slice(at, at + size),
  );
  const safe = words
    .split(/\s+/, 40)
    .map((word) =>
      word.includes('***') || stretches.some((part) => word.includes(part)) ? '[hidden]' : word,
    );
  return ` It said: "${safe.join(' ').slice(0, 240)}"`;
}
