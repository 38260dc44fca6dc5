import { setImmediate } from 'node:timers/promises';

/** Awaiting SQLite never yields to the event loop, so long loops must do so themselves. */
export async function* inBatches<T>(items: readonly T[], size = 200): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await setImmediate();
    yield items.slice(start, start + size);
  }
}

export async function mapInBatches<T, R>(
  items: readonly T[],
  work: (batch: T[]) => Promise<R[]>,
  size?: number,
): Promise<R[]> {
  const results: R[] = [];
  for await (const batch of eachBatch(items, work, size)) for (const result of batch) results.push(result);
  return results;
}

/** Like `mapInBatches`, but works on a batch only once the one before it has been taken. */
export async function* eachBatch<T, R>(
  items: readonly T[],
  work: (batch: T[]) => Promise<R[]>,
  size?: number,
): AsyncGenerator<R[]> {
  for await (const batch of inBatches(items, size)) yield await work(batch);
}
