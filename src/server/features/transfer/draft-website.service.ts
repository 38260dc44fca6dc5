import type { GenerationResult } from '../../../contract/authoring.ts';
import type { WebsiteDraft, WebsiteDrafting, WebsiteRead } from '../../../contract/transfer.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { listActiveJobs, queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listCardHeads } from '../knowledge/cards.service.ts';
import { findBrand } from './brand.service.ts';
import { scanWebsite } from './scan.service.ts';
import { readWebsite } from './website.service.ts';

export type Generate = (run: JobRun<'generate-faqs'>) => Promise<GenerationResult>;

async function findRunning(
  deps: Deps,
  scope: SiteScope,
  url: string,
): Promise<{ id: string; draft: WebsiteDraft } | undefined> {
  return (await listActiveJobs(deps, scope))
    .filter(({ name }) => name === 'draft-website')
    .map(({ id, result }) => ({ id, draft: result as WebsiteDraft }))
    .find(({ draft }) => draft?.url === url);
}

/** A second press joins the job that the first one started. */
export async function startDrafting(deps: Deps, scope: SiteScope, request: WebsiteDrafting): Promise<string> {
  return (await findRunning(deps, scope, request.url))?.id ?? queueJob(deps, scope, 'draft-website', request);
}

/** Scans, reads and generates, as the three jobs do one after the other. */
export async function draftWebsite(
  deps: Deps,
  generate: Generate,
  run: JobRun<'draft-website'>,
): Promise<WebsiteDraft> {
  const { url, weekly } = run.payload;
  const interrupted = (await findRunning(deps, run.scope, url))?.draft;
  const draft: WebsiteDraft =
    interrupted?.stage === 'drafting'
      ? interrupted
      : {
          url,
          stage: 'scanning',
          pagesFound: 0,
          pagesTicked: 0,
          pagesRead: 0,
          cardIds: [],
          skipped: [],
          updatedIds: [],
          pendingIds: [],
          detailsCardId: null,
          brand: {},
          generation: null,
        };

  /** The run of one of the three jobs, whose results so far go into this one's. */
  function step<Payload, Result>(
    payload: Payload,
    note: (result: Result) => void,
  ): Omit<JobRun, 'payload'> & { payload: Payload } {
    return {
      ...run,
      payload,
      progress(done, total, partial) {
        if (partial) note(partial as Result);
        return run.progress(done, total, draft);
      },
    };
  }

  function noteRead(read: WebsiteRead): void {
    Object.assign(draft, read, { pagesRead: read.cardIds.filter((id) => id !== read.detailsCardId).length });
  }

  const createdBefore = draft.generation?.created ?? 0;
  function noteGeneration(result: GenerationResult): void {
    draft.generation = { ...result, created: createdBefore + result.created };
  }

  if (draft.stage === 'scanning') {
    await run.progress(0, 0, draft);
    const { pages } = await scanWebsite(
      deps,
      step({ url }, () => undefined),
    );
    const urls = pages.filter(({ suggested }) => suggested).map((page) => page.url);
    const brand = await findBrand(deps, run, url);
    Object.assign(draft, { stage: 'reading', pagesFound: pages.length, pagesTicked: urls.length, brand });
    noteRead(await readWebsite(deps, step({ urls, weekly }, noteRead)));
    // Cards from an earlier reading are no success of this one.
    const failed = new Set(draft.skipped.map((page) => page.url));
    if (urls.every((page) => failed.has(page)))
      throw new AppError('unreadable', draft.skipped[0]?.reason ?? '');
    draft.stage = 'drafting';
  }
  await run.progress(0, 0, draft);
  const kept = new Set((await listCardHeads(deps, run.scope)).map(({ id }) => id));
  noteGeneration(
    await generate(step({ cardIds: draft.cardIds.filter((id) => kept.has(id)) }, noteGeneration)),
  );
  return draft;
}
