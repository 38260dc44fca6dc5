import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { may, type Role } from '../../../contract/roles.ts';
import type { Caller, Member } from '../../platform/access/caller.ts';
import type { Permission } from '../../platform/access/permissions.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import { isFromOtherOrigin } from '../../platform/http/hosts.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { bearerIn, unknownToken } from './api-tokens.service.ts';
import { anotherAccount, namedSite, namesAnotherCaller, refuseForeignEmail, siteInHeader } from './claims.ts';
import { whyNoMember, whySignedOut } from './farewells.service.ts';
import { findCaller, memberOf, sessionHash } from './sessions.service.ts';
import { createTokenCheck, describeSecurity } from './token-access.ts';

export function signedIn({ caller, refusal }: FastifyRequest): Caller {
  if (!caller) throw refusal ?? new AppError('signed_out', MESSAGES.signInAgain);
  return caller;
}

export function onSite(request: FastifyRequest): Member {
  signedIn(request);
  if (!request.member) throw request.refusal ?? anotherAccount();
  return request.member;
}

/** Another website could borrow the cookie. */
function refuseForeignWrite(request: FastifyRequest, publicUrl: string): void {
  if (request.method === 'GET' || request.method === 'HEAD' || !isFromOtherOrigin(request, publicUrl)) return;
  throw new AppError(
    'forbidden',
    'This request came from another website and was refused. If it is yours, check PUBLIC_URL.',
  );
}

async function identifyByCookie(deps: Deps, request: FastifyRequest): Promise<void> {
  const caller = await findCaller(deps, request.headers.cookie);
  if (caller && !namesAnotherCaller(request, caller)) request.caller = caller;
  else if (caller) {
    // To the tab that sent this, its own session has ended.
    request.refusal = new AppError(
      'signed_out',
      `This browser has since been signed in as ${caller.email}. Please sign in again.`,
    );
  } else if (bearerIn(request.headers.authorization)) request.refusal = unknownToken();
  else request.refusal = await whySignedOut(deps, sessionHash(request.headers.cookie));
}

async function moveTo(deps: Deps, request: FastifyRequest, siteId: string | undefined): Promise<void> {
  const caller = signedIn(request);
  request.member = memberOf(caller, siteId);
  if (request.member || !siteId) return;
  request.refusal = caller.token
    ? new AppError('forbidden', 'This token is for another site.')
    : await whyNoMember(deps, caller, siteId);
}

/** A `publicId` of a site that is not the caller's asks for what its visitors get, so it is left to the route. */
async function admitAnyone(deps: Deps, request: FastifyRequest): Promise<void> {
  if (!request.caller) return;
  const { publicId } = request.query as { publicId?: unknown };
  const isOwn = request.caller.memberships.some(({ siteId }) => siteId === publicId);
  await moveTo(deps, request, isOwn ? namedSite(request, [request.query]) : siteInHeader(request));
}

type Guarded = Exclude<Permission, 'public' | 'anyone'>;

function allows(role: Role, permission: Guarded): boolean {
  return permission === 'account' || may(role, permission);
}

/** `body` is the request's body, or as much of it as is known. */
async function admitMember(deps: Deps, request: FastifyRequest, body?: unknown): Promise<void> {
  const permission = request.routeOptions.config.permission as Guarded;
  const parts = [request.params, request.query, body];
  refuseForeignEmail(signedIn(request), parts);
  await moveTo(deps, request, namedSite(request, parts));
  if (!allows(onSite(request).role, permission)) {
    throw new AppError('forbidden', permission === 'manage' ? MESSAGES.ownerOnly : MESSAGES.notForWriters);
  }
}

/** Refuses before the body is read, unless the body may yet name a site on which the call is allowed. */
async function admitUnread(deps: Deps, request: FastifyRequest, permission: Guarded): Promise<void> {
  const { memberships } = signedIn(request);
  const bodyDecides =
    !namedSite(request, [request.params, request.query]) &&
    memberships.some(({ role }) => allows(role, permission));
  await (bodyDecides ? moveTo(deps, request, undefined) : admitMember(deps, request));
}

async function logCall(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { method, routeOptions, caller, member } = request;
  const call = {
    method,
    route: routeOptions.url,
    status: reply.statusCode,
    ms: Math.round(reply.elapsedTime),
    page: member?.scope.siteId,
    tokenId: caller?.token?.id,
  };
  request.log[method === 'GET' ? 'debug' : 'info'](call, 'call');
}

/** Holds every route to the permission that it declares. Public routes get no hook, so they pay nothing. */
export function enforceAccess(app: App, deps: Deps): void {
  const checkToken = createTokenCheck(deps);
  app.decorateRequest('caller', null);
  app.decorateRequest('member', null);
  app.decorateRequest('refusal', null);
  app.decorateRequest('scope', {
    getter(this: FastifyRequest) {
      return onSite(this).scope;
    },
  });
  app.decorateRequest('nameSite', function (this: FastifyRequest, publicId: string) {
    return admitMember(deps, this, { publicId });
  });

  function admit(
    permission: Exclude<Permission, 'public'>,
  ): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
    return async (request, reply) => {
      reply.headers({ 'cache-control': 'private, no-store', 'x-content-type-options': 'nosniff' });
      refuseForeignWrite(request, deps.config.publicUrl);
      request.caller = await checkToken(request);
      if (!request.caller) await identifyByCookie(deps, request);
      await (permission === 'anyone' ? admitAnyone(deps, request) : admitUnread(deps, request, permission));
    };
  }

  function admitRead(request: FastifyRequest): Promise<void> {
    return admitMember(deps, request, request.body);
  }

  app.addHook('onRoute', (route) => {
    const permission = route.config?.permission;
    if (!permission) throw new Error(`${route.method} ${route.url} declares no permission.`);
    if (permission === 'public') return;
    route.onRequest = [admit(permission), route.onRequest ?? []].flat();
    route.onResponse = [logCall, route.onResponse ?? []].flat();
    route.schema = { ...route.schema, ...describeSecurity({ ...route.config }) };
    if (permission === 'anyone') return;
    route.preValidation = [admitRead, route.preValidation ?? []].flat();
    route.bodyLimit ??= LIMITS.requestBytes;
  });
}
