import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { Config } from '../../config.ts';
import { countDown, countUpTo, selectCount } from '../database/counters.queries.ts';
import { ifPossible } from '../database/if-possible.ts';
import { AppError } from '../errors/errors.ts';
import { MINUTE, SECOND } from '../time/durations.ts';
import type { Deps } from '../wiring/deps.ts';
import { sha256 } from './secrets.ts';

export interface RateLimit {
  name: string;
  max: number;
  windowMs: number;
  /** What there were too many of, such as "sign-in attempts". */
  what: string;
}

/** One IPv6 customer has a whole /64 network of addresses. Any other subject stays as it is. */
export function networkOf(subject: string): string {
  if (!subject.includes(':') || !ipaddr.IPv6.isValid(subject)) return subject;
  const address = ipaddr.process(subject);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

function windowEnd({ windowMs }: RateLimit): number {
  return (Math.floor(Date.now() / windowMs) + 1) * windowMs;
}

function tooMany(limit: RateLimit): AppError {
  const wait = windowEnd(limit) - Date.now();
  const minutes = Math.ceil(wait / MINUTE);
  const when = minutes > 90 ? 'later' : `in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}`;
  return new AppError(
    'rate_limited',
    `Too many ${limit.what}. Please try again ${when}.`,
    Math.ceil(wait / SECOND),
  );
}

function counterOf(limit: RateLimit, subject: string): { name: string; end: number } {
  const end = windowEnd(limit);
  // Hashed, because the subject may be an IP or email address.
  return { name: `${limit.name}:${sha256(`${end}:${networkOf(subject)}`)}`, end };
}

/**
 * Counts one use in the database, so that the limit holds across replicas and restarts, and refuses past it.
 * The returned function takes the use back.
 */
export async function spend(
  { config, db }: Deps,
  limit: RateLimit,
  subject: string,
): Promise<() => Promise<void>> {
  if (!config.rateLimits) return async () => {};
  const { name, end } = counterOf(limit, subject);
  if (!(await countUpTo(db, name, limit.max, end))) throw tooMany(limit);
  return () => countDown(db, name);
}

/** The uses that the database could not count when they came, by counter. */
const uncounted = new LRUCache<string, number>({ max: 50_000 });

/** Like `spend`, for a visitor who is served also while nothing can be written. */
export async function spendAtOnce(deps: Deps, limit: RateLimit, subject: string): Promise<void> {
  if (!deps.config.rateLimits) return;
  const { name, end } = counterOf(limit, subject);
  const isCounted = await ifPossible(deps, countUpTo(deps.db, name, limit.max, end));
  if (isCounted) return;
  if (isCounted === false) throw tooMany(limit);
  const stored = await selectCount(deps.db, name);
  const uses = Math.max(stored, uncounted.get(name) ?? 0) + 1;
  if (uses > limit.max) throw tooMany(limit);
  uncounted.set(name, uses);
}

/** A limit counted in this process's memory, for calls too frequent to cost a write each. */
export function createThrottle(config: Config, limit: RateLimit): (subject: string) => void {
  const uses = new LRUCache<string, { count: number; end: number }>({ max: 50_000 });
  return (subject) => {
    if (!config.rateLimits) return;
    const end = windowEnd(limit);
    const key = networkOf(subject);
    const current = uses.get(key);
    if (current?.end !== end) uses.set(key, { count: 1, end });
    else if (++current.count > limit.max) throw tooMany(limit);
  };
}
