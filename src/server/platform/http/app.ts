import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Session } from '../../../contract/accounts.ts';
import type { SiteScope } from '../access/scope.ts';

export type App = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export type Access = 'public' | 'anyone' | 'member' | 'owner';

/** Open to all, and the same for all: no session is looked up. */
export const PUBLIC = { access: 'public' } as const;
/** Open to all, but the reply depends on `request.member`, or the call changes who is signed in. */
export const ANYONE = { access: 'anyone' } as const;
/** For the page's owner and colleagues. */
export const MEMBER = { access: 'member' } as const;
/** For the page's owner alone. */
export const OWNER = { access: 'owner' } as const;

export interface Member extends Session {
  userId: string;
  scope: SiteScope;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    member: Member | null;
    /** The signed-in member's page. Reading it without a session is a 401. */
    readonly scope: SiteScope;
  }
}
