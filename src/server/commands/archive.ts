import { basename, resolve } from 'node:path';
import { formatCount } from '../../contract/limits.ts';
import type { ImportResult } from '../../contract/moving.ts';
import type { Config } from '../config.ts';
import { checkZip, importZip } from '../features/moving/archives/import-archive.service.ts';
import type { ImportRun } from '../features/moving/arrival.ts';
import { archiveFiles } from '../features/moving/own-archive/export.service.ts';
import { randomId } from '../platform/access/secrets.ts';
import { inTransaction } from '../platform/wiring/deps.ts';
import { withSite } from './choose-site.ts';
import { refuseTakenTarget, withZipOf, writeFiles } from './files.ts';

interface Options {
  site?: string;
}

function printResult({ ids, proposedIds, warnings }: ImportResult): void {
  // They quote other people's files, which must not steer the terminal.
  for (const warning of warnings) console.log(`- ${warning.replace(/\p{Cc}/gu, ' ')}`);
  console.log(
    `New drafts: ${formatCount(ids.length)}. Proposed changes: ${formatCount(proposedIds.length)}.`,
  );
}

/** Does the job's work itself, so that it needs no running server. */
export function importArchive(config: Config, source: string, options: Options): Promise<void> {
  return withSite(config, options.site, 'Nothing was imported.', (deps, { scope }) =>
    withZipOf(source, async (file) => {
      const run: ImportRun = {
        scope,
        signal: new AbortController().signal,
        progress: async () => {},
        write: (work) => inTransaction(deps, work),
      };
      await checkZip(file);
      printResult(await importZip(deps, run, file, { id: randomId(), name: basename(resolve(source)) }));
      console.log(`Read the report, and publish or undo, at ${config.publicUrl}/move-in`);
    }),
  );
}

export function exportArchive(config: Config, target: string, options: Options): Promise<void> {
  refuseTakenTarget(target);
  return withSite(config, options.site, 'Nothing was exported.', async (deps, { scope, settings }) => {
    await writeFiles(target, archiveFiles(deps, scope));
    console.log(`Exported ${settings.pageName} to ${target}.`);
  });
}
