// Worker threads do not go through Vitest, so they need a loader of their own for TypeScript.
import { isMainThread } from 'node:worker_threads';

if (!isMainThread) (await import('tsx/esm/api')).register();
