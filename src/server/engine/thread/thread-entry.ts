import { parentPort } from 'node:worker_threads';
import { type Ranker, ranker } from './ranker.ts';

export interface Call {
  id: number;
  name: keyof Ranker;
  args: unknown[];
}
export type Reply = { id: number; result: unknown } | { id: number; error: unknown };

parentPort?.on('message', ({ id, name, args }: Call) => {
  (ranker[name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
    (result) => parentPort?.postMessage({ id, result } satisfies Reply),
    (error: unknown) => parentPort?.postMessage({ id, error } satisfies Reply),
  );
});
