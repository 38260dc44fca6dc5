import { z } from 'zod';
import {
  categoryReport,
  dateRange,
  faqClicks,
  linkReport,
  visitorReport,
} from '../../../contract/analytics.ts';
import { id } from '../../../contract/fields.ts';
import type { Deps } from '../../platform/deps.ts';
import { type App, MEMBER } from '../../platform/http/app.ts';
import type { Counter } from './counter.service.ts';
import { reportCategoryClicks, reportFaqClicks, reportLinkClicks, reportVisitors } from './reports.ts';
import { toPeriod } from './sums.ts';

export function reportRoutes(app: App, deps: Deps, counter: Counter): void {
  const upToDate = { config: MEMBER, preHandler: () => counter.flush() };
  const ofPage = { params: z.object({ publicId: id }), querystring: dateRange };

  app.get(
    '/api/unique-visitors/:publicId',
    {
      ...upToDate,
      schema: { summary: 'Count visitors and visits', ...ofPage, response: { 200: visitorReport } },
    },
    ({ scope, query }) => reportVisitors(deps, scope, toPeriod(query)),
  );

  app.get(
    '/api/all-faqs-clicks/:publicId',
    {
      ...upToDate,
      schema: {
        summary: 'List the opened FAQs, the most clicked first',
        ...ofPage,
        response: { 200: z.array(faqClicks) },
      },
    },
    ({ scope, query }) => reportFaqClicks(deps, scope, toPeriod(query)),
  );

  app.get(
    '/api/category-clicks/:publicId',
    {
      ...upToDate,
      schema: { summary: 'Count clicks on keywords', ...ofPage, response: { 200: categoryReport } },
    },
    async ({ scope, query }) => ({
      categoryClicks: await reportCategoryClicks(deps, scope, toPeriod(query)),
    }),
  );

  app.get(
    '/api/inner-link-clicks/:publicId',
    {
      ...upToDate,
      schema: { summary: 'Count clicks on links in answers', ...ofPage, response: { 200: linkReport } },
    },
    async ({ scope, query }) => ({ innerLinkClicks: await reportLinkClicks(deps, scope, toPeriod(query)) }),
  );
}
