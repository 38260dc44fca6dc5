import { isFarewell, MESSAGES } from '../../contract/messages.ts';
import { repeatKey } from './repeat-keys.ts';
import { tabHeaders } from './tab.ts';

/** A refusal or failure. Its message is fit to show. */
export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Announces `ended`, with the server's message, whenever this tab's session or site is gone. */
export const sessionEvents = new EventTarget();

function encode(body: unknown): RequestInit {
  if (body === undefined || body instanceof FormData) return { body };
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

/** After these, this call or an earlier try of it may have taken effect. */
const UNDECIDED = ['unavailable', 'internal', 'already_done', 'signed_out', 'rate_limited'];

function unreachable(): never {
  throw new ApiError('unreachable', `${MESSAGES.unexpected} Askwell could not be reached.`);
}

async function call<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  const key = repeatKey(method, path, body);
  const { headers, ...content } = encode(body);
  const response = await fetch(path, {
    method,
    ...content,
    headers: { ...headers, ...key.headers, ...tabHeaders() },
  }).catch(unreachable);
  if (response.ok) {
    const reply: Reply = response.status === 204 ? undefined : await response.json().catch(unreachable);
    key.settle(true);
    return reply;
  }

  // A proxy in front of Askwell answers its own errors in HTML.
  const { code = 'internal', message = MESSAGES.unexpected } = await response.json().catch(() => ({}));
  if (!UNDECIDED.includes(code)) key.settle(false);
  if (code === 'signed_out' || isFarewell(message))
    sessionEvents.dispatchEvent(new CustomEvent('ended', { detail: message }));
  throw new ApiError(code, message);
}

export const api = {
  get: <Reply>(path: string): Promise<Reply> => call('GET', path),
  post: <Reply>(path: string, body?: unknown): Promise<Reply> => call('POST', path, body),
  put: <Reply>(path: string, body: unknown): Promise<Reply> => call('PUT', path, body),
  delete: <Reply>(path: string, body?: unknown): Promise<Reply> => call('DELETE', path, body),
  upload<Reply>(path: string, file: File, fields: Record<string, string> = {}): Promise<Reply> {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    form.set('file', file);
    return call('POST', path, form);
  },
};

export function isConflict(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'conflict';
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : MESSAGES.unexpected;
}
