import { LIMITS } from '../../../contract/limits.ts';
import type { Brand } from '../../../contract/transfer.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { storeImage } from '../sites/images.service.ts';
import { fetchSource, readBrand, readStyleColor } from './readers.ts';

const MOST_TRIES = 4;
const SECONDS_EACH = 4;

/** What `use` first makes of one of the files. A brand is only an offer, so a file that fails is passed over. */
async function firstUsable(
  deps: Deps,
  { signal }: JobRun,
  urls: string[],
  use: (bytes: Buffer) => Promise<string | undefined>,
): Promise<string | undefined> {
  for (const url of urls.slice(0, MOST_TRIES)) {
    try {
      const { bytes } = await deps.fetch(url, { signal, seconds: SECONDS_EACH, maxBytes: LIMITS.imageBytes });
      const found = await use(bytes);
      if (found) return found;
    } catch (error) {
      if (!(error instanceof AppError) || signal.aborted) throw error;
    }
  }
  return undefined;
}

/** The logo is copied at once: the owner has to see it before choosing, and only a copy shows that it can be used. */
export async function findBrand(deps: Deps, run: JobRun, url: string): Promise<Brand> {
  const { name, language, color, logos, stylesheets } = await readBrand(
    await fetchSource(deps, url, { signal: run.signal }),
  );
  return {
    pageName: name,
    language,
    logo: await firstUsable(deps, run, logos, (bytes) => storeImage(deps, run.scope, bytes)),
    accentColor: color ?? (await firstUsable(deps, run, stylesheets, readStyleColor)),
  };
}
