import { basename, resolve } from 'node:path';
import { formatCount } from '../../contract/limits.ts';
import type { ImportResult } from '../../contract/moving.ts';
import type { Config } from '../config.ts';
import { checkZip, importZip } from '../features/moving/archives/import-archive.service.ts';
import type { ImportRun } from '../features/moving/arrival.ts';
import { archiveFiles } from '../features/moving/own-archive/export.service.ts';
import { randomId } from '../platform/access/secrets.ts';
import { inTransaction } from '../platform/wiring/deps.ts';
import { explained, withSite } from './choose-site.ts';
import { refuseTakenTarget, saveZip, withZipOf, writeFiles } from './files.ts';
import { downloadArchive, toRemote, uploadArchive } from './remote.ts';

interface Options {
  site?: string;
  /** The address of another Askwell to work on, instead of this one's database. */
  remote?: string;
}

function printResult({ ids, proposedIds, warnings }: ImportResult, publicUrl: string): void {
  // They quote other people's files, which must not steer the terminal.
  for (const warning of warnings) console.log(`- ${warning.replace(/\p{Cc}/gu, ' ')}`);
  console.log(
    `New drafts: ${formatCount(ids.length)}. Proposed changes: ${formatCount(proposedIds.length)}.`,
  );
  console.log(`Read the report, and publish or undo, at ${publicUrl}/move-in`);
}

/** Here it does the job's work itself, so that it needs no running server. */
export function importArchive(config: Config, source: string, options: Options): Promise<void> {
  const name = basename(resolve(source));
  if (options.remote !== undefined) {
    const remote = toRemote(options.remote, config.remoteToken, options.site);
    return explained('Nothing was imported.', () =>
      withZipOf(source, async (file) => printResult(await uploadArchive(remote, file, name), remote.origin)),
    );
  }
  return withSite(config, options.site, 'Nothing was imported.', (deps, { scope }) =>
    withZipOf(source, async (file) => {
      const run: ImportRun = {
        scope,
        signal: new AbortController().signal,
        progress: async () => {},
        write: (work) => inTransaction(deps, work),
      };
      await checkZip(file);
      printResult(await importZip(deps, run, file, { id: randomId(), name }), config.publicUrl);
    }),
  );
}

export function exportArchive(config: Config, target: string, options: Options): Promise<void> {
  refuseTakenTarget(target);
  if (options.remote !== undefined) {
    const remote = toRemote(options.remote, config.remoteToken, options.site);
    return explained('Nothing was exported.', async () => {
      await saveZip(target, (file) => downloadArchive(remote, file));
      console.log(`Exported from ${remote.origin} to ${target}.`);
    });
  }
  return withSite(config, options.site, 'Nothing was exported.', async (deps, { scope, settings }) => {
    await writeFiles(target, archiveFiles(deps, scope));
    console.log(`Exported ${settings.pageName} to ${target}.`);
  });
}
