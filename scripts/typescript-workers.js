// On Node 20, neither Vitest nor tsx reaches into worker threads, so those need a loader of their own for TypeScript.
import { isMainThread } from 'node:worker_threads';

if (!isMainThread) (await import('tsx/esm/api')).register();
