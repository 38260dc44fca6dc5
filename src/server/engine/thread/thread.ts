import { Worker } from 'node:worker_threads';
import type { Ranker } from './ranker.ts';
import type { Call, Reply } from './thread-entry.ts';

/** The thread that holds the indexes and the embedding model. Once it has ended, every call fails. */
export interface RankingThread {
  call<Name extends keyof Ranker>(
    name: Name,
    ...args: Parameters<Ranker[Name]>
  ): Promise<Awaited<ReturnType<Ranker[Name]>>>;
  stop(): Promise<void>;
}

export function startRankingThread(onCrash: (error: Error) => void): RankingThread {
  const worker = new Worker(new URL(import.meta.url.replace(/thread(?=\.\w+$)/, 'thread-entry')), {
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  const open = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  let ended = false;
  let onIdle: (() => void) | undefined;

  worker.on('message', (reply: Reply) => open.get(reply.id)?.(reply));
  worker.on('error', onCrash);
  worker.on('exit', () => {
    ended = true;
    for (const [id, settle] of open) settle({ id, error: new Error('The ranking thread has ended.') });
  });

  return {
    call: (name, ...args) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(new Error('The ranking thread has ended.'));
        const id = nextId++;
        open.set(id, (reply) => {
          open.delete(id);
          if (open.size === 0) onIdle?.();
          if ('error' in reply) reject(reply.error);
          else resolve(reply.result as Parameters<typeof resolve>[0]);
        });
        worker.postMessage({ id, name, args } satisfies Call);
      }),
    async stop() {
      ended = true;
      // Ending a thread in the middle of the native runtime would abort the whole process.
      if (open.size > 0)
        await new Promise<void>((resolve) => {
          onIdle = resolve;
        });
      await worker.terminate();
    },
  };
}
