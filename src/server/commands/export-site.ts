import { exportAddress } from '../../contract/transfer.ts';
import type { Config } from '../config.ts';
import { openStaticSite } from '../features/publishing/static-site/static-site.service.ts';
import { parseInput } from '../platform/http/validation.ts';
import { withSite } from './choose-site.ts';
import { refuseTakenTarget, writeFiles } from './files.ts';

export function exportSite(
  config: Config,
  target: string,
  options: { site?: string; url?: string },
): Promise<void> {
  refuseTakenTarget(target);
  return withSite(
    config,
    options.site,
    'The site could not be exported.',
    async (deps, { scope, settings }) => {
      await writeFiles(
        target,
        await openStaticSite(deps, scope, parseInput(exportAddress.optional(), options.url)),
      );
      console.log(`Exported ${settings.pageName} to ${target}.`);
      if (settings.access === 'private')
        console.log('The site is private, but these files ask for no password.');
    },
  );
}
