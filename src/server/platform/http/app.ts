import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Caller, Member } from '../access/caller.ts';
import type { Permission } from '../access/permissions.ts';
import type { SiteScope } from '../access/scope.ts';
import type { AppError } from '../errors/errors.ts';

export type App = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

declare module 'fastify' {
  interface FastifyContextConfig {
    permission?: Permission;
    inPerson?: true;
    /** On a visitor's route that scripts on any website may call. */
    anyOrigin?: true;
    /** On a route that takes a file. `subject` names it in a refusal, as in "An image". A large one goes to the disk. */
    upload?: { subject: string; maxBytes: number; isLarge?: true };
    /** For a visitor's route that finds its site by something else than a `publicId`: that site's id. */
    siteOf?(request: FastifyRequest): Promise<string | undefined>;
    /** The one route of a private site that strangers reach. */
    isEntrance?: true;
  }
  interface FastifyRequest {
    caller: Caller | null;
    /** The caller on the site that the call is about. Null where there is none, or they don't belong to it. */
    member: Member | null;
    /** Why there is no caller or no member, where more can be said than that. */
    refusal: AppError | null;
    /** Moves the call to the site that a form's field names, which is known only once the upload is read. */
    nameSite(publicId: string): Promise<void>;
    /** The member's site. Reading it without a member is a refusal. */
    readonly scope: SiteScope;
    /** The site to whose own domain the request was sent. */
    readonly domainSiteId: string | undefined;
  }
}
