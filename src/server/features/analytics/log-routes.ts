import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  categoryClickLog,
  faqClickLog,
  linkClickLog,
  searchLog,
  visitLog,
  voteLog,
} from '../../../contract/analytics.ts';
import { id } from '../../../contract/fields.ts';
import { maskPersonalDetails } from '../../../contract/personal-details.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import { type App, PUBLIC } from '../../platform/http/app.ts';
import { createThrottle } from '../../platform/rate-limits.ts';
import { DAY, MINUTE } from '../../platform/time.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import type { Page } from '../pages/pages.service.ts';
import type { Counter, VisitorEvent } from './counter.service.ts';
import { findLink } from './links.service.ts';
import { createTargets } from './targets.ts';

export const LOGS_BY_ADDRESS = { name: 'logs', max: 600, windowMs: MINUTE, what: 'requests' };
/** A search is the one event whose text the visitor chooses, so each can add rows. */
const SEARCHES_BY_PAGE = { name: 'searches', max: 20_000, windowMs: DAY, what: 'searches on this page' };

const response = { 204: z.undefined().describe('Counted, or left out on purpose') };

export function logRoutes(app: App, deps: Deps, pages: PageDirectory, counter: Counter): void {
  const throttle = createThrottle(deps.config, LOGS_BY_ADDRESS);
  const throttleSearches = createThrottle(deps.config, SEARCHES_BY_PAGE);
  const targetsOf = createTargets(deps);

  /** `toEvent` gives nothing for what the page doesn't have. The caller is not told whether it was counted. */
  async function log(
    request: FastifyRequest,
    reply: FastifyReply,
    publicId: string,
    toEvent: (page: Page) => Promise<VisitorEvent | undefined>,
  ): Promise<undefined> {
    throttle(request.ip);
    const page = await pages.get(publicId);
    const event = (await counter.isCountable(request, page)) && (await toEvent(page));
    if (event && !counter.count(page, event))
      throw new AppError('unavailable', 'Askwell cannot count this right now. Please try again later.');
    reply.status(204);
  }

  app.post(
    '/api/log-visit',
    { config: PUBLIC, schema: { summary: 'Count a visit', body: visitLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (page) => ({
        kind: 'visit',
        visitor: await counter.visitorId(request, page, request.body.visitorId),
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
      log(request, reply, request.params.publicId, async (page) => {
        const { faqId } = request.body;
        return (await targetsOf(page)).faqs.has(faqId) ? { kind: 'faq', faqId } : undefined;
      }),
  );

  app.post(
    '/api/log-category-click',
    { config: PUBLIC, schema: { summary: 'Count a click on a keyword', body: categoryClickLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (page) => {
        const name = request.body.categoryName;
        return (await targetsOf(page)).keywords.has(name) ? { kind: 'category', name } : undefined;
      }),
  );

  app.post(
    '/api/log-inner-link-click',
    {
      config: PUBLIC,
      schema: { summary: 'Count a click on a link in an answer', body: linkClickLog, response },
    },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (page) => {
        const { faqId } = request.body;
        const links = (await targetsOf(page)).faqs.get(faqId) ?? [];
        const href = findLink(links, request.body.href, deps.config.publicUrl);
        return href ? { kind: 'link', faqId, href } : undefined;
      }),
  );

  app.post(
    '/api/log-search',
    { config: PUBLIC, schema: { summary: 'Count a settled search', body: searchLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (page) => {
        const { visitorId, query, results } = request.body;
        throttleSearches(page.scope.pageId);
        return {
          kind: 'search',
          visitor: await counter.visitorId(request, page, visitorId),
          query: maskPersonalDetails(query).toLowerCase(),
          found: results > 0,
        };
      }),
  );

  app.post(
    '/api/log-vote',
    { config: PUBLIC, schema: { summary: 'Say whether an answer was helpful', body: voteLog, response } },
    (request, reply) =>
      log(request, reply, request.body.publicId, async (page) => {
        const { visitorId, faqId, helpful } = request.body;
        if (!(await targetsOf(page)).faqs.has(faqId)) return undefined;
        return { kind: 'vote', visitor: await counter.visitorId(request, page, visitorId), faqId, helpful };
      }),
  );
}
