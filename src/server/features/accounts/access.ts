import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Access, App, Member } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findMember } from './sessions.service.ts';

export function signedIn({ member }: FastifyRequest): Member {
  if (!member) throw new AppError('signed_out', MESSAGES.signInAgain);
  return member;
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
  const member = signedIn(request);
  for (const part of [request.params, request.query, request.body]) {
    const { email, publicId } = (part ?? {}) as { email?: unknown; publicId?: unknown };
    if (
      (email && (typeof email !== 'string' || email.trim().toLowerCase() !== member.email)) ||
      (publicId && publicId !== member.publicId)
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
    page: member?.publicId,
  };
  request.log[method === 'GET' ? 'debug' : 'info'](call, 'call');
}

/** Holds every route to the access level that it declares. Public routes get no hook, so they pay nothing. */
export function enforceAccess(app: App, deps: Deps): void {
  app.decorateRequest('member', null);
  app.decorateRequest('scope', {
    getter(this: FastifyRequest) {
      return signedIn(this).scope;
    },
  });

  function admit(access: Access): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
    return async (request, reply) => {
      reply.headers({ 'cache-control': 'private, no-store', 'x-content-type-options': 'nosniff' });
      refuseForeignWrite(request, deps.config.publicUrl);
      request.member = await findMember(deps, request.headers.cookie);
      if (access === 'anyone') return;
      if (signedIn(request).role !== 'owner' && access === 'owner') {
        throw new AppError('forbidden', "Only the page's owner can do this.");
      }
    };
  }

  app.addHook('onRoute', (route) => {
    const access = route.config?.access;
    if (!access) throw new Error(`${route.method} ${route.url} declares no access level.`);
    if (access === 'public') return;
    route.onRequest = [admit(access), route.onRequest ?? []].flat();
    route.onResponse = [logCall, route.onResponse ?? []].flat();
    if (access === 'anyone') return;
    route.preValidation = [refuseForeignClaims, route.preValidation ?? []].flat();
    route.bodyLimit ??= LIMITS.requestBytes;
    route.schema = { ...route.schema, security: [{ session: [] }] };
  });
}
