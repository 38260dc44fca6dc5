import { APIError } from 'openai';
import { causeOf, complaintOf, statusOf } from './refusals.ts';

const LONGEST_WAIT_MS = 60_000;

/** How long to wait before trying again, or undefined where trying again can't help. */
export function retryWait(error: unknown, plannedMs: number | undefined): number | undefined {
  if (plannedMs === undefined || !(error instanceof APIError) || !mayPass(error)) return undefined;
  const wait = retryAfterMs(error) ?? retryDelayMs(error) ?? plannedMs;
  return wait <= LONGEST_WAIT_MS ? wait : undefined;
}

function mayPass(error: APIError): boolean {
  const cause = causeOf(error);
  const status = statusOf(error);
  // Where the day is a sliding one, the header tells when there is room again.
  if (cause === 'daily limit') return retryAfterMs(error) !== undefined;
  if (cause) return cause === 'rate limit';
  return status === undefined || status === 408 || status >= 500;
}

function retryAfterMs({ headers }: APIError): number | undefined {
  const header = headers?.get('retry-after');
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** Google gives the wait in the body. Its fraction of a second is rounded up. */
function retryDelayMs(error: APIError): number | undefined {
  const seconds = /(?:"retryDelay":"|retry in )(\d+)[.\d]*s/.exec(complaintOf(error))?.[1];
  return seconds ? (Number(seconds) + 1) * 1000 : undefined;
}
