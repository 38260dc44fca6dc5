import { LIMITS } from '../../../contract/limits.ts';
import type { ListedToken, MadeToken, NewToken } from '../../../contract/tokens.ts';
import { momentIn } from '../../../contract/zoned-time.ts';
import type { Caller } from '../../platform/access/caller.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId, randomToken, sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite, holdSite } from '../sites/sites.service.ts';
import {
  type ApiTokenRow,
  deleteApiToken,
  insertApiToken,
  selectApiTokens,
  selectBearer,
  updateLastUse,
} from './api-tokens.queries.ts';
import { changeMembers } from './members.service.ts';

/** Tells our tokens from those that a proxy in front of Askwell adds, and lets scanners find a leaked one. */
const PREFIX = 'askwell_';

function toIso(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

function toListed({
  id,
  name,
  scope,
  email,
  created_at,
  expires_at,
  last_used_at,
}: ApiTokenRow): ListedToken {
  return {
    id,
    name,
    scope,
    madeBy: email,
    createdAt: new Date(created_at).toISOString(),
    expiresAt: toIso(expires_at),
    lastUsedAt: toIso(last_used_at),
  };
}

/** All of the site's for its owner, and their own for the others. */
export async function listTokens({ db }: Deps, scope: SiteScope): Promise<ListedToken[]> {
  const seesAll = await actorMay(db, scope, 'manage');
  return (await selectApiTokens(db, scope))
    .filter((row) => seesAll || row.user_id === scope.userId)
    .map(toListed);
}

export async function makeToken(deps: Deps, scope: SiteScope, input: NewToken): Promise<MadeToken> {
  const { timeZone } = (await getSite(deps, scope)).settings;
  const end = input.expiresAt ? Date.parse(momentIn(timeZone, input.expiresAt)) : null;
  if (end !== null && end <= Date.now())
    throw new AppError('bad_input', 'Please choose an end in the future.');

  return changeMembers(deps, scope, async (deps, { self }) => {
    if ((await selectApiTokens(deps.db, scope)).length >= LIMITS.tokensPerSite) {
      throw new AppError(
        'past_limit',
        `A site can have at most ${LIMITS.tokensPerSite} tokens. Please revoke one first.`,
      );
    }
    const token = PREFIX + randomToken();
    const row = {
      id: randomId(),
      page_id: scope.siteId,
      user_id: self.id,
      token_hash: sha256(token),
      name: input.name,
      scope: input.scope,
      created_at: Date.now(),
      expires_at: end,
      last_used_at: null,
    };
    await insertApiToken(deps.db, row);
    await recordEvents(deps, scope, [{ type: 'token.created', label: row.name, detail: row.scope }]);
    return { ...toListed({ ...row, email: self.email }), token };
  });
}

export function revokeToken(deps: Deps, scope: SiteScope, id: string): Promise<void> {
  return holdSite(deps, scope, async (deps) => {
    const token = (await listTokens(deps, scope)).find((token) => token.id === id);
    if (!token) throw new AppError('not_found', 'There is no such token.');
    await deleteApiToken(deps.db, scope, id);
    await recordEvents(deps, scope, [{ type: 'token.revoked', label: token.name }]);
  });
}

export function bearerIn(authorization: string | undefined): string | undefined {
  return /^Bearer +(.+)/i.exec(authorization ?? '')?.[1];
}

export function unknownToken(): AppError {
  return new AppError(
    'signed_out',
    'This token is not known. It was revoked, its maker has left the site, or it was not copied whole.',
  );
}

/** The program that sent this header. Null if it holds no token of ours, and a refusal if ours no longer works. */
export async function findBearer(
  { db, log }: Deps,
  authorization: string | undefined,
): Promise<Caller | null> {
  const token = bearerIn(authorization);
  if (!token?.startsWith(PREFIX)) return null;
  const row = await selectBearer(db, sha256(token));
  if (!row) throw unknownToken();
  const { id, name, scope, expires_at, last_used_at } = row;
  const now = Date.now();
  if (expires_at !== null && expires_at <= now)
    throw new AppError(
      'signed_out',
      `The token "${name}" ended at ${toIso(expires_at)}. Please make a new one.`,
    );
  // Not awaited: a read must neither wait for a long write nor fail on a full disk.
  if (now - (last_used_at ?? 0) >= MINUTE)
    updateLastUse(db, id, now).catch((err: unknown) => log.warn({ err }, "could not note a token's use"));
  return {
    userId: row.user_id,
    email: row.email,
    memberships: [{ siteId: row.page_id, role: row.role }],
    token: { id, name, scope },
  };
}
