import { LIMITS } from '../../../contract/limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { cleanHtml, findForeignImages } from '../../platform/html/clean.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { adoptImage, copyImage } from './images.service.ts';

const PARALLEL_DOWNLOADS = 4;

export function pathOnInstallation({ config }: Deps, source: string): string | undefined {
  const isHere = source.startsWith('/uploads/') || source.startsWith(`${config.publicUrl}/uploads/`);
  return isHere ? new URL(source, config.publicUrl).pathname : undefined;
}

/** Gives the path of an image that HTML refers to, and copies it in unless it is the site's own. */
export async function takeInImage(
  deps: Deps,
  scope: SiteScope,
  source: string,
  signal?: AbortSignal,
): Promise<string> {
  const path = pathOnInstallation(deps, source);
  return path ? adoptImage(deps, scope, path) : copyImage(deps, scope, source, signal);
}

async function copyImages(deps: Deps, scope: SiteScope, sources: string[]): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  const deadline = AbortSignal.timeout(LIMITS.fetchSeconds * SECOND);
  const waiting = sources.values();

  async function copyRest(): Promise<void> {
    for (const source of waiting) {
      try {
        copies.set(source, await takeInImage(deps, scope, source, deadline));
      } catch (error) {
        // An outside image that cannot be copied is kept as a link. An embedded one would be lost, so it is refused.
        if (/^data:/i.test(source) || !(error instanceof AppError)) throw error;
      }
    }
  }

  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, copyRest));
  return copies;
}

/**
 * Makes HTML from owners ready for storing: images are copied in and the rest is sanitised. A text that shows
 * nothing becomes empty. It may download, so call it before the transaction. A caller that has copied the images
 * itself gives their paths as `copies`.
 */
export async function prepareRichText(
  deps: Deps,
  scope: SiteScope,
  inputs: string[],
  copies?: ReadonlyMap<string, string>,
): Promise<string[]> {
  if (copies) return cleanHtml(inputs, copies);
  const images = await findForeignImages(inputs);
  return cleanHtml(inputs, images.length > 0 ? await copyImages(deps, scope, images) : undefined);
}
