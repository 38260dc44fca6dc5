import { z } from 'zod';
import {
  categoryReport,
  dateRange,
  exportedTable,
  faqClicks,
  linkReport,
  overview,
  periodQuery,
  visitorReport,
} from '../../../contract/analytics.ts';
import { id } from '../../../contract/fields.ts';
import { READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Counter } from './counter.service.ts';
import { EXPORTS } from './export.ts';
import { getOverview, resolvePeriod } from './overview.ts';
import { rankCategories, rankFaqs, rankLinks, sumTotals } from './reports.service.ts';
import { toPeriod } from './sums.ts';

export function reportRoutes(app: App, deps: Deps, counter: Counter): void {
  const upToDate = { config: READ, preHandler: () => counter.flush() };
  const ofSite = { params: z.object({ publicId: id }), querystring: dateRange };

  app.get(
    '/api/unique-visitors/:publicId',
    {
      ...upToDate,
      schema: { summary: 'Count visitors and visits', ...ofSite, response: { 200: visitorReport } },
    },
    async ({ scope, query }) => {
      const { visitors, views } = await sumTotals(deps, scope, toPeriod(query));
      return { uniqueVisitors: visitors, totalVisits: views };
    },
  );

  app.get(
    '/api/all-faqs-clicks/:publicId',
    {
      ...upToDate,
      schema: {
        summary: 'List the opened FAQs, the most clicked first',
        ...ofSite,
        response: { 200: z.array(faqClicks) },
      },
    },
    ({ scope, query }) => rankFaqs(deps, scope, toPeriod(query)),
  );

  app.get(
    '/api/category-clicks/:publicId',
    {
      ...upToDate,
      schema: { summary: 'Count clicks on keywords', ...ofSite, response: { 200: categoryReport } },
    },
    async ({ scope, query }) => {
      const categories = await rankCategories(deps, scope, toPeriod(query));
      return { categoryClicks: Object.fromEntries(categories.map(({ name, clicks }) => [name, clicks])) };
    },
  );

  app.get(
    '/api/inner-link-clicks/:publicId',
    {
      ...upToDate,
      schema: { summary: 'Count clicks on links in answers', ...ofSite, response: { 200: linkReport } },
    },
    async ({ scope, query }) => {
      const innerLinkClicks: Record<string, Record<string, number>> = {};
      for (const { id, href, clicks } of await rankLinks(deps, scope, toPeriod(query)))
        innerLinkClicks[id] = { ...innerLinkClicks[id], [href]: clicks };
      return { innerLinkClicks };
    },
  );

  app.get(
    '/api/analytics',
    {
      ...upToDate,
      schema: {
        summary: "Get a period's totals, timeline and rankings",
        querystring: periodQuery,
        response: { 200: overview },
      },
    },
    ({ scope, query }) => getOverview(deps, scope, query),
  );

  app.get(
    '/api/analytics/export',
    {
      ...upToDate,
      schema: {
        summary: 'Download one table of figures as CSV',
        querystring: periodQuery.safeExtend({ table: exportedTable }),
      },
    },
    async ({ scope, query }, reply) => {
      const { period } = await resolvePeriod(deps, scope, query);
      const csv = await EXPORTS[query.table](deps, scope, period);
      const name = `askwell-${query.table}-${period.from}-to-${period.to}.csv`;
      reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}"`);
      return csv;
    },
  );
}
