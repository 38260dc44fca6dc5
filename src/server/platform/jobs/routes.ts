import { z } from 'zod';
import { id, line } from '../../../contract/fields.ts';
import { job } from '../../../contract/jobs.ts';
import { DRAFT, READ } from '../access/permissions.ts';
import { actorMay } from '../access/role.queries.ts';
import type { SiteScope } from '../access/scope.ts';
import { AppError } from '../errors/errors.ts';
import type { App } from '../http/app.ts';
import type { Deps } from '../wiring/deps.ts';
import { cancelJob, dismissJob, findLatestJob, getJob, listActiveJobs } from './queue.ts';

/** The jobs that a writer can start. The others keep published answers true, or are not theirs to stop. */
const WRITERS_JOBS = ['generate-faqs', 'import-archive'];

export function jobRoutes(app: App, deps: Deps): void {
  async function refuseWriter(scope: SiteScope, id: string): Promise<void> {
    const { name } = await getJob(deps, scope, id);
    if (!WRITERS_JOBS.includes(name) && !(await actorMay(deps.db, scope, 'publish')))
      throw new AppError('forbidden', 'A writer can stop or dismiss only the drafting of FAQs.');
  }

  const oneJob = { params: z.object({ id }), response: { 200: job } };

  app.get(
    '/api/jobs',
    { config: READ, schema: { summary: 'List queued and running jobs', response: { 200: z.array(job) } } },
    ({ scope }) => listActiveJobs(deps, scope),
  );

  app.get(
    '/api/jobs/latest',
    {
      config: READ,
      schema: {
        summary: 'The newest job of a name, unless it has been dismissed',
        querystring: z.object({ name: line.max(100) }),
        response: { 200: z.object({ job: job.nullable() }) },
      },
    },
    async ({ scope, query }) => ({ job: await findLatestJob(deps, scope, query.name) }),
  );

  app.get(
    '/api/jobs/:id',
    { config: READ, schema: { summary: 'Follow a job', ...oneJob } },
    ({ scope, params }) => getJob(deps, scope, params.id),
  );

  app.post(
    '/api/jobs/:id/cancel',
    { config: DRAFT, schema: { summary: 'Cancel a job', ...oneJob } },
    ({ scope, params }) => refuseWriter(scope, params.id).then(() => cancelJob(deps, scope, params.id)),
  );

  app.post(
    '/api/jobs/:id/dismiss',
    { config: DRAFT, schema: { summary: 'Note that the end of a job has been seen', ...oneJob } },
    ({ scope, params }) => refuseWriter(scope, params.id).then(() => dismissJob(deps, scope, params.id)),
  );
}
