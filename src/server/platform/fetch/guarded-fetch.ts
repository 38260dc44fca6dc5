import { fetch, type Response } from 'undici';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import { AppError, errorCode } from '../errors/errors.ts';
import { SECOND } from '../time/durations.ts';
import { createGuardedAgent, type Guard, type GuardedAgent } from './guarded-agent.ts';

export const USER_AGENT_NAME = 'Askwell';

export interface Fetched {
  /** Where the last redirect led. */
  url: string;
  contentType: string;
  bytes: Buffer;
}

export interface FetchOptions {
  maxBytes?: number;
  /** Gives the first `maxBytes` of a longer page, in place of a refusal. */
  truncate?: boolean;
  seconds?: number;
  signal?: AbortSignal;
  /** Asked before each redirect is followed. */
  mayFollow?(url: string): boolean;
}

/** Reads an address that a user gave. Every failure is an `AppError` that names the cause. */
export type GuardedFetch = (url: string, options?: FetchOptions) => Promise<Fetched>;

/** The website answered, but not with the page. */
export class StatusError extends AppError {
  readonly remoteStatus: number;

  constructor(host: string, remoteStatus: number) {
    const reason = { 401: 'it needs a sign-in', 403: 'it refuses to be read', 404: 'there is no such page' }[
      remoteStatus
    ];
    super('unreadable', `${host} answered with error ${remoteStatus}${reason ? `: ${reason}` : ''}.`);
    this.remoteStatus = remoteStatus;
  }

  get isGone(): boolean {
    return [404, 410].includes(this.remoteStatus);
  }
}

export class RedirectsError extends AppError {
  constructor(host: string) {
    super('unreadable', `${host} redirected more than ${LIMITS.fetchRedirects} times.`);
  }
}

export function toWebUrl(address: string, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new AppError('unreadable', 'Only http and https addresses can be read.');
  }
  if (url.username || url.password) {
    throw new AppError('unreadable', 'An address with a user name or password in it cannot be read.');
  }
  return url;
}

async function readBody(response: Response, maxBytes: number, truncate: boolean): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Counted after decompression, so that a small download cannot unpack past the limit.
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes && truncate) return Buffer.concat([...chunks, chunk], maxBytes);
    if (size > maxBytes)
      throw new AppError('past_limit', `A fetched page can have at most ${formatBytes(maxBytes)}.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(
  start: URL,
  agent: GuardedAgent,
  { maxBytes = LIMITS.fetchBytes, truncate = false, signal, mayFollow }: FetchOptions,
): Promise<Fetched> {
  let url = start;
  for (let redirects = 0; redirects <= LIMITS.fetchRedirects; redirects++) {
    const response = await fetch(url, {
      dispatcher: await agent.towards(url),
      signal,
      redirect: 'manual',
      headers: {
        'user-agent': `Mozilla/5.0 (compatible; ${USER_AGENT_NAME})`,
        accept: 'text/html,*/*;q=0.8',
      },
    });
    if (response.ok) {
      const contentType = response.headers.get('content-type') ?? '';
      return { url: url.href, contentType, bytes: await readBody(response, maxBytes, truncate) };
    }
    await response.body?.cancel();
    const location = response.status < 400 && response.headers.get('location');
    if (!location) throw new StatusError(url.host, response.status);
    // Header values arrive as Latin-1, while websites send paths in UTF-8.
    url = toWebUrl(Buffer.from(location, 'latin1').toString(), url);
    if (mayFollow?.(url.href) === false)
      throw new AppError('unreadable', `${start.href} leads to a page that is not to be read.`);
  }
  throw new RedirectsError(start.host);
}

export function explain(error: unknown, host: string, seconds: number): AppError {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  if (cause instanceof AppError) return cause;
  const code = errorCode(cause);
  const reason =
    (cause instanceof Error && /Timeout/.test(cause.name) && `did not answer within ${seconds} seconds`) ||
    (/ENOTFOUND|EAI_AGAIN/.test(code) && 'was not found. Please check the spelling') ||
    (/CERT|TLS|SSL|SIGNATURE/.test(code) && 'has no valid security certificate') ||
    'could not be reached';
  return new AppError('unreadable', `${host} ${reason}.`);
}

export function createGuardedFetch(guard: Guard): GuardedFetch {
  const agent = createGuardedAgent(guard);
  return async (address, { seconds = LIMITS.fetchSeconds, signal, ...options } = {}) => {
    const url = toWebUrl(address);
    // A timer of our own: on Node 20, `AbortSignal.any` lets an `AbortSignal.timeout` be collected unfired.
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new DOMException('', 'TimeoutError')), seconds * SECOND);
    try {
      return await follow(url, agent, {
        ...options,
        signal: signal ? AbortSignal.any([signal, timeout.signal]) : timeout.signal,
      });
    } catch (error) {
      throw explain(error, url.host, seconds);
    } finally {
      clearTimeout(timer);
    }
  };
}
