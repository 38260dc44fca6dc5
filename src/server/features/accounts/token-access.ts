import type { FastifyContextConfig, FastifyRequest, FastifySchema } from 'fastify';
import { MESSAGES } from '../../../contract/messages.ts';
import type { Caller } from '../../platform/access/caller.ts';
import { scopeNeeded } from '../../platform/access/permissions.ts';
import { createThrottle } from '../../platform/access/rate-limits.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findBearer } from './api-tokens.service.ts';

const CALLS = { name: 'token', max: 600, windowMs: MINUTE, what: 'calls with this token' };

/** Gives the program that sent a request, once its token is known to be good for the route. Null without a token. */
export function createTokenCheck(deps: Deps): (request: FastifyRequest) => Promise<Caller | null> {
  const throttle = createThrottle(deps.config, CALLS);
  return async ({ headers, routeOptions }) => {
    const caller = await findBearer(deps, headers.authorization);
    if (!caller?.token) return null;
    throttle(caller.token.id);
    const needed = scopeNeeded(routeOptions.config);
    if (!needed) throw new AppError('forbidden', MESSAGES.notForTokens);
    if (needed === 'write' && caller.token.scope === 'read')
      throw new AppError('forbidden', 'This token can only read. Please make one that can write.');
    return caller;
  };
}

/** What the OpenAPI document says of the ways into a route. */
export function describeSecurity(config: FastifyContextConfig): FastifySchema {
  const needed = scopeNeeded(config);
  const ways: Record<string, string[]>[] = [{ session: [] }];
  if (needed) ways.push({ token: [] });
  if (config.permission === 'anyone') ways.push({});
  return { security: ways, ...(needed && { 'x-token-scope': needed }) };
}
