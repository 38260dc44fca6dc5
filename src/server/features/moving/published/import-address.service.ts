import type { ImportResult } from '../../../../contract/moving.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import type { JobRun } from '../../../platform/jobs/job.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { crawlHelpCentre } from '../../transfer/help-centre.service.ts';
import { reportStage } from '../arrival.ts';
import { findImportResult, moveIn } from '../move-in.service.ts';
import { gatherArticles } from '../tasks.ts';

export async function importAddress(deps: Deps, run: JobRun<'import-address'>): Promise<ImportResult> {
  const { id, url } = run.payload;
  const saved = await findImportResult(deps, run.scope, id);
  if (saved) return saved;
  const served = await crawlHelpCentre(deps, url, run.signal, (done, total) =>
    reportStage(run, 'reading', done, total),
  );
  const { articles, notes } = await gatherArticles(served);
  return moveIn(deps, run, {
    id,
    name: url,
    articles,
    notes: [...served.notes, ...notes],
    readPicture: (path) => Promise.reject(new AppError('not_found', `${path} has no address.`)),
  });
}
