import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { accessState, entry } from '../../../../contract/access.ts';
import { acknowledge, acknowledgement } from '../../../../contract/fields.ts';
import { siteBase } from '../../../../contract/site-addresses.ts';
import { MANAGE, PUBLIC } from '../../../platform/access/permissions.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import type { App } from '../../../platform/http/app.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { tryPassword } from '../../accounts/passwords.service.ts';
import { sendEntrance } from '../../publishing/entrance.service.ts';
import type { SiteDirectory } from '../../sites/directory.service.ts';
import type { Site } from '../../sites/sites.service.ts';
import { getAccessState, renewLinkSecret } from './access.service.ts';
import { keepPrivate } from './gate.ts';
import { onwardAddress } from './onward.ts';
import { issuePass } from './passes.ts';

const FORM = 'application/x-www-form-urlencoded';

type Entry = FastifyRequest<{ Body: z.infer<typeof entry> }>;

function entranceRoute(app: App, deps: Deps, sites: SiteDirectory): void {
  app.addContentTypeParser<string>(FORM, { parseAs: 'string' }, (_request, body, done) =>
    done(null, Object.fromEntries(new URLSearchParams(body))),
  );

  async function enter(request: Entry, reply: FastifyReply, site: Site): Promise<void> {
    if (site.settings.access !== 'private') return;
    const guess = { password: request.body.password, ip: request.ip };
    if (!(await tryPassword(deps, guess, site.scope.siteId, site.secrets.passwordHash ?? undefined)))
      throw new AppError('wrong_credentials', 'That is not the password of this site.');
    reply.header('set-cookie', issuePass(deps.config, request, site, 'password'));
  }

  async function enterByForm(request: Entry, reply: FastifyReply, site: Site): Promise<void> {
    const home = request.domainSiteId ? '/' : siteBase(site.scope.siteId);
    const next = onwardAddress(request.body.next) ?? home;
    try {
      await enter(request, reply, site);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      if (error.retryAfterSeconds) reply.header('retry-after', error.retryAfterSeconds);
      await sendEntrance(reply, site, next, error.code === 'rate_limited' ? 'tooMany' : 'wrongPassword');
      return;
    }
    await reply.redirect(next, 303);
  }

  app.post(
    '/api/access',
    {
      config: { ...PUBLIC, isEntrance: true },
      schema: {
        summary: 'Get the cookie that opens a private site',
        body: entry,
        response: { 200: acknowledgement },
      },
    },
    async (request, reply) => {
      keepPrivate(reply);
      const site = await sites.get(request.body.publicId);
      if (request.headers['content-type']?.startsWith(FORM)) return enterByForm(request, reply, site);
      await enter(request, reply, site);
      return acknowledge('The site is open.');
    },
  );
}

export async function accessRoutes(app: App, deps: Deps, sites: SiteDirectory): Promise<void> {
  // In a scope of its own, so that no other route takes forms, which any website can send.
  await app.register(async (scope) => entranceRoute(scope, deps, sites));

  const response = { 200: accessState };
  app.get(
    '/api/access/keys',
    {
      config: MANAGE,
      schema: { summary: 'Whether the site has a password, and the secret that signs its links', response },
    },
    ({ scope }) => getAccessState(deps, scope),
  );

  app.post(
    '/api/access/keys/renew',
    {
      config: MANAGE,
      schema: { summary: 'Replace the secret, which ends all earlier links and cookies', response },
    },
    ({ scope }) => renewLinkSecret(deps, scope),
  );
}
