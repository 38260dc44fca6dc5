import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { may } from '../../../contract/roles.ts';
import type { Caller, Member } from '../../platform/access/caller.ts';
import type { Permission } from '../../platform/access/permissions.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findCaller, memberOf } from './sessions.service.ts';

export function signedIn({ caller }: FastifyRequest): Caller {
  if (!caller) throw new AppError('signed_out', MESSAGES.signInAgain);
  return caller;
}

export function onSite(request: FastifyRequest): Member {
  signedIn(request);
  if (!request.member) throw new AppError('forbidden', 'This belongs to another account.');
  return request.member;
}

/** A request without an Origin comes from a program, not from a site that could borrow the cookie. */
function refuseForeignWrite({ method, headers: { origin }, host }: FastifyRequest, publicUrl: string): void {
  if (method === 'GET' || method === 'HEAD' || origin === undefined || origin === publicUrl) return;
  if (URL.canParse(origin) && new URL(origin).host === host) return;
  throw new AppError(
    'forbidden',
    'This request came from another website and was refused. If it is yours, check PUBLIC_URL.',
  );
}

/** Callers may name the owner by `email` or `publicId`, which must then be the signed-in one. */
async function refuseForeignClaims(request: FastifyRequest): Promise<void> {
  const caller = signedIn(request);
  for (const part of [request.params, request.query, request.body]) {
    const { email, publicId } = (part ?? {}) as { email?: unknown; publicId?: unknown };
    if (
      (email && (typeof email !== 'string' || email.trim().toLowerCase() !== caller.email)) ||
      (publicId && publicId !== request.member?.scope.siteId)
    ) {
      throw new AppError('forbidden', 'This belongs to another account.');
    }
  }
}

async function logCall(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { method, routeOptions, member } = request;
  const call = {
    method,
    route: routeOptions.url,
    status: reply.statusCode,
    ms: Math.round(reply.elapsedTime),
    page: member?.scope.siteId,
  };
  request.log[method === 'GET' ? 'debug' : 'info'](call, 'call');
}

/** Holds every route to the permission that it declares. Public routes get no hook, so they pay nothing. */
export function enforceAccess(app: App, deps: Deps): void {
  app.decorateRequest('caller', null);
  app.decorateRequest('member', null);
  app.decorateRequest('scope', {
    getter(this: FastifyRequest) {
      return onSite(this).scope;
    },
  });

  function admit(
    permission: Exclude<Permission, 'public'>,
  ): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
    return async (request, reply) => {
      reply.headers({ 'cache-control': 'private, no-store', 'x-content-type-options': 'nosniff' });
      refuseForeignWrite(request, deps.config.publicUrl);
      request.caller = await findCaller(deps, request.headers.cookie);
      request.member = request.caller && memberOf(request.caller);
      if (permission === 'anyone') return;
      signedIn(request);
      if (permission !== 'account' && !may(onSite(request).role, permission)) {
        throw new AppError('forbidden', "Only the page's owner can do this.");
      }
    };
  }

  app.addHook('onRoute', (route) => {
    const permission = route.config?.permission;
    if (!permission) throw new Error(`${route.method} ${route.url} declares no permission.`);
    if (permission === 'public') return;
    route.onRequest = [admit(permission), route.onRequest ?? []].flat();
    route.onResponse = [logCall, route.onResponse ?? []].flat();
    if (permission === 'anyone') return;
    route.preValidation = [refuseForeignClaims, route.preValidation ?? []].flat();
    route.bodyLimit ??= LIMITS.requestBytes;
    route.schema = { ...route.schema, security: [{ session: [] }] };
  });
}
