import { setTimeout } from 'node:timers/promises';
import { readClaims } from '../../engine/facts/claims.ts';
import { type ClaimModels, judgeClaims, type Ruling } from '../../engine/facts/judge-claims.ts';
import type { ModelPlace } from '../../engine/models/network.ts';
import { PINNED } from '../../engine/models/pinned.ts';
import { errorMessage } from '../../platform/errors/errors.ts';
import { MINUTE, SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { inWorker } from '../../platform/workers/pool.ts';
import { CHECKER_TASK, infer } from './checker-task.ts';
import { fetchModel } from './model-download.ts';
import { modelNames } from './models.ts';
import type { Search } from './search.service.ts';

// A worker thread looks for it in this module.
export { readClaims };

export interface ClaimCheck {
  /** A ruling on each reworded sentence of the answer. A job gives its signal, and waits longer for the model. */
  check(answerHtml: string, sourcesHtml: string[], job?: AbortSignal): Promise<Ruling[]>;
  stop(): void;
}

interface Download {
  startedAt: number;
  outcome?: ModelPlace | 'failed';
}

const RETRY_MS = 15 * MINUTE;
/** Counted from the start of the download. After that, claims are judged by their words until it is done. */
const PATIENCE_MS = { job: 5 * MINUTE, request: 20 * SECOND };

/** The checker is downloaded when the first claim needs it: the built-in writer only copies, and never does. */
export function createClaimCheck({ config, log }: Deps, { embed }: Search): ClaimCheck {
  const { name } = PINNED.checker;
  const isOn = modelNames(config).reranker !== undefined;
  const stopping = new AbortController();
  let download: Download | undefined;

  function warn(error: unknown): void {
    if (!stopping.signal.aborted)
      log.warn(`Claims are checked by their words, because ${name} cannot be used: ${errorMessage(error)}`);
  }

  async function fetchInto(attempt: Download): Promise<void> {
    try {
      attempt.outcome = await fetchModel(config, name, { signal: stopping.signal });
      log.info(`Checking claims with ${name}`);
    } catch (error) {
      attempt.outcome = 'failed';
      warn(error);
    }
  }

  async function findModels(job?: AbortSignal): Promise<ClaimModels | undefined> {
    if (!download || (download.outcome === 'failed' && Date.now() - download.startedAt > RETRY_MS)) {
      download = { startedAt: Date.now() };
      void fetchInto(download);
    }
    const deadline = download.startedAt + PATIENCE_MS[job ? 'job' : 'request'];
    while (!download.outcome && Date.now() < deadline) await setTimeout(100, undefined, { signal: job });
    const place = download.outcome;
    if (!place || place === 'failed') return undefined;
    return { embed, infer: (premise, claim) => inWorker(CHECKER_TASK, infer)(place, premise, claim) };
  }

  return {
    async check(answerHtml, sourcesHtml, job) {
      const texts = [answerHtml, ...sourcesHtml];
      const claims = await inWorkerIfLarge(import.meta.url, readClaims, texts)(answerHtml, sourcesHtml);
      const models = isOn && claims.some(({ isEnglish }) => isEnglish) ? await findModels(job) : undefined;
      return judgeClaims(claims, models).catch((error: unknown) => {
        job?.throwIfAborted();
        warn(error);
        return judgeClaims(claims);
      });
    },
    stop: () => stopping.abort(),
  };
}
