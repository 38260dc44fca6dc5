import type { NewFaq } from '../../../contract/faqs.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { picturePathsIn } from '../../../contract/pictures.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { findForeignImages } from '../../platform/html/clean.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findUsableImage } from '../sites/images.service.ts';
import { pathOnInstallation } from '../sites/rich-text.service.ts';

const MOST_NAMED = 20;

/** An export gives only the addresses of its pictures, so the Askwell that it came from has to have them still. */
export async function findLostPictures(deps: Deps, scope: SiteScope, faqs: NewFaq[]): Promise<string[]> {
  const exported = faqs.flatMap(({ answer }) => (answer && picturePathsIn(answer).length > 0 ? answer : []));
  const signal = AbortSignal.timeout(LIMITS.fetchSeconds * SECOND);
  const warnings: string[] = [];
  for (const source of await findForeignImages(exported)) {
    if (picturePathsIn(source).length === 0) continue;
    if (signal.aborted || warnings.length === MOST_NAMED)
      return [...warnings, 'The other pictures were not checked. An archive brings its pictures along.'];
    const path = pathOnInstallation(deps, source);
    try {
      if (!path) await deps.fetch(source, { signal });
      else if (!(await findUsableImage(deps, scope, path)))
        warnings.push(`The picture ${source} is lost: it was deleted, or its site is private.`);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      warnings.push(`The picture ${source} is lost. ${error.message}`);
    }
  }
  return warnings;
}
