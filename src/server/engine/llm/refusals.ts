import type { APIError } from 'openai';

export type Cause =
  | 'key'
  | 'credit'
  | 'daily limit'
  | 'rate limit'
  | 'invalid JSON'
  | 'long reasoning'
  | 'unknown model'
  | 'long prompt'
  | 'content filter';

const LONGEST_COMPLAINT = 4000;

/** An error within a stream has no status of its own, but may give one as its code. */
export function statusOf({ status, code }: APIError): number | undefined {
  return status ?? errorStatus(code);
}

export function errorStatus(code: unknown): number | undefined {
  const status = Number(code);
  return Number.isInteger(status) && status >= 400 && status < 600 ? status : undefined;
}

/** The service's explanation, for people. A service that only passes requests on adds that of the one behind it. */
export function wordsOf({ error }: APIError): string {
  const { message, metadata } = (error ?? {}) as { message?: unknown; metadata?: { raw?: unknown } };
  return [error, message, metadata?.raw]
    .filter((words) => typeof words === 'string')
    .join(': ')
    .slice(0, LONGEST_COMPLAINT)
    .trim();
}

/** All that the service said, but for fields that quote the prompt or the reply, which could say anything. */
export function complaintOf(error: APIError): string {
  const { status, details } = (error.error ?? {}) as { status?: unknown; details?: unknown };
  const said = wordsOf(error) || error.message;
  return [error.code, error.type, error.param, status, said, JSON.stringify(details)]
    .join(' ')
    .slice(0, LONGEST_COMPLAINT);
}

/** Services disagree on statuses, so their words count too. */
export function causeOf(error: APIError): Cause | undefined {
  const status = statusOf(error);
  const complaint = complaintOf(error);
  const says = (pattern: RegExp): boolean => pattern.test(complaint);

  if (status === 401 || says(/API_KEY_INVALID|valid API key|API key expired/i)) return 'key';
  if (status === 402 || says(/insufficient_quota|credits are depleted/i)) return 'credit';
  // Google words a limit for the minute just as OpenAI words an empty account.
  if (says(/exceeded your current quota/i) && !says(/RESOURCE_EXHAUSTED|per.?minute|retry in/i))
    return 'credit';
  if (status === 429) return says(/per.?day/i) ? 'daily limit' : 'rate limit';
  if (says(/json_validate_failed/)) return 'invalid JSON';
  if (says(/output limit was reached/i)) return 'long reasoning';
  if (says(/model_not_found|(?:unknown|invalid|no such) model|model.{0,120}(?:not found|not exist)/i))
    return 'unknown model';
  if (says(/context.(?:length|size|window)|too many tokens|prompt is too long|max_tokens is too large/i))
    return 'long prompt';
  if (says(/content.(?:filter|policy|management)|input was flagged/i)) return 'content filter';
  return status === 413 ? 'long prompt' : undefined;
}
