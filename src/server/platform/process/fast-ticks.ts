import { executionAsyncResource } from 'node:async_hooks';

const keptAlive: object[] = [];

/**
 * Once a full collection has freed the last of Node's tick objects, V8 gives up on their shape, and `nextTick`
 * stays four times slower. Every request makes several.
 */
export function keepTicksFast(): void {
  process.nextTick(() => keptAlive.push(executionAsyncResource()));
}
