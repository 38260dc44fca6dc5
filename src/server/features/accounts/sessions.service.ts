import { fastifyCookie } from '@fastify/cookie';
import type { Session } from '../../../contract/accounts.ts';
import type { Config } from '../../config.ts';
import type { Caller, Member } from '../../platform/access/caller.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { randomToken, sha256 } from '../../platform/access/secrets.ts';
import { DAY, SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { insertToken, selectSession, takeToken } from './tokens.queries.ts';

const COOKIE = 'askwell_session';
export const SESSION_MS = 30 * DAY;

function cookie(config: Config, token: string, lifeMs: number): string {
  return fastifyCookie.serialize(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: config.publicUrl.startsWith('https:'),
    maxAge: lifeMs / SECOND,
  });
}

function tokenIn(cookieHeader: string | undefined): string | undefined {
  return cookieHeader ? fastifyCookie.parse(cookieHeader)[COOKIE] : undefined;
}

export function sessionHash(cookieHeader: string | undefined): string | undefined {
  const token = tokenIn(cookieHeader);
  return token && sha256(token);
}

async function callerWith({ db }: Deps, token: string): Promise<Caller | null> {
  const rows = await selectSession(db, sha256(token));
  const [first] = rows;
  if (!first) return null;
  const memberships = rows.map(({ siteId, role }) => ({ siteId, role }));
  return { userId: first.userId, email: first.email, memberships };
}

/** The caller on the site, or on their oldest if none is named. Null if they don't belong to it. */
export function memberOf({ userId, memberships, token }: Caller, siteId?: string): Member | null {
  const found = memberships.find((membership) => siteId === undefined || membership.siteId === siteId);
  return found ? { role: found.role, scope: grantScope(found.siteId, userId, token?.name) } : null;
}

/** On the wanted site if the caller belongs to it, and otherwise on their oldest. */
export function toSession(caller: Caller, wantedSiteId: string | undefined): Session {
  const member = memberOf(caller, wantedSiteId) ?? memberOf(caller);
  if (!member) throw new Error('A user belongs to no site.');
  return { email: caller.email, publicId: member.scope.siteId, role: member.role };
}

export interface StartedSession {
  caller: Caller;
  /** The value of the Set-Cookie header. */
  cookie: string;
}

export async function startSession(deps: Deps, userId: string): Promise<StartedSession> {
  const token = randomToken();
  await insertToken(deps.db, 'sessions', {
    token_hash: sha256(token),
    user_id: userId,
    expires_at: Date.now() + SESSION_MS,
  });
  const caller = await callerWith(deps, token);
  if (!caller) throw new Error('A user belongs to no site.');
  return { caller, cookie: cookie(deps.config, token, SESSION_MS) };
}

export async function findCaller(deps: Deps, cookieHeader: string | undefined): Promise<Caller | null> {
  const token = tokenIn(cookieHeader);
  return token ? callerWith(deps, token) : null;
}

/** Gives the Set-Cookie value that clears the cookie. */
export async function endSession({ db, config }: Deps, cookieHeader: string | undefined): Promise<string> {
  const token = tokenIn(cookieHeader);
  if (token) await takeToken(db, 'sessions', sha256(token));
  return cookie(config, '', 0);
}
