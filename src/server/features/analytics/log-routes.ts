import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  categoryClickLog,
  faqClickLog,
  linkClickLog,
  searchLog,
  suggestionLog,
  visitLog,
  voteLog,
} from '../../../contract/analytics.ts';
import { id } from '../../../contract/fields.ts';
import { browserLanguages } from '../../../contract/language-tags.ts';
import { chooseLanguage } from '../../../contract/languages.ts';
import { maskPersonalDetails } from '../../../contract/personal-details.ts';
import { PUBLIC } from '../../platform/access/permissions.ts';
import { createThrottle } from '../../platform/access/rate-limits.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import { DAY, MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { Site } from '../sites/sites.service.ts';
import type { Counter, VisitorEvent } from './counter.service.ts';
import { languageOfQuestion } from './languages.service.ts';
import { findLink } from './links.service.ts';
import { createTargets } from './targets.ts';

export const LOGS_BY_ADDRESS = { name: 'logs', max: 600, windowMs: MINUTE, what: 'requests' };
/** A search is the one event whose text the visitor chooses, so each can add rows. */
const SEARCHES_BY_SITE = { name: 'searches', max: 20_000, windowMs: DAY, what: 'searches on this page' };

const response = { 204: z.undefined().describe('Counted, or left out on purpose') };

export function logRoutes(app: App, deps: Deps, sites: SiteDirectory, counter: Counter): void {
  const throttle = createThrottle(deps.config, LOGS_BY_ADDRESS);
  const throttleSearches = createThrottle(deps.config, SEARCHES_BY_SITE);
  const targetsOf = createTargets(deps);

  /** `toEvent` gives nothing for what the site doesn't have. The caller is not told whether it was counted. */
  async function log(
    request: FastifyRequest,
    reply: FastifyReply,
    publicId: string,
    toEvent: (site: Site) => Promise<VisitorEvent | undefined>,
  ): Promise<undefined> {
    throttle(request.ip);
    const site = await sites.get(publicId);
    const event = (await counter.senderOf(request, site)) === 'visitor' && (await toEvent(site));
    if (event && !counter.count(site, event))
      throw new AppError('unavailable', 'Askwell cannot count this right now. Please try again later.');
    reply.status(204);
  }

  app.post(
    '/api/log-visit',
    { config: PUBLIC, schema: { summary: 'Count a visit', body: visitLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (site) => ({
        kind: 'visit',
        language: chooseLanguage(site.settings, request.body.language),
        preferred: browserLanguages(request.headers['accept-language'])[0],
        visitor: await counter.visitorId(request, site, request.body.visitorId),
      })),
  );

  app.post(
    '/api/log-faq-click/:publicId',
    {
      config: PUBLIC,
      schema: {
        summary: 'Count an opened answer',
        params: z.object({ publicId: id }),
        body: faqClickLog,
        response,
      },
    },
    (request, reply) =>
      log(request, reply, request.params.publicId, async (site) => {
        const { faqId } = request.body;
        return (await targetsOf(site)).faqs.has(faqId) ? { kind: 'faq', faqId } : undefined;
      }),
  );

  app.post(
    '/api/log-suggestion',
    {
      config: PUBLIC,
      schema: { summary: "Count an answer opened from the owner's own form", body: suggestionLog, response },
    },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (site) => {
        const { faqId } = request.body;
        return (await targetsOf(site)).faqs.has(faqId) ? { kind: 'suggestion', faqId } : undefined;
      }),
  );

  app.post(
    '/api/log-category-click',
    { config: PUBLIC, schema: { summary: 'Count a click on a keyword', body: categoryClickLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (site) => {
        const name = request.body.categoryName;
        return (await targetsOf(site)).keywords.has(name) ? { kind: 'category', name } : undefined;
      }),
  );

  app.post(
    '/api/log-inner-link-click',
    {
      config: PUBLIC,
      schema: { summary: 'Count a click on a link in an answer', body: linkClickLog, response },
    },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (site) => {
        const { faqId } = request.body;
        const links = (await targetsOf(site)).faqs.get(faqId) ?? [];
        const href = findLink(links, request.body.href, deps.config.publicUrl);
        return href ? { kind: 'link', faqId, href } : undefined;
      }),
  );

  app.post(
    '/api/log-search',
    { config: PUBLIC, schema: { summary: 'Count a settled search', body: searchLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (site) => {
        const { visitorId, query, results, language: page } = request.body;
        throttleSearches(site.scope.siteId);
        return {
          kind: 'search',
          visitor: await counter.visitorId(request, site, visitorId),
          query: maskPersonalDetails(query).toLowerCase(),
          found: results > 0,
          language: languageOfQuestion(site, query, { page, accepted: request.headers['accept-language'] }),
        };
      }),
  );

  app.post(
    '/api/log-vote',
    { config: PUBLIC, schema: { summary: 'Say whether an answer was helpful', body: voteLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (site) => {
        const { visitorId, faqId, helpful } = request.body;
        if (!(await targetsOf(site)).faqs.has(faqId)) return undefined;
        return { kind: 'vote', visitor: await counter.visitorId(request, site, visitorId), faqId, helpful };
      }),
  );
}
