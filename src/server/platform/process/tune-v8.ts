import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';

const keptAlive: object[] = [];

/** Fits V8 to a server that runs for months. It comes before the server's code is imported. */
export function tuneV8(): void {
  // On a machine with much memory, V8 would let each heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');

  // Once a full collection has freed the last of Node's tick objects, V8 gives up on their shape, and `nextTick`
  // stays four times slower. Every request makes several.
  process.nextTick(() => keptAlive.push(executionAsyncResource()));
}
