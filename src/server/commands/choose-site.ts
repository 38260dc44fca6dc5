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

/** Works on the installation's only site, or on the one named. A refusal is printed after the words `failure`. */
export async function withSite(
  config: Config,
  wanted: string | undefined,
  failure: string,
  work: (deps: Deps, site: Site) => Promise<void>,
): Promise<void> {
  refuseMissingDatabase(config);
  const deps = await openDeps(config);
  try {
    await work(deps, chooseSite(await listAllSites(deps), wanted));
  } catch (error) {
    if (!(error instanceof AppError) && !errorCode(error)) throw error;
    throw new OperatorError(`${failure} ${errorMessage(error)}`);
  } finally {
    await deps.db.destroy();
  }
}
