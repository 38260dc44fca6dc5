import { FAREWELLS, type Farewell, lastFarewell } from '../../../contract/messages.ts';
import type { Caller } from '../../platform/access/caller.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectFarewell, upsertFarewell } from './farewells.queries.ts';
import { SESSION_MS } from './sessions.service.ts';
import { selectSessionsOf } from './tokens.queries.ts';

// A tab stays open after its site, or even its account, is gone. These notes let it say what happened.

function membershipHash(userId: string, siteId: string): string {
  return sha256(`${userId} ${siteId}`);
}

export function noteEndOfMembership(
  { db }: Deps,
  scope: SiteScope,
  userId: string,
  reason: Farewell,
): Promise<void> {
  const hash = membershipHash(userId, scope.siteId);
  return upsertFarewell(db, { hash, reason, expires_at: Date.now() + SESSION_MS });
}

export async function noteEndOfSessions({ db }: Deps, userId: string, reason: Farewell): Promise<void> {
  for (const { token_hash, expires_at } of await selectSessionsOf(db, userId))
    await upsertFarewell(db, { hash: token_hash, reason, expires_at });
}

export async function whyNoMember(
  { db }: Deps,
  { userId }: Caller,
  siteId: string,
): Promise<AppError | null> {
  const reason = await selectFarewell(db, membershipHash(userId, siteId));
  return reason ? new AppError('forbidden', FAREWELLS[reason]) : null;
}

export async function whySignedOut({ db }: Deps, sessionHash: string | undefined): Promise<AppError | null> {
  const reason = sessionHash && (await selectFarewell(db, sessionHash));
  return reason ? new AppError('signed_out', lastFarewell(reason)) : null;
}
