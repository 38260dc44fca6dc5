import type { Deps } from '../../platform/deps.ts';

export interface Counter {
  stop(): Promise<void>;
}

export function createCounter(_deps: Deps): Counter {
  return { stop: async () => {} };
}
