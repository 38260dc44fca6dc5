import { APIConnectionError, APIError } from 'openai';
import { formatBytes } from '../../../contract/limits.ts';
import { isLocalHost } from '../../../contract/links.ts';
import { causeOf, statusOf, wordsOf } from './refusals.ts';
import type { ModelOptions, SettingNames } from './types.ts';
import { WriterError } from './writer-error.ts';

const DOCKER_HOST = 'host.docker.internal';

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

/** Reasoning counts against the length of the reply, and left no room for the answer. */
export class LongReasoning extends UnusableReply {
  constructor() {
    super(
      'The language model spent its whole reply on reasoning. Give it a larger context window, or choose a model that reasons less.',
    );
  }
}

/** The SDK reports whatever goes wrong in fetching as a failure to connect, even where we gave up ourselves. */
export function unwrapped(error: unknown): unknown {
  return error instanceof APIConnectionError && error.cause instanceof WriterError ? error.cause : error;
}

export function explainFailure(error: unknown, options: ModelOptions): WriterError {
  if (error instanceof WriterError) return error;
  if (error instanceof SyntaxError) return notAModel(options);
  if (error instanceof APIError && !(error instanceof APIConnectionError))
    return explainCause(error, options) ?? explainStatus(error, options);
  return service(
    `The language model at ${host(options)} can't be reached. Check that it is running and that ${namesOf(options).baseUrl} is right.${containerAdvice(options)}`,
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

export function tooLarge(mostBytes: number): WriterError {
  return new WriterError(
    'reply',
    `The language model's reply went on past ${formatBytes(mostBytes)} and was cut off.`,
  );
}

function explainCause(error: APIError, options: ModelOptions): WriterError | undefined {
  const names = namesOf(options);
  switch (causeOf(error)) {
    case 'key':
      return service(
        options.apiKey
          ? `The language model's service didn't accept the API key. Check ${names.apiKey}.`
          : `The language model's service needs an API key. Set ${names.apiKey}.`,
      );
    case 'credit':
      return service(
        "The account at the language model's service is out of credit. Check its plan and billing.",
      );
    case 'daily limit':
      return service(
        "The account at the language model's service has used all that its plan allows for a day with this model. Try again tomorrow, or change the model or the plan.",
      );
    case 'rate limit':
      return service(
        "The language model's service is getting too many requests (its rate limit). Try again later.",
      );
    case 'unknown model':
      return service(
        `The language model's service has no model named "${options.model}". Check ${names.model}.`,
      );
    case 'invalid JSON':
      return new UnusableReply("The language model's reply wasn't in the form that was asked for.");
    case 'long reasoning':
      return new LongReasoning();
    case 'long prompt':
      return new WriterError(
        'reply',
        `The text was too long for the language model. Set ${names.contextTokens} (now ${options.contextTokens}) to the size of its window.`,
      );
    case 'content filter':
      return new WriterError('reply', "The language model's content filter blocked this text.");
    case undefined:
      return undefined;
  }
}

function explainStatus(error: APIError, options: ModelOptions): WriterError {
  const names = namesOf(options);
  const status = statusOf(error);
  const said = ownWords(error, options.apiKey);
  if (status === 404 || status === 405) {
    if (!said) return notAModel(options);
    return service(
      `The language model's service had nothing to answer with (error ${status}).${said} If that doesn't explain it, check ${names.baseUrl}: it usually ends in /v1.`,
    );
  }
  if (status === 403) {
    return service(
      `The language model's service denied access. Check that ${names.apiKey} may use this model.${said}`,
    );
  }
  const code = status ? ` (error ${status})` : '';
  return status && status < 500
    ? service(`The language model's service refused the request${code}.${said}`)
    : service(`The language model's service has a problem of its own${code}. Try again later.${said}`);
}

function containerAdvice({ baseUrl }: ModelOptions): string {
  const { hostname = '', port } = URL.canParse(baseUrl) ? new URL(baseUrl) : {};
  if (isLocalHost(hostname))
    return ` If Askwell runs in a container, ${hostname} is that container: use ${DOCKER_HOST}${port && `:${port}`} for the computer around it.`;
  return hostname === DOCKER_HOST
    ? ` On Linux, the model's server must listen on more than 127.0.0.1 (for Ollama, set OLLAMA_HOST), and the container needs --add-host=${DOCKER_HOST}:host-gateway.`
    : '';
}

function service(message: string): WriterError {
  return new WriterError('service', message);
}

/** Only the host is shown: the rest of an address can hold a secret. */
function host({ baseUrl }: ModelOptions): string {
  return URL.canParse(baseUrl) ? new URL(baseUrl).host : 'the address given';
}

/** Services echo the key, whole or partly masked, so every word that shares a stretch with it goes. */
function ownWords(error: APIError, apiKey = ''): string {
  const words = wordsOf(error);
  if (!words) return '';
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
