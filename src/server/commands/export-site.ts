import { createWriteStream, existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { exportAddress } from '../../contract/transfer.ts';
import type { Config } from '../config.ts';
import { openStaticSite } from '../features/publishing/static-site/static-site.service.ts';
import { listAllSites, type Site } from '../features/sites/sites.service.ts';
import { refuseMissingDatabase } from '../platform/database/open.ts';
import { AppError, errorCode, errorMessage, OperatorError } from '../platform/errors/errors.ts';
import { type ZippedFile, zipFiles } from '../platform/files/zip.ts';
import { parseInput } from '../platform/http/validation.ts';
import { openDeps } from '../platform/wiring/open-deps.ts';

function chooseSite(sites: Site[], wanted: string | undefined): Site {
  const [site, another] = sites.filter(
    ({ scope, settings }) => !wanted || wanted === scope.siteId || wanted === settings.domain,
  );
  if (site && !another) return site;
  if (sites.length === 0) throw new OperatorError('This Askwell has no site yet.');
  const choices = sites.map(({ scope, settings }) => `  --site ${scope.siteId}  ${settings.pageName}`);
  throw new OperatorError(['Please name one of these sites:', ...choices].join('\n'));
}

async function writeFolder(folder: string, files: AsyncIterable<ZippedFile>): Promise<void> {
  for await (const { name, content } of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

async function writeArchive(file: string, files: AsyncIterable<ZippedFile>): Promise<void> {
  try {
    await pipeline(zipFiles(files), createWriteStream(file));
  } catch (error) {
    await rm(file, { force: true });
    throw error;
  }
}

/** Overwrites nothing. That also keeps an answer of an earlier export from outliving its removal. */
export async function exportSite(
  config: Config,
  target: string,
  options: { site?: string; url?: string },
): Promise<void> {
  const isArchive = /\.zip$/i.test(target);
  if (existsSync(target) && (isArchive || !statSync(target).isDirectory() || readdirSync(target).length > 0))
    throw new OperatorError(
      `${target} exists already. Please name a new ZIP file, or a new or empty folder.`,
    );
  refuseMissingDatabase(config);
  const deps = await openDeps(config);
  try {
    const { scope, settings } = chooseSite(await listAllSites(deps), options.site);
    const files = await openStaticSite(deps, scope, parseInput(exportAddress.optional(), options.url));
    await (isArchive ? writeArchive : writeFolder)(target, files);
    console.log(`Exported ${settings.pageName} to ${target}.`);
    if (settings.access === 'private')
      console.log('The site is private, but these files ask for no password.');
  } catch (error) {
    if (!(error instanceof AppError) && !errorCode(error)) throw error;
    throw new OperatorError(`The site could not be exported. ${errorMessage(error)}`);
  } finally {
    await deps.db.destroy();
  }
}
