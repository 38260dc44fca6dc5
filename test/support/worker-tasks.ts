import { threadId } from 'node:worker_threads';
import { AppError } from '../../src/server/platform/errors/errors.ts';

export function whichThread() {
  return threadId;
}

export function refuse(message: string) {
  throw new AppError('unreadable', message);
}

export function exhaustMemory() {
  const held = [];
  for (;;) held.push(new Array(100_000).fill(1.5));
}

/** Counts itself in `running`, and never ends by itself. */
export function neverEnd(running: Int32Array) {
  Atomics.add(running, 0, 1);
  Atomics.wait(running, 1, 0);
}
