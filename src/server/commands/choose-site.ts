import type { Config } from '../config.ts';
import { listAllSites, type Site } from '../features/sites/sites.service.ts';
import { refuseMissingDatabase } from '../platform/database/open.ts';
import { AppError, errorCode, errorMessage, OperatorError } from '../platform/errors/errors.ts';
import type { Deps } from '../platform/wiring/deps.ts';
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

/** A refusal is printed after the words `failure`, without a stack trace. */
export async function explained(failure: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof AppError) && !errorCode(error)) throw error;
    throw new OperatorError(`${failure} ${errorMessage(error)}`);
  }
}

/** Works on the installation's only site, or on the one named. */
export async function withSite(
  config: Config,
  wanted: string | undefined,
  failure: string,
  work: (deps: Deps, site: Site) => Promise<void>,
): Promise<void> {
  refuseMissingDatabase(config);
  const deps = await openDeps(config);
  try {
    await explained(failure, async () => work(deps, chooseSite(await listAllSites(deps), wanted)));
  } finally {
    await deps.db.destroy();
  }
}
