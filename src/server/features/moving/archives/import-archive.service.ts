import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { ImportResult } from '../../../../contract/moving.ts';
import { grantScope, type SiteScope } from '../../../platform/access/scope.ts';
import { randomId } from '../../../platform/access/secrets.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import { withTemporaryFile } from '../../../platform/files/temporary.ts';
import { withZip } from '../../../platform/files/unzip.ts';
import type { JobRun } from '../../../platform/jobs/job.ts';
import { listActiveJobs, queueJob } from '../../../platform/jobs/queue.ts';
import { HOUR } from '../../../platform/time/durations.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { refusePastImageLimit } from '../../sites/images.service.ts';
import { type ImportRun, reportStage } from '../arrival.ts';
import { findImportResult, moveIn } from '../move-in.service.ts';
import { checkZip, readZip } from '../tasks.ts';
import { deleteLastPart, insertPart, selectArchivesBefore, selectPart } from './parts.queries.ts';
import type { Contents } from './read-zip.ts';

export { checkZip };

export interface UploadedArchive {
  id: string;
  name: string;
}

const PART_BYTES = 1024 * 1024;
const REPORT_EVERY_MS = 300;
/** Each takes room in the database until its job has run. */
const MOST_WAITING = 3;

async function read(run: ImportRun, file: string): Promise<Contents> {
  const progress = new Int32Array(new SharedArrayBuffer(8));
  const reading = readZip(file, progress);
  for (;;) {
    const contents = await Promise.race([reading, setTimeout(REPORT_EVERY_MS)]);
    if (contents) return contents;
    const [done = 0, total = 0] = progress;
    await reportStage(run, 'reading', Math.min(done, total), total);
  }
}

/** Imports a ZIP that has been through `checkZip`. */
export async function importZip(
  deps: Deps,
  run: ImportRun,
  file: string,
  archive: UploadedArchive,
): Promise<ImportResult> {
  const contents = await read(run, file);
  return withZip(file, ({ sizes, read }) =>
    moveIn(deps, run, {
      ...archive,
      ...contents,
      async readPicture(path) {
        refusePastImageLimit(sizes.get(path) ?? 0);
        return read(path);
      },
    }),
  );
}

async function countImports(deps: Deps, scope: SiteScope): Promise<number> {
  return (await listActiveJobs(deps, scope)).filter(({ name }) => name === 'import-archive').length;
}

async function dropArchive({ db }: Deps, scope: SiteScope, id: string): Promise<void> {
  while (await deleteLastPart(db, scope, id)) await setImmediate();
}

/** Refuses a bad ZIP at once. A good one goes into the database, where any replica's job finds it. */
export async function queueArchive(
  deps: Deps,
  scope: SiteScope,
  file: string,
  name: string,
): Promise<string> {
  await checkZip(file);
  if ((await countImports(deps, scope)) >= MOST_WAITING)
    throw new AppError('conflict', 'Other archives are being imported. Please wait until they are done.');
  const id = randomId();
  try {
    let part = 0;
    for await (const bytes of createReadStream(file, { highWaterMark: PART_BYTES }))
      await insertPart(deps.db, scope, id, part++, bytes);
    return await queueJob(deps, scope, 'import-archive', { id, name });
  } catch (error) {
    await dropArchive(deps, scope, id);
    throw error;
  }
}

async function* partsOf({ db }: Deps, scope: SiteScope, id: string): AsyncGenerator<Buffer> {
  for (let part = 0; ; part++) {
    const bytes = await selectPart(db, scope, id, part);
    if (bytes) yield bytes;
    else if (part > 0) return;
    else throw new AppError('not_found', 'The archive has waited too long. Please send it again.');
  }
}

export async function importArchive(deps: Deps, run: JobRun<'import-archive'>): Promise<ImportResult> {
  const { scope, payload } = run;
  try {
    const result =
      (await findImportResult(deps, scope, payload.id)) ??
      (await withTemporaryFile(async (file) => {
        await pipeline(partsOf(deps, scope, payload.id), createWriteStream(file));
        return importZip(deps, run, file, payload);
      }));
    await dropArchive(deps, scope, payload.id);
    return result;
  } catch (error) {
    // A job that was interrupted, or found Askwell busy, runs again.
    const isFinal = error instanceof AppError && error.code !== 'unavailable';
    if (run.signal.aborted ? (await countImports(deps, scope)) === 0 : isFinal)
      await dropArchive(deps, scope, payload.id);
    throw error;
  }
}

/** Those whose job was cancelled before it ran, or broke down. */
export async function dropForgottenArchives(deps: Deps): Promise<void> {
  for (const { page_id, import_id } of await selectArchivesBefore(deps.db, Date.now() - HOUR)) {
    const scope = grantScope(page_id, null);
    if ((await countImports(deps, scope)) === 0) await dropArchive(deps, scope, import_id);
  }
}
