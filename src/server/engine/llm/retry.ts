import { APIError } from 'openai';
import { isOutOfCredit } from './failures.ts';

const LONGEST_WAIT_MS = 60_000;

/** How long to wait before trying again, or undefined where trying again can't help. */
export function retryWait(error: unknown, plannedMs: number | undefined): number | undefined {
  if (plannedMs === undefined || !(error instanceof APIError) || !mayPass(error)) return undefined;
  const wait = retryAfterMs(error.headers?.get('retry-after')) ?? plannedMs;
  return wait <= LONGEST_WAIT_MS ? wait : undefined;
}

function mayPass(error: APIError): boolean {
  if (error.status === 429) return !isOutOfCredit(error);
  return error.status === undefined || error.status === 408 || error.status >= 500;
}

function retryAfterMs(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
