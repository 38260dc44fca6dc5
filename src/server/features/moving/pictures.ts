import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { storeImage } from '../sites/images.service.ts';
import { takeInImage } from '../sites/rich-text.service.ts';
import { type Arrival, type ImportRun, reportStage } from './arrival.ts';

const PARALLEL = 4;
const REPORT_EVERY = 10;

/** By path in the archive or by address. */
export interface Pictures {
  copies: Map<string, string>;
  /** Why each of the others could not be had. */
  failures: Map<string, string>;
}

/** Adds to `pictures` as it goes, so that the caller can give up the copies if the import fails. */
export async function copyPictures(
  deps: Deps,
  run: ImportRun,
  { readPicture }: Arrival,
  wanted: { packed: string[]; outside: string[] },
  { copies, failures }: Pictures,
): Promise<void> {
  const { scope, signal } = run;
  const packed = new Set(wanted.packed);
  const sources = new Set([...packed, ...wanted.outside]);
  const waiting = sources.values();

  async function copyRest(): Promise<void> {
    for (const source of waiting) {
      signal.throwIfAborted();
      try {
        const copy = packed.has(source)
          ? storeImage(deps, scope, await readPicture(source))
          : takeInImage(deps, scope, source, signal);
        copies.set(source, await copy);
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
        failures.set(source, error.message);
      }
      const done = copies.size + failures.size;
      if (done % REPORT_EVERY === 1) await reportStage(run, 'pictures', done, sources.size);
    }
  }

  for (const ended of await Promise.allSettled(Array.from({ length: PARALLEL }, copyRest)))
    if (ended.status === 'rejected') throw ended.reason;
}
