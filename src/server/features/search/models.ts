import type { SearchStatus } from '../../../contract/search.ts';
import type { Config } from '../../config.ts';
import { PINNED, type Task } from '../../engine/models/pinned.ts';
import type { RankingThread } from '../../engine/thread/thread.ts';
import { errorMessage } from '../../platform/errors/errors.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import { repeat } from '../../platform/time/repeat.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { removeAbandonedDownloads } from './abandoned-downloads.ts';
import { fetchModel } from './model-download.ts';

const RETRY_MS = 15 * MINUTE;
const TITLES: Record<Task, string> = {
  embedder: 'embedding model',
  reranker: 'reranker',
  reader: 'reader',
  englishEmbedder: 'English embedding model',
};
const JUDGES = ['reranker', 'reader', 'englishEmbedder'] as const;

export type ModelStatus = Omit<SearchStatus, 'pending'>;

export interface LoadedModels {
  status(): ModelStatus;
  /** The name under which the embedder's vectors are stored. Undefined until it is ready. */
  key(): string | undefined;
  stop(): Promise<void>;
}

interface Progress {
  name: string;
  ready?: boolean;
  /** From 0 to 1 while it is being downloaded. */
  downloaded?: number;
  error?: string;
}

/** The folder or Hugging Face name of each model that is turned on, in the order of loading. */
export function modelNames({ embeddingModel, answerModels }: Config): Partial<Record<Task, string>> {
  if (embeddingModel?.toLowerCase() === 'off') return {};
  const embedder = embeddingModel ?? PINNED.embedder.name;
  if (!answerModels) return { embedder };
  return {
    embedder,
    ...Object.fromEntries(JUDGES.map((task) => [task, answerModels[task] ?? PINNED[task].name])),
  };
}

export function statusOf(models: Map<Task, Progress>): ModelStatus {
  const embedder = models.get('embedder');
  const judges = JUDGES.flatMap((task) => models.get(task) ?? []);
  const error = judges.find(({ error }) => error)?.error ?? null;
  const isOff = judges.length === 0 || embedder?.error !== undefined || error !== null;
  const megabytes = (shareOf: (progress?: Progress) => number): number =>
    JUDGES.reduce((sum, task) => sum + PINNED[task].megabytes * shareOf(models.get(task)), 0);
  return {
    search: embedder?.ready ? 'semantic' : embedder && !embedder.error ? 'loading' : 'keyword',
    downloaded: embedder?.downloaded ?? null,
    searchError: embedder?.error ?? null,
    answering: isOff ? 'off' : judges.every(({ ready }) => ready) ? 'ready' : 'loading',
    answeringDownloaded: judges.some(({ downloaded }) => downloaded !== undefined)
      ? megabytes((judge) => (judge?.ready ? 1 : (judge?.downloaded ?? 0))) / megabytes(() => 1)
      : null,
    answeringError: error,
  };
}

/** Gets the models into the ranking thread, each after the one before, trying again now and then while one fails. */
export function loadModels(
  { config, log }: Deps,
  thread: RankingThread,
  onEmbedder: () => void,
): LoadedModels {
  const models = new Map(
    Object.entries(modelNames(config)).map(([task, name]): [Task, Progress] => [task as Task, { name }]),
  );
  const stopping = new AbortController();
  let key: string | undefined;

  async function load(task: Task, name: string): Promise<void> {
    function onProgress(downloaded: number): void {
      const tenths = Math.floor(downloaded * 10);
      if (tenths > Math.floor((models.get(task)?.downloaded ?? -1) * 10))
        log.info(`Downloading the ${TITLES[task]} ${name}: ${tenths * 10}%`);
      models.set(task, { name, downloaded });
    }
    const place = await fetchModel(config, name, { onProgress, signal: stopping.signal });
    stopping.signal.throwIfAborted();
    if (task === 'embedder') {
      const { runtime, fingerprint } = await thread.call('loadEmbedder', place);
      key = `${name}@${fingerprint}`;
      log.info(`Searching by meaning with ${name}, on the ${runtime} runtime`);
      onEmbedder();
    } else {
      await thread.call('loadJudge', task, place);
      log.info(`Checking answers with the ${TITLES[task]} ${name}`);
    }
  }

  const attempts = repeat(log, 'loading the models', RETRY_MS, async () => {
    await removeAbandonedDownloads(config.modelCacheDir);
    for (const [task, { name, ready, error: earlier }] of models) {
      try {
        if (!ready) await load(task, name);
        models.set(task, { name, ready: true });
      } catch (cause) {
        if (stopping.signal.aborted) return;
        const error = `The ${TITLES[task]} ${name} cannot be used: ${errorMessage(cause).replace(/\.$/, '')}.`;
        if (error !== earlier) log.warn(`${error} Askwell goes on without it, and will try again.`);
        models.set(task, { name, error });
        return;
      }
    }
  });

  return {
    status: () => statusOf(models),
    key: () => key,
    stop() {
      stopping.abort();
      return attempts.stop();
    },
  };
}
