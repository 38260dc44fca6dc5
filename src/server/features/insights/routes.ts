import { z } from 'zod';
import { dateRange } from '../../../contract/analytics.ts';
import { acknowledge, acknowledgement, id, paging } from '../../../contract/fields.ts';
import { analysis, gapList, gapSplit, gapState, helpfulWording } from '../../../contract/insights.ts';
import { wantedLanguage } from '../../../contract/language-tags.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { analyze } from './analyze.ts';
import type { Gaps } from './gaps.ts';
import { listHelpfulWordings, setWordingDismissed } from './helpful-wordings.ts';

export function insightRoutes(app: App, deps: Deps, counter: Counter, gaps: Gaps, writers: Writers): void {
  const upToDate = { config: READ, preHandler: () => counter.flush() };

  app.post(
    '/api/ai/analyze',
    {
      ...upToDate,
      schema: {
        summary: 'Say what the figures suggest fixing',
        body: dateRange
          .safeExtend({ advice: z.boolean().optional().describe('False leaves out the language model.') })
          .nullish(),
        response: { 200: analysis },
      },
    },
    ({ scope, body }, reply) => {
      const caller = new AbortController();
      reply.raw.once('close', () =>
        caller.abort(new AppError('unavailable', 'Nobody is waiting for the advice.')),
      );
      return analyze(deps, gaps, writers, scope, { ...body, signal: caller.signal });
    },
  );

  app.get(
    '/api/gaps',
    {
      ...upToDate,
      schema: {
        summary: 'List the questions that visitors asked in vain, the most asked first',
        querystring: z.object({
          state: gapState.default('open'),
          language: wantedLanguage.describe('Only what was asked in it.'),
          ...paging,
        }),
        response: { 200: gapList },
      },
    },
    async ({ scope, query: { state, language, limit = Infinity, offset = 0 } }) => {
      const all = await gaps.list(scope, (ask) => !language || ask.language === language);
      return {
        gaps: all[state].slice(offset, offset + limit),
        totals: { open: all.open.length, closed: all.closed.length, dismissed: all.dismissed.length },
        languages: all.languages,
        unchecked: all.unchecked,
      };
    },
  );

  const onOne = { params: z.object({ id }), response: { 200: acknowledgement } };

  app.post(
    '/api/gaps/:id/dismiss',
    { config: PUBLISH, schema: { summary: 'Hide a gap, also when it is asked again', ...onOne } },
    ({ scope, params }) =>
      gaps.setDismissed(scope, params.id, true).then(() => acknowledge('Gap dismissed.')),
  );

  app.post(
    '/api/gaps/:id/restore',
    { config: PUBLISH, schema: { summary: 'Bring back a dismissed gap', ...onOne } },
    ({ scope, params }) =>
      gaps.setDismissed(scope, params.id, false).then(() => acknowledge('Gap restored.')),
  );

  app.post(
    '/api/gaps/:id/split',
    {
      config: PUBLISH,
      schema: { summary: "Make a gap of some of another's wordings", ...onOne, body: gapSplit },
    },
    ({ scope, params, body }) =>
      gaps.split(scope, params.id, body.wordings).then(() => acknowledge('Gap split.')),
  );

  app.get(
    '/api/helpful-wordings',
    {
      config: READ,
      schema: {
        summary: 'List the wordings for which a suggested FAQ was voted helpful',
        response: { 200: z.object({ wordings: z.array(helpfulWording) }) },
      },
    },
    async ({ scope }) => ({ wordings: await listHelpfulWordings(deps, scope) }),
  );

  app.post(
    '/api/helpful-wordings/:id/dismiss',
    { config: PUBLISH, schema: { summary: 'Stop offering a wording', ...onOne } },
    ({ scope, params }) =>
      setWordingDismissed(deps, scope, params.id, true).then(() => acknowledge('Wording dismissed.')),
  );

  app.post(
    '/api/helpful-wordings/:id/restore',
    { config: PUBLISH, schema: { summary: 'Offer a dismissed wording again', ...onOne } },
    ({ scope, params }) =>
      setWordingDismissed(deps, scope, params.id, false).then(() => acknowledge('Wording restored.')),
  );
}
