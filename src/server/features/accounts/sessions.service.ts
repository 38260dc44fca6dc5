import { fastifyCookie } from '@fastify/cookie';
import type { Config } from '../../config.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { randomToken, sha256 } from '../../platform/access/secrets.ts';
import type { Member } from '../../platform/http/app.ts';
import { DAY, SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { insertToken, selectSession, takeToken } from './tokens.queries.ts';

const COOKIE = 'askwell_session';
const SESSION_MS = 30 * DAY;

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

async function memberWith({ db }: Deps, token: string): Promise<Member | null> {
  const session = await selectSession(db, sha256(token));
  return session ? { ...session, scope: grantScope(session.publicId, session.userId) } : null;
}

export interface StartedSession {
  member: Member;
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
  const member = await memberWith(deps, token);
  if (!member) throw new Error('A user belongs to no page.');
  return { member, cookie: cookie(deps.config, token, SESSION_MS) };
}

export async function findMember(deps: Deps, cookieHeader: string | undefined): Promise<Member | null> {
  const token = tokenIn(cookieHeader);
  return token ? memberWith(deps, token) : null;
}

/** Gives the Set-Cookie value that clears the cookie. */
export async function endSession({ db, config }: Deps, cookieHeader: string | undefined): Promise<string> {
  const token = tokenIn(cookieHeader);
  if (token) await takeToken(db, 'sessions', sha256(token));
  return cookie(config, '', 0);
}
